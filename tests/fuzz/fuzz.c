#include "fuzz.h"

#include "data/compiled.h"
#include "formats/equipment.h"
#include "formats/stored_words.h"
#include "util/file.h"

Catalog *fuzz_catalog(void) {
    static Catalog *catalog;
    return catalog = catalog ? catalog : catalog_new();
}

const Rules *fuzz_rules(GBytes *input) {
    static const char *const tiles[] = {"english", "catalan", "spanish"};
    static Rules rules[G_N_ELEMENTS(tiles)];
    size_t i = g_bytes_get_size(input) % G_N_ELEMENTS(tiles);
    g_assert_true(
        rules[i].alphabet ||
        catalog_load_rules(fuzz_catalog(), &(Choices){.tiles = tiles[i]}, &rules[i], NULL));
    return &rules[i];
}

char *fuzz_text(GBytes *input) {
    GError *error = NULL;
    char *text = text_decode(input, (TextReading){0}, &error);
    return fuzz_accepted(text, &error) ? text : NULL;
}

bool fuzz_accepted(bool succeeded, GError **error) {
    g_assert_true(succeeded ? !*error : *error && *(*error)->message);
    g_clear_error(error);
    return succeeded;
}

const Alphabet *fuzz_small_alphabet(void) {
    static Alphabet alphabet;
    char rows[] = "?,?,2,0,0\nA,a,9,1,1\nB,b,4,3,0\nNY,ny,1,9,0\n";
    g_assert_true(alphabet.kinds || alphabet_parse(rows, &alphabet, NULL, NULL));
    return &alphabet;
}

void fuzz_words(const char *name, GBytes *input) {
    const Alphabet *alphabet = fuzz_rules(input)->alphabet;
    GError *error = NULL;
    g_auto(WordList) words = {0};
    SkippedLines skipped = {0};
    if (!fuzz_accepted(words_parse_file(&(SourceFile){.path = name}, input, alphabet, MAX_SIZE,
                                        &words, &skipped, &error),
                       &error))
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    skipped_lines_write(text, &skipped);
    g_assert_true(g_utf8_validate(text->str, -1, NULL));

    word_list_sort(&words);
    stored_words_write(g_string_truncate(text, 0), alphabet, &words);
    g_auto(WordList) again = {0};
    stored_words_parse(text->str, alphabet, MAX_SIZE, &again, &skipped, &error);
    g_assert_no_error(error);
    g_assert_cmpmem(again.bytes, again.size, words.bytes, words.size);
}

void fuzz_leaves(const char *name, GBytes *input) {
    GError *error = NULL;
    g_autoptr(GBytes) values =
        leaves_parse_file(&(SourceFile){.path = name}, input, fuzz_small_alphabet(), &error);
    fuzz_accepted(values, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    fuzz(input);
    return 0;
}
