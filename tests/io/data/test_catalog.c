#include <fcntl.h>
#include <glib/gstdio.h>

#include "data/seal.h"
#include "support/support.h"
#include "util/text.h"

static void list_word(void *context, const Tile *letters, int length) {
    for (int i = 0; i < length; i++)
        g_string_append_c(context, (char)('A' + letters[i] - 1));
    g_string_append_c(context, '\n');
}

static void keep_warning(void *context, const char *message) {
    g_string_assign(context, message);
}

// The words of a list in the scratch folder, then any warning.
static char *load_words(const char *name, GError **error) {
    g_autoptr(Catalog) catalog = catalog_new();
    g_autoptr(GString) warning = g_string_new(NULL);
    catalog_set_data_path(catalog, scratch_folder());
    catalog_on_warning(catalog, keep_warning, warning);
    Setup setup;
    if (!catalog_load(catalog, &(Choices){.lexicon = name}, &setup, error))
        return NULL;
    GString *words = g_string_new(NULL);
    lexicon_each_word(setup.knowledge.lexicon, list_word, words);
    return g_string_free(g_string_append(words, warning->str), FALSE);
}

static void assert_words(const char *contents, gssize size, const char *expected) {
    static int number;
    g_autofree char *name = g_strdup_printf("list%d", number++);
    g_autofree char *file = g_strconcat(name, ".txt", NULL);
    scratch_write_bytes(file, contents, size < 0 ? strlen(contents) : (size_t)size);
    g_autofree char *words = load_words(name, NULL);
    ck_assert_msg(words && g_pattern_match_simple(expected, words), "got %s", words);
}

START_TEST(the_default_list_is_the_published_one) {
    g_autoptr(GString) words = g_string_new(NULL);
    lexicon_each_word(standard_setup()->knowledge.lexicon, list_word, words);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, words->str, -1);
    ck_assert_str_eq(sum, "9c141826c3166bd4508bef5faa75230a6fbb6f5db23c9329d07de13e114de13c");
    ck_assert_int_eq(standard_setup()->knowledge.lexicon->word_count, 269870);
}
END_TEST

START_TEST(lists_are_read_as_people_save_them) {
    static const char clean[] = "AT\nCAT\n";
    static const char little_endian[] = "\xFF\xFE"
                                        "c\0a\0t\0\r\0\n\0a\0t\0";
    static const char big_endian[] = "\xFE\xFF\0c\0a\0t\0\n\0a\0t";
    assert_words("cat\r\nAt\r\n\r\nCAT", -1, clean);
    assert_words("cat\rat\r", -1, clean);
    assert_words("\xEF\xBB\xBF"
                 "cat\nat\n",
                 -1, clean);
    assert_words(little_endian, sizeof little_endian - 1, clean);
    assert_words(big_endian, sizeof big_endian - 1, clean);
    assert_words("\"cat\",\"a pet\"\n  'at' \n", -1, clean);
    assert_words("CAT a pet [n -S]\nAT\tin the place of\n", -1, clean);
    assert_words("My word list\n\ncat\nat\n", -1,
                 "AT\nCAT\n*skipped 1 line*line 1 \"My word list\"");
    assert_words("a\ncat\ncaf\xE9\nat\nit's\nabcdefghijklmnop\n", -1,
                 "AT\nCAT\n*skipped 4 lines*line 1 \"a\", line 3 \"café\", line 5 \"it's\"");
}
END_TEST

START_TEST(a_list_that_cannot_be_used_says_why) {
    static const char *const refusals[][2] = {
        {"empty", "holds no word"},
        {"binary", "not a text file"},
        {"missing", "looked for missing.txt in"},
        {"../empty", "is a path"},
    };
    scratch_write("empty.txt", "");
    scratch_write_bytes("binary.txt", "AT\n\0\1\2", 6);
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        GError *error = NULL;
        ck_assert_ptr_null(load_words(refusals[i][0], &error));
        assert_error(error, ERROR_BAD_INPUT, refusals[i][1]);
    }
}
END_TEST

// A skipped line is reported only by a fresh compilation.
static bool load_compiles(const char *words) {
    g_autofree char *loaded = load_words("mine", NULL);
    ck_assert(loaded && g_str_has_prefix(loaded, words));
    return strstr(loaded, "skipped") != NULL;
}

static char *cached_file(const char *extension) {
    g_autofree char *caches = scratch_path("jackdaw");
    g_autoptr(GDir) directory = g_dir_open(caches, 0, NULL);
    for (const char *name; (name = g_dir_read_name(directory));)
        if (g_str_has_suffix(name, extension))
            return g_build_filename(caches, name, NULL);
    return NULL;
}

