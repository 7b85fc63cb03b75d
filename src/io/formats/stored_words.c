#include "formats/stored_words.h"

#include <string.h>

#include "notation/tiles.h"
#include "util/file.h"
#include "util/text.h"

#define SIGNATURE "jackdaw-words"
#define CHECKSUM "sha256 "
#define ADVICE "; add the list again"

enum { FIRST_VERSION_WITH_CHECKSUM = 2 };

static char *checksum_line(const char *text) {
    g_autofree char *sum = text_checksum(text, strlen(text));
    return g_strconcat(CHECKSUM, sum, NULL);
}

void stored_words_write(GString *out, const Alphabet *alphabet, const WordList *words) {
    g_string_append_printf(out, SIGNATURE " %d\n", STORED_WORDS_VERSION);
    gsize start = out->len;
    g_string_append_printf(out, "tiles %s\nwords %zu\n\n", alphabet->name, words->count);
    for (const uint8_t *word = NULL; (word = word_list_next(words, word));) {
        word_write(out, alphabet, word + 1, *word);
        g_string_append_c(out, '\n');
    }
    g_autofree char *checksum = checksum_line(out->str + start);
    g_string_insert(g_string_insert_c(out, (gssize)start, '\n'), (gssize)start, checksum);
}

bool is_stored_words(GBytes *bytes) {
    g_auto(GStrv) signature = bytes_header_line(bytes, SIGNATURE);
    g_auto(GStrv) count = bytes_header_line(bytes, "words");
    g_auto(GStrv) tiles = bytes_header_line(bytes, "tiles");
    return signature || (count && tiles && !count[2] && !tiles[2] && g_ascii_isdigit(*count[1]) &&
                         !g_ascii_isdigit(*tiles[1]));
}

char *stored_words_tiles(const char *path) {
    g_auto(GStrv) words = file_header_line(path, "tiles");
    return words ? g_strdup(words[1]) : NULL;
}

static bool parse_version(const char *line, int *version, GError **error) {
    if (!line || !g_str_has_prefix(line, SIGNATURE " "))
        return FAIL(error, ERROR_BAD_INPUT, "its first line is damaged" ADVICE);
    g_autofree char *number = g_strstrip(g_strdup(line + strlen(SIGNATURE)));
    return parse_int(number, "the format version", 1, INT_MAX, version, error) &&
           (*version <= STORED_WORDS_VERSION ||
            FAIL(error, ERROR_BAD_INPUT, "format version %d needs a newer Jackdaw", *version));
}

static bool check_sum(char **text, GError **error) {
    *text += strspn(*text, " \t\n");
    char *recorded = text_next_line(text);
    g_autofree char *found = checksum_line(*text);
    return (recorded && g_str_equal(g_strchomp(recorded), found)) ||
           FAIL(error, ERROR_BAD_INPUT,
                "it is cut short or was changed: its checksum does not match" ADVICE);
}

// Keys that a later release may add are passed over.
static bool parse_header_line(const char *line, int *count, GError **error) {
    g_auto(GStrv) words = text_split_words(line);
    if (!words[0] || !words[1])
        return FAIL(error, ERROR_BAD_INPUT, "its header is damaged" ADVICE);
    return !g_str_equal(words[0], "words") ||
           parse_int(words[1], "the count of words", 1, MAX_WORDS, count, error);
}

static void keep_fitting(const WordList *all, int longest, WordList *words) {
    for (const uint8_t *word = NULL; (word = word_list_next(all, word));)
        if (*word <= longest)
            word_list_add(words, word + 1, *word);
}

bool stored_words_parse(char *text, const Alphabet *alphabet, int longest, WordList *words,
                        SkippedLines *skipped, GError **error) {
    bool ends_well = g_str_has_suffix(text, "\n");
    int version = 0;
    if (!text_check_line_lengths(text, error) ||
        !parse_version(text_next_line(&text), &version, error))
        return false;
    bool has_checksum = version >= FIRST_VERSION_WITH_CHECKSUM;
    if (has_checksum && !check_sum(&text, error))
        return false;
    int count = 0;
    int header_lines = 2 + has_checksum;
    for (char *line; (line = text_next_line(&text)) && (*g_strstrip(line) || !count);
         header_lines++)
        if (*line && !parse_header_line(line, &count, error))
            return false;
    g_auto(WordList) all = {0};
    if (!word_list_parse(text, alphabet, MAX_SIZE, &all, skipped, error))
        return false;
    if (!(ends_well || has_checksum) || all.count + (size_t)skipped->count != (size_t)count)
        return FAIL(error, ERROR_BAD_INPUT,
                    "it is cut short or was changed: it should hold %d words" ADVICE, count);
    for (int i = 0; i < SKIPPED_EXAMPLES; i++)
        skipped->lines[i] += header_lines;
    keep_fitting(&all, longest, words);
    return word_list_check(words, alphabet, longest, error);
}
