// The binary files of other programs. The small ones here are packed by the tests themselves.
#include <math.h>

#include "data/compiled.h"
#include "formats/packed_graph.h"
#include "notation/tiles.h"
#include "support/support.h"
#include "util/text.h"

#define NODE(graph, index) g_array_index(graph, PackedNode, index)

// Lays out a trie of sorted words in A to Z that agree up to `depth`, and returns its first node.
static uint32_t add_trie(GArray *graph, char **words, int count, int depth) {
    uint32_t first = graph->len;
    int starts[MAX_KINDS + 1];
    int letters = 0;
    for (int i = 0; i < count; i++) {
        char letter = words[i][depth];
        if (!letter || (letters && letter == words[i - 1][depth]))
            continue;
        PackedNode node = {.symbol = (uint8_t)(letter - '@'), .accepts = !words[i][depth + 1]};
        g_array_append_val(graph, node);
        starts[letters++] = i;
    }
    starts[letters] = count;
    for (int i = 0; i < letters; i++) {
        uint32_t children =
            add_trie(graph, words + starts[i], starts[i + 1] - starts[i], depth + 1);
        NODE(graph, first + i).children = children;
        NODE(graph, first + i).last = i == letters - 1;
    }
    return letters ? first : 0;
}

static GArray *trie_of(const char *sorted_words) {
    g_auto(GStrv) words = text_split_words(sorted_words);
    GArray *graph = g_array_new(FALSE, FALSE, sizeof(PackedNode));
    g_array_append_val(graph, ((PackedNode){.children = 1, .last = true}));
    add_trie(graph, words, (int)g_strv_length(words), 0);
    return graph;
}

static void append_little(GString *out, uint32_t field) {
    for (int shift = 0; shift < 32; shift += 8)
        g_string_append_c(out, (char)(field >> shift));
}

static void append_big(GString *out, uint32_t field) {
    for (int shift = 16; shift >= 0; shift -= 8)
        g_string_append_c(out, (char)(field >> shift));
}

static GString *pack_kwg(const GArray *graph, int words) {
    (void)words;
    GString *out = g_string_new(NULL);
    for (const PackedNode *node = &NODE(graph, 0); node < &NODE(graph, graph->len); node++)
        append_little(out, (uint32_t)node->symbol << 24 | (uint32_t)node->accepts << 23 |
                               (uint32_t)node->last << 22 | node->children);
    return out;
}

static GString *pack_dawg_with(const GArray *graph, int words, const char *labels) {
    GString *out = g_string_new("\1sixteen of hash.");
    g_auto(GStrv) letters = text_split_words(labels);
    append_big(out, (uint32_t)words);
    g_string_append_printf(out, "%c%s", g_strv_length(letters), labels);
    for (const PackedNode *node = &NODE(graph, 0); node < &NODE(graph, graph->len); node++) {
        append_big(out, node->children);
        g_string_append_c(out, (char)(((node->symbol - 1) & 63) | node->last << 6));
        append_big(out, node->accepts ? 300 : 0);
    }
    return out;
}