START_TEST(a_cache_is_rebuilt_only_when_stale_or_damaged) {
    scratch_use_as_home();
    scratch_write("mine.txt", "a\nat\n");
    ck_assert(load_compiles("AT\n"));
    ck_assert(!load_compiles("AT\n"));
    scratch_write("mine.txt", "a\nat\n");
    ck_assert(!load_compiles("AT\n"));
    scratch_write("mine.txt", "a\nto\nit\n");
    ck_assert(load_compiles("IT\nTO\n"));

    g_autofree char *cache = cached_file(".cache");
    g_autofree char *bytes = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(cache, &bytes, &size, NULL));
    ck_assert(g_file_set_contents(cache, bytes, (gssize)size, NULL));
    ck_assert(!load_compiles("IT\nTO\n"));
    ck_assert(g_file_set_contents(cache, bytes, (gssize)size - 4, NULL));
    ck_assert(load_compiles("IT\nTO\n"));
    bytes[size - 1] ^= 1;
    ck_assert(g_file_set_contents(cache, bytes, (gssize)size, NULL));
    ck_assert(load_compiles("IT\nTO\n"));
}
END_TEST

static void change_byte_but_not_time(const char *path, long offset, int whence, int byte) {
    struct stat before;
    ck_assert_int_eq(stat(path, &before), 0);
    FILE *file = fopen(path, "r+");
    ck_assert(fseek(file, offset, whence) == 0 && fputc(byte, file) == byte && fclose(file) == 0);
    const struct timespec times[] = {before.st_atim, before.st_mtim};
    ck_assert_int_eq(utimensat(AT_FDCWD, path, times, 0), 0);
}

START_TEST(a_sealed_cache_is_checked_again_after_any_write) {
    scratch_use_as_home();
    scratch_write("mine.txt", "a\nat\n");
    ck_assert(load_compiles("AT\n"));
    for (bool is_sealed = false; !is_sealed;) {
        seal_await_next_tick();
        ck_assert(!load_compiles("AT\n"));
        g_autofree char *seal = cached_file(".seal");
        is_sealed = seal != NULL;
    }
    g_autofree char *changed = _i ? scratch_path("mine.txt") : cached_file(".cache");
    change_byte_but_not_time(changed, -2, SEEK_END, 'x');
    ck_assert(load_compiles(_i ? "AX\n" : "AT\n"));
}
END_TEST

START_TEST(a_seal_lapses) {
    g_autofree char *path = scratch_path("seal");
    Seal seal = seal_new(&(struct stat){.st_ino = 1}, &(struct stat){.st_ino = 2});
    seal_store(&seal, path);
    ck_assert(seal_is_stored(&seal, path));
    seal.checked += G_TIME_SPAN_DAY * 1000;
    ck_assert(!seal_is_stored(&seal, path));
}
END_TEST

START_TEST(a_new_list_borrows_the_default_training_only_for_the_same_tiles) {
    scratch_write("mine.txt", "at\n");
    scratch_write("few.csv", "?,?,10,0,0\nA,a,60,1,1\nT,t,30,1,0\n");
    g_autoptr(Catalog) catalog = catalog_new();
    catalog_set_data_path(catalog, scratch_folder());
    Setup setup;
    ck_assert(catalog_load(catalog, &(Choices){.lexicon = "MINE"}, &setup, NULL));
    ck_assert_str_eq(setup.knowledge.leaves->name, DEFAULT_LEXICON);
    ck_assert_str_eq(setup.knowledge.wins->name, DEFAULT_LEXICON);
    ck_assert(catalog_load(catalog, &(Choices){.lexicon = "mine", .tiles = "few"}, &setup, NULL));
    ck_assert_str_eq(setup.knowledge.leaves->name, ROUGH);
    int chance = win_chance(setup.knowledge.wins, 30 * EQUITY_PER_POINT, 50);
    ck_assert(chance > CERTAIN / 2 && chance < CERTAIN * 9 / 10);

    GError *error = NULL;
    Choices mismatched = {.lexicon = "mine", .tiles = "few", .leaves = DEFAULT_LEXICON};
    ck_assert(!catalog_load(catalog, &mismatched, &setup, &error));
    assert_error(error, ERROR_BAD_INPUT, "trained for the tiles english");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_default_list_is_the_published_one);
    tcase_add_test(tests, lists_are_read_as_people_save_them);
    tcase_add_test(tests, a_list_that_cannot_be_used_says_why);
    tcase_add_test(tests, a_cache_is_rebuilt_only_when_stale_or_damaged);
    tcase_add_loop_test(tests, a_sealed_cache_is_checked_again_after_any_write, 0, 2);
    tcase_add_test(tests, a_seal_lapses);
    tcase_add_test(tests, a_new_list_borrows_the_default_training_only_for_the_same_tiles);
}
