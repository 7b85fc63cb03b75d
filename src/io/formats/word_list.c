#include "formats/word_list.h"

#include <string.h>

#include "notation/tiles.h"
#include "util/file.h"
#include "util/text.h"

enum { WIDEST_CHARACTER = 4 };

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

// Study lists mark the words that are new, or in only one dictionary.
#define MARKS "#$+"

static bool read_first_word(const Alphabet *alphabet, const char *line, Word *word) {
    const char *next = skip_while(line, is_quote);
    bool quoted = next != line;
    word->length = 0;
    for (Tile letter = 0; word->length < MAX_SIZE && letter_read(alphabet, &next, &letter);)
        word->tiles[word->length++] = letter;
    next += strspn(next, MARKS);
    return ends_word(g_utf8_get_char(quoted ? skip_while(next, is_quote) : next));
}

// Some systems save an accent apart from its letter.
static bool read_word(const Alphabet *alphabet, const char *line, Word *word) {
    if (read_first_word(alphabet, line, word))
        return true;
    char start[4 * MAX_SIZE * WIDEST_CHARACTER];
    g_utf8_strncpy(start, line, sizeof start / WIDEST_CHARACTER - 1);
    g_autofree char *composed =
        g_str_is_ascii(start) ? NULL : g_utf8_normalize(start, -1, G_NORMALIZE_NFC);
    return composed && read_first_word(alphabet, composed, word);
}

static bool has_tail(const char *line) {
    return *skip_while(skip_while(line, is_inside_word), ends_word);
}

// An opening line of several words with an empty line after it.
static bool is_title(const char *line, const char *rest) {
    const char *second_word = skip_while(skip_while(line, is_inside_word), is_space);
    rest += strspn(rest, " \t,;");
    return *second_word && second_word != skip_while(line, is_inside_word) && *rest == '\n';
}

void skipped_lines_add(SkippedLines *skipped, int number, const char *line) {
    if (skipped->count < SKIPPED_EXAMPLES) {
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
        if (words->count + (size_t)skipped->count == MAX_WORDS)
            return FAIL(error, ERROR_BAD_INPUT, "it is over the limit of %d words", MAX_WORDS);
        bool opening = words->count == 0 && skipped->count == 0;
        Word word;
        if (!(opening && is_title(line, text)) && read_word(alphabet, line, &word) &&
            word_fits(word.length, longest)) {
            word_list_add(words, word.tiles, word.length);
            skipped->tails += has_tail(line);
        } else {
            skipped_lines_add(skipped, number, line);
        }
    }
    return word_list_check(words, alphabet, longest, error);
}

bool word_list_check(const WordList *words, const Alphabet *alphabet, int longest, GError **error) {
    return words->count > 0 ||
           FAIL(error, ERROR_BAD_INPUT, "it holds no word of 2 to %d letters in the %s tiles",
                longest, alphabet->name);
}

void skipped_lines_write(GString *out, const SkippedLines *skipped) {
    bool has_lines = skipped->lines[0] > 0;
    bool one = skipped->count == 1;
    if (has_lines)
        g_string_append_printf(out, "skipped %d %s no playable word", skipped->count,
                               one ? "line that holds" : "lines that hold");
    else
        g_string_append_printf(out, "skipped %d %s that cannot be played", skipped->count,
                               one ? "word" : "words");
    for (int i = 0; i < min_int(skipped->count, SKIPPED_EXAMPLES); i++) {
        g_string_append(out, i ? ", " : ": ");
        if (has_lines)
            g_string_append_printf(out, "line %d ", skipped->lines[i]);
        g_autofree char *text = text_clean(g_strdup(skipped->texts[i]), g_unichar_iscntrl, ' ');
        g_string_append_printf(out, "\"%s\"", text);
    }
}

#define SIGNATURE "jackdaw-words"

void stored_words_write(GString *out, const Alphabet *alphabet, const WordList *words) {
    g_string_append_printf(out, SIGNATURE " %d\ntiles %s\nwords %zu\n\n", STORED_WORDS_VERSION,
                           alphabet->name, words->count);
    for (const uint8_t *word = NULL; (word = word_list_next(words, word));) {
        word_write(out, alphabet, word + 1, *word);
        g_string_append_c(out, '\n');
    }
}

bool is_stored_words(const char *text) {
    return g_str_has_prefix(text, SIGNATURE " ");
}

char *stored_words_tiles(const char *path) {
    g_auto(GStrv) words = file_header_line(path, "tiles");
    return words ? g_strdup(words[1]) : NULL;
}

// Keys that a later release may add are passed over.
static bool parse_header_line(const char *line, int *count, GError **error) {
    g_auto(GStrv) words = text_split_words(line);
    int version = 0;
    if (!words[0] || !words[1])
        return FAIL(error, ERROR_BAD_INPUT, "its header is damaged");
    if (g_str_equal(words[0], "words"))
        return parse_int(words[1], "the count of words", 1, MAX_WORDS, count, error);
    if (!g_str_equal(words[0], SIGNATURE))
        return true;
    return parse_int(words[1], "the format version", 1, INT_MAX, &version, error) &&
           (version <= STORED_WORDS_VERSION ||
            FAIL(error, ERROR_BAD_INPUT, "format version %d needs a newer Jackdaw", version));
}

static void keep_fitting(const WordList *all, int longest, WordList *words) {
    for (const uint8_t *word = NULL; (word = word_list_next(all, word));)
        if (*word <= longest)
            word_list_add(words, word + 1, *word);
}

bool stored_words_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                        SkippedLines *skipped, GError **error) {
    bool ends_well = g_str_has_suffix(text, "\n");
    int count = 0;
    int header_lines = 1;
    for (const char *line; (line = text_next_line(&text)) && *line; header_lines++)
        if (!parse_header_line(line, &count, error))
            return false;
    g_auto(WordList) all = {0};
    if (!word_list_parse(text, alphabet, MAX_SIZE, &all, skipped, error))
        return false;
    if (!ends_well || all.count + (size_t)skipped->count != (size_t)count)
        return FAIL(error, ERROR_BAD_INPUT,
                    "it is cut short or was changed: it should hold %d words; add the list again",
                    count);
    for (int i = 0; i < SKIPPED_EXAMPLES; i++)
        skipped->lines[i] += header_lines;
    keep_fitting(&all, longest, words);
    return word_list_check(words, alphabet, longest, error);
}