static GString *pack_dawg(const GArray *graph, int words) {
    return pack_dawg_with(graph, words, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z ");
}

// Loop tests run once for each.
static const struct {
    const char *name;
    GString *(*pack)(const GArray *graph, int words);
} formats[] = {{"list.kwg", pack_kwg}, {"LIST.DAWG", pack_dawg}};

static const Alphabet *tiles_named(const char *name) {
    static Catalog *catalog;
    catalog = catalog ? catalog : catalog_new();
    return catalog_tiles(catalog, name, NULL);
}

// The words and what was skipped, or else the error.
static char *read_words(const char *name, const GString *file, size_t size, const char *tiles) {
    g_autoptr(GBytes) bytes = g_bytes_new(file->str, size);
    g_autoptr(GError) error = NULL;
    g_auto(WordList) words = {0};
    SkippedLines skipped;
    const Alphabet *alphabet = tiles_named(tiles);
    if (!words_parse_file(&(SourceFile){.path = name}, bytes, alphabet, 15, &words, &skipped,
                          &error))
        return g_strconcat("refused: ", error->message, NULL);
    word_list_sort(&words);
    GString *text = g_string_new(NULL);
    for (const uint8_t *word = NULL; (word = word_list_next(&words, word));) {
        word_write(text, alphabet, word + 1, *word);
        g_string_append_c(text, ' ');
    }
    if (skipped.count)
        skipped_lines_write(text, &skipped);
    return g_string_free(text, FALSE);
}

static void assert_reads(int format, const GArray *graph, int words, const char *pattern) {
    g_autoptr(GString) file = formats[format].pack(graph, words);
    g_autofree char *read = read_words(formats[format].name, file, file->len, "english");
    ck_assert_msg(g_pattern_match_simple(pattern, read), "got %s", read);
}

START_TEST(words_come_out_as_they_went_in) {
    g_autoptr(GArray) graph = trie_of("A AT CAT CATS INCOMPREHENSIBLY ZA");
    assert_reads(_i, graph, 6,
                 "AT CAT CATS ZA skipped 2 words that cannot be played: "
                 "\"A\", \"INCOMPREHENSIBLY\"");
}
END_TEST

START_TEST(siblings_may_be_unsorted_and_lists_may_share_a_tail) {
    const PackedNode nodes[] = {
        {1, 0, false, true},         {3, 'T' - '@', false, false}, {4, 'D' - '@', false, true},
        {0, 'A' - '@', true, false}, {0, 'O' - '@', true, true},
    };
    g_autoptr(GArray) graph = g_array_new(FALSE, FALSE, sizeof(PackedNode));
    assert_reads(_i, g_array_append_vals(graph, nodes, G_N_ELEMENTS(nodes)), 3, "DO TA TO ");
}
END_TEST

START_TEST(a_file_cut_at_any_byte_is_refused) {
    g_autoptr(GArray) graph = trie_of("AT CAT CATS DOG DOT");
    g_autoptr(GString) file = formats[_i].pack(graph, 5);
    for (size_t size = 0; size < file->len; size++) {
        g_autofree char *read = read_words(formats[_i].name, file, size, "english");
        ck_assert_msg(g_str_has_prefix(read, "refused"), "%zu bytes gave %s", size, read);
    }
}
END_TEST

START_TEST(a_cycle_is_refused) {
    g_autoptr(GArray) graph = trie_of("CAT");
    NODE(graph, 3).children = 2;
    assert_reads(_i, graph, 1, "refused*cycle");
}
END_TEST

START_TEST(a_small_file_of_countless_words_is_refused) {
    g_autoptr(GArray) graph = trie_of("");
    for (uint32_t level = 1; level <= 15; level++) {
        for (uint8_t letter = 1; letter <= 26; letter++) {
            PackedNode node = {level < 15 ? 1 + 26 * level : 0, letter, true, letter == 26};
            g_array_append_val(graph, node);
        }
    }
    assert_reads(_i, graph, 1, "refused*over the limit*");
}
END_TEST

START_TEST(a_flipped_bit_gives_words_or_an_error) {
    g_autoptr(GArray) graph = trie_of("AT CAT CATS DOG DOT");
    g_autoptr(GString) file = formats[_i].pack(graph, 5);
    int refused = 0;
    for (size_t flipped = 0; flipped < 8 * file->len; flipped++) {
        file->str[flipped / 8] ^= (char)bit(flipped % 8);
        g_autofree char *read = read_words(formats[_i].name, file, file->len, "english");
        file->str[flipped / 8] ^= (char)bit(flipped % 8);
        ck_assert(g_utf8_validate(read, -1, NULL) && *read);
        refused += g_str_has_prefix(read, "refused");
    }
    ck_assert_int_gt(refused, (int)file->len);
}
END_TEST

START_TEST(a_kwg_numbers_its_letters_by_the_tiles) {
    g_autoptr(GArray) graph = trie_of("AB BA]");
    g_autoptr(GString) file = pack_kwg(graph, 2);
    g_autofree char *german = read_words("x.kwg", file, file->len, "german");
    ck_assert_str_eq(german, "AÄ ÄAZ ");
    assert_reads(0, graph, 2, "refused*29 letters or more, and english has 26*");
}
END_TEST

START_TEST(a_kwg_of_anagrams_is_refused) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (int first = 'A'; first <= 'Z'; first++)
        for (int second = first; second <= 'Z'; second++)
            g_string_append_printf(words, "%c%c ", first, second);
    g_autoptr(GArray) graph = trie_of(words->str);
    assert_reads(0, graph, 0, "refused*anagrams*");
}
END_TEST

