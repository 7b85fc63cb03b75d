#include "formats/stored_words.h"

#include <string.h>

#include "notation/tiles.h"
#include "util/text.h"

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
