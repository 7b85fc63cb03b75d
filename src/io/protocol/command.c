#include "protocol/command.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

#include "base/bits.h"
#include "base/memory.h"

static const struct {
    const char *word;
    CommandKind kind;
} commands[] = {
    {"position", COMMAND_POSITION},
    {"go", COMMAND_GO},
    {"lexis", COMMAND_LEXIS},
    {"isready", COMMAND_IS_READY},
    {"stop", COMMAND_STOP},
    {"quit", COMMAND_QUIT},
    {"siu", COMMAND_SIU},
    {"ucgi", COMMAND_UCGI},
    {"siunewgame", COMMAND_NEW_GAME},
    {"ucginewgame", COMMAND_NEW_GAME},
    {"setoption", COMMAND_SET_OPTION},
    {"debug", COMMAND_DEBUG},
    {"judge", COMMAND_JUDGE},
    {"validate", COMMAND_VALIDATE},
    {"show", COMMAND_SHOW},
    {"ping", COMMAND_PING},
};

static CommandKind kind_of(const char *word) {
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (is_keyword(word, commands[i].word))
            return commands[i].kind;
    return COMMAND_UNKNOWN;
}

static size_t size_without_line_end(const char *line, size_t size) {
    size -= size > 0 && line[size - 1] == '\n';
    size -= size > 0 && line[size - 1] == '\r';
    return size;
}

// The loop has no branch, so that it takes many bytes at a step.
static bool is_printable_ascii(const char *line, size_t size) {
    uint8_t other = 0;
    for (size_t i = 0; i < size; i++)
        other |= (uint8_t)(line[i] - ' ') > '~' - ' ';
    return !other;
}

static const char *find_defect(const char *line, size_t size) {
    if (size > MAX_LINE_BYTES)
        return "the line is longer than 64 KiB";
    if (memchr(line, '\0', size))
        return "the line holds a NUL byte";
    return g_utf8_validate_len(line, size, NULL) ? NULL : "the line is not valid UTF-8";
}

// The bytes of white space at the start of the text. Text pasted from a page often has no-break
// spaces, and a file may start with a byte-order mark.
static size_t space_at(const char *text, const char *end) {
    if ((guchar)*text < 0x80)
        return *text == ' ' || *text == '\0' || (*text >= '\t' && *text <= '\r');
    gunichar character = g_utf8_get_char_validated(text, end - text);
    bool is_space =
        g_unichar_validate(character) && (g_unichar_isspace(character) || character == 0xFEFF);
    return is_space ? (size_t)g_unichar_to_utf8(character, NULL) : 0;
}

static void blank_out_spaces(char *text, size_t size) {
    const char *end = text + size;
    for (char *next = text; next < end;) {
        size_t space = space_at(next, end);
        memset(next, ' ', space);
        next += MAX(space, 1);
    }
}

static char *copy_bytes(char *copy, const char *bytes, size_t size) {
    memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

// A `position` has a word for every move of the game, so lines are read many bytes at a step.
enum { STEP = 64 };

// A bit for each byte that is no NUL.
static uint64_t filled_bytes(const char *bytes) {
    const uint64_t low_bits = UINT64_MAX / UINT8_MAX * INT8_MAX;
    const uint64_t gathering_top_bits = 0x0002040810204081;
    uint64_t filled = 0;
    for (size_t first = 0; first < STEP; first += sizeof(uint64_t)) {
        uint64_t eight;
        memcpy(&eight, bytes + first, sizeof eight);
        uint64_t top_bits = (((eight & low_bits) + low_bits) | eight) & ~low_bits;
        filled |= top_bits * gathering_top_bits >> (STEP - CHAR_BIT) << first;
    }
    return filled;
}

// In place. The text must be followed by STEP NULs.
static void cut_at_spaces(char *text, size_t size, char **words) {
    uint64_t before = 0;
    for (char *next = text; next < text + size; next += STEP) {
        for (int i = 0; i < STEP; i++)
            next[i] = (char)(next[i] == ' ' ? '\0' : next[i]);
        uint64_t filled = filled_bytes(next);
        FOR_EACH_BIT (start, filled & ~(filled << 1 | before >> (STEP - 1)))
            *words++ = next + start;
        before = filled;
    }
    *words = NULL;
}

static size_t most_words_in(const char *line, size_t size) {
    unsigned words = 1;
    for (size_t i = 1; i < size; i++)
        words += (line[i] != ' ') & ((uint8_t)(line[i - 1] - '!') > '~' - '!');
    return MIN(words, size / 2 + 1);
}

// One block holds the command, its words and its two copies of the line.
static Command *command_new(const char *line, size_t whole_size) {
    size_t size = MIN(whole_size, MAX_LINE_BYTES);
    size_t words = most_words_in(line, size) + 1;
    size_t bytes = sizeof(Command) + words * sizeof(char *) + 2 * size + 1 + STEP;
    Command *command = g_malloc(bytes);
    *command = (Command){.size = size, .bytes = bytes, .words = (char **)(command + 1)};
    command->line = copy_bytes((char *)(command->words + words), line, size);
    command->cut_line = memcpy(command->line + size + 1, line, size);
    memset(command->cut_line + size, 0, STEP);
    if (whole_size > size || !is_printable_ascii(line, size)) {
        command->defect = find_defect(line, whole_size);
        blank_out_spaces(command->cut_line, size);
    }
    cut_at_spaces(command->cut_line, size, command->words);
    return command;
}

Command *command_parse(const char *line, size_t size) {
    g_autoptr(Command) command = command_new(line, size_without_line_end(line, size));
    if (!command->words[0] && !command->defect)
        return NULL;

    char **word = command->words;
    while (*word && command->kind == COMMAND_UNKNOWN) {
        command->kind = kind_of(*word++);
        command->unknown = command->kind == COMMAND_UNKNOWN ? command->words[0] : command->unknown;
    }
    command->arguments = word;
    return g_steal_pointer(&command);
}

void command_free(Command *command) {
    g_free(command);
}

char *command_text(const Command *command, char *const *first, char *const *end) {
    if (first == end)
        return g_strdup("");
    const char *last = end[-1];
    return g_strndup(command->line + (*first - command->cut_line),
                     (gsize)(last - *first) + strlen(last));
}

bool command_read_option(const Command *command, char **name, char **value, GError **error) {
    char **words = command->arguments;
    while (*words && !is_keyword(*words, "name") && !is_keyword(*words, "value"))
        words++;
    if (!is_keyword(words[0], "name") || !words[1] || is_keyword(words[1], "value"))
        return FAIL(error, ERROR_BAD_OPTION, "write setoption name <name> value <value>");
    char **end = words + g_strv_length(words);
    char **separator = words + 1;
    while (separator < end && !is_keyword(*separator, "value"))
        separator++;
    *name = command_text(command, words + 1, separator);
    *value = command_text(command, separator < end ? separator + 1 : end, end);
    return true;
}
