#include "protocol/command.h"

#include <string.h>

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

// In place, since a `position` has a word for every move of the game.
static char **cut_into_words(char *text, size_t size) {
    GPtrArray *words = g_ptr_array_sized_new(8);
    const char *end = text + size;
    bool in_word = false;
    for (char *next = text; next < end;) {
        size_t space = space_at(next, end);
        if (space)
            *next = '\0';
        else if (!in_word)
            g_ptr_array_add(words, next);
        in_word = !space;
        next += MAX(space, 1);
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

static char *copy_bytes(const char *bytes, size_t size) {
    char *copy = g_malloc(size + 1);
    memcpy(copy, bytes, size);
    copy[size] = '\0';
    return copy;
}

Command *command_parse(const char *line, size_t size) {
    size = size_without_line_end(line, size);
    g_autoptr(Command) command = g_new0(Command, 1);
    command->defect = find_defect(line, size);
    size = MIN(size, MAX_LINE_BYTES);
    command->line = copy_bytes(line, size);
    command->cut_line = copy_bytes(line, size);
    command->words = cut_into_words(command->cut_line, size);
    if (!command->words[0] && !command->defect)
        return NULL;

    char **word = command->words;
    if (kind_of(*word) == COMMAND_UNKNOWN)
        command->unknown = *word;
    while (*word && command->kind == COMMAND_UNKNOWN)
        command->kind = kind_of(*word++);
    command->arguments = word;
    return g_steal_pointer(&command);
}

void command_free(Command *command) {
    g_free(command->line);
    g_free(command->cut_line);
    g_free(command->words);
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
