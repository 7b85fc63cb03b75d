#include "format/word_list.h"

#include <string.h>

#include "format/text.h"
#include "format/tiles.h"

static bool is_quote(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    return character == '"' || character == '\'' || type == G_UNICODE_INITIAL_PUNCTUATION ||
           type == G_UNICODE_FINAL_PUNCTUATION;
}

// Covers the no-break and zero-width spaces of text copied from a page.
static bool is_space(gunichar character) {
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static bool ends_word(gunichar character) {
    return !character || character == ',' || character == ';' || character == ':' ||
           character == '|' || is_space(character);
}

static const char *skip_while(const char *text, bool (*matches)(gunichar)) {
    while (*text && matches(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static bool is_inside_word(gunichar character) {
    return !ends_word(character);
}

static bool read_first_word(const Alphabet *alphabet, const char *line, Word *word) {
    const char *next = skip_while(line, is_quote);
    bool quoted = next != line;
    word->length = 0;
    for (Tile letter = 0; word->length < MAX_SIZE && letter_read(alphabet, &next, &letter);)
        word->tiles[word->length++] = letter;
    return ends_word(g_utf8_get_char(quoted ? skip_while(next, is_quote) : next));
}

// An opening line of several words with an empty line after it.
static bool is_title(const char *line, const char *rest) {
    const char *second_word = skip_while(skip_while(line, is_inside_word), is_space);
    rest += strspn(rest, " \t,;");
    return *second_word && second_word != skip_while(line, is_inside_word) && *rest == '\n';
}

static void note_skipped(SkippedLines *skipped, int number, const char *line) {
    if (skipped->count < SKIPPED_EXAMPLES) {
        enum { WIDEST_CHARACTER = 4 };
        skipped->lines[skipped->count] = number;
        g_utf8_strncpy(skipped->texts[skipped->count], line,
                       sizeof skipped->texts[0] / WIDEST_CHARACTER - 1);
    }
    skipped->count++;
}

bool word_list_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                     SkippedLines *skipped, GError **error) {
    *skipped = (SkippedLines){0};
    int number = 1;
    for (const char *line; (line = text_next_line(&text)); number++) {
        line = skip_while(line, is_space);
        if (!*line)
            continue;
        bool opening = words->count == 0 && skipped->count == 0;
        Word word;
        if (!(opening && is_title(line, text)) && read_first_word(alphabet, line, &word) &&
            word.length >= 2 && word.length <= longest)
            word_list_add(words, word.tiles, word.length);
        else
            note_skipped(skipped, number, line);
    }
    return words->count > 0 ||
           FAIL(error, ERROR_BAD_INPUT, "it holds no word of 2 to %d letters in the %s tiles",
                longest, alphabet->name);
}

void skipped_lines_write(GString *out, const SkippedLines *skipped) {
    g_string_append_printf(out, "skipped %d %s no playable word", skipped->count,
                           skipped->count == 1 ? "line that holds" : "lines that hold");
    for (int i = 0; i < min_int(skipped->count, SKIPPED_EXAMPLES); i++) {
        g_string_append_printf(out, "%s line %d \"", i ? "," : ":", skipped->lines[i]);
        for (const char *next = skipped->texts[i]; *next; next++)
            g_string_append_c(out, g_ascii_iscntrl(*next) ? ' ' : *next);
        g_string_append_c(out, '"');
    }
}