START_TEST(a_dawg_finds_its_letters_by_label) {
    g_autoptr(GArray) graph = trie_of("AB BCB DB");
    g_autoptr(GString) file = pack_dawg_with(graph, 3, "Ñ O |CH| K ");
    g_autofree char *read = read_words("x.dawg", file, file->len, "spanish");
    ck_assert_str_eq(read, "ÑO O[CH]O skipped 1 word that cannot be played: \"KO\"");
    assert_reads(1, graph, 4, "refused*has 3 words, and declares 4");
}
END_TEST

static const char *const leaves_in_order[] = {"?", "?A", "?AA", "?AAB", "?AB", "?B",
                                              "A", "AA", "AAB", "AB",   "B"};

// Each leave is worth its place in the order, less a half.
static GString *small_klv(float last) {
    static const uint32_t nodes[] = {0x00400002, 0x00400000, 0x00800005, 0x01800007, 0x02C00000,
                                     0x01800007, 0x02C00000, 0x01800009, 0x02C00000, 0x02C00000};
    GString *file = g_string_new(NULL);
    append_little(file, G_N_ELEMENTS(nodes));
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++)
        append_little(file, nodes[i]);
    append_little(file, G_N_ELEMENTS(leaves_in_order));
    for (size_t i = 0; i < G_N_ELEMENTS(leaves_in_order); i++) {
        union {
            float points;
            uint32_t bits;
        } value = {i + 1 < G_N_ELEMENTS(leaves_in_order) ? (float)i - 0.5F : last};
        append_little(file, value.bits);
    }
    return file;
}

static GBytes *read_leaves(const GString *file, size_t size, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(file->str, size);
    return leaves_parse_file(&(SourceFile){.path = "small.klv2"}, bytes, tiles_named("english"),
                             error);
}

START_TEST(a_klv_gives_each_leave_its_value) {
    g_autoptr(GString) file = small_klv(9.5F);
    g_autoptr(GBytes) values = read_leaves(file, file->len, NULL);
    Leaves leaves = {.values = g_bytes_get_data(values, NULL)};
    multiset_index_init(&leaves.index, tiles_named("english")->kinds);
    for (int i = 0; i < (int)G_N_ELEMENTS(leaves_in_order); i++) {
        Rack leave = rack_of(leaves_in_order[i]);
        ck_assert_double_eq(equity_to_points(leave_value(&leaves, &leave)), i - 0.5);
    }
    Rack absent = rack_of("BB");
    ck_assert_int_eq(leave_value(&leaves, &absent), 0);
}
END_TEST

START_TEST(a_damaged_klv_is_refused) {
    g_autoptr(GString) file = small_klv(NAN);
    GError *error = NULL;
    ck_assert_ptr_null(read_leaves(file, file->len, &error));
    assert_error(g_steal_pointer(&error), ERROR_BAD_INPUT, "not a number");
    for (size_t size = 0; size < file->len; size++) {
        ck_assert_ptr_null(read_leaves(file, size, &error));
        assert_error(g_steal_pointer(&error), ERROR_BAD_INPUT, "cut short");
    }
    file->str[4 + 4 * 9] = 9; // the last node becomes its own child
    ck_assert_ptr_null(read_leaves(file, file->len, &error));
    assert_error(error, ERROR_BAD_INPUT, "cycle");
}
END_TEST

void add_tests(TCase *tests) {
    int count = G_N_ELEMENTS(formats);
    tcase_add_loop_test(tests, words_come_out_as_they_went_in, 0, count);
    tcase_add_loop_test(tests, siblings_may_be_unsorted_and_lists_may_share_a_tail, 0, count);
    tcase_add_loop_test(tests, a_file_cut_at_any_byte_is_refused, 0, count);
    tcase_add_loop_test(tests, a_cycle_is_refused, 0, count);
    tcase_add_loop_test(tests, a_small_file_of_countless_words_is_refused, 0, count);
    tcase_add_loop_test(tests, a_flipped_bit_gives_words_or_an_error, 0, count);
    tcase_add_test(tests, a_kwg_numbers_its_letters_by_the_tiles);
    tcase_add_test(tests, a_kwg_of_anagrams_is_refused);
    tcase_add_test(tests, a_dawg_finds_its_letters_by_label);
    tcase_add_test(tests, a_klv_gives_each_leave_its_value);
    tcase_add_test(tests, a_damaged_klv_is_refused);
}
