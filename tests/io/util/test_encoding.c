// Bytes into text, and the flag that names an encoding.
#include "support/program.h"
#include "util/encoding.h"

#define BYTES(text) text, sizeof(text) - 1
#define PRAGMA "#character-encoding "

// The text is a pattern, and is followed by each warning or by the error.
static const struct {
    const char *bytes;
    size_t size;
    const char *encoding;
    const char *text;
} cases[] = {
    {BYTES("Peña\r\nb\rc\n"), NULL, "Peña\nb\nc\n"},
    {BYTES("a\r\nO\x92Neil"), NULL, "a\nO’Neil|line 2: *Windows-1252*--encoding"},
    {BYTES("Peña\r\r\xFF"), NULL, "PeÃ±a\n\nÿ|line 3: *--encoding"},
    {BYTES("Peña\n\xFF\nŁ\xC5"), "UTF-8", "Peña\n\uFFFD\nŁ\uFFFD|line 2: a byte is not UTF-8*"},
    {BYTES("\x81\xF1"), NULL, "\uFFFDñ|line 1: *--encoding|line 1: a byte is not Windows-1252*"},
    {BYTES(PRAGMA "ISO-8859-2\r\n\xA3ukasz"), NULL, "*\nŁukasz"},
    {BYTES(PRAGMA "ISO 8859-1\nO\x92Neil"), NULL, "*\nO’Neil"},
    {BYTES(PRAGMA "utf8\nPeña"), NULL, "*\nPeña"},
    {BYTES(PRAGMA "UTF-8\n\xA3ukasz"), "ISO-8859-2", "*\nŁukasz"},
    {BYTES(PRAGMA "Martian\nPeña"), NULL, "*\nPeña|line 1: *ignored"},
    {BYTES(PRAGMA "UTF-16\nPeña"), NULL, "*\nPeña|line 1: *ignored"},
    {BYTES("\uFEFF" PRAGMA "ISO-8859-1\nPeña\uFEFF"), "ISO-8859-2", PRAGMA "*\nPeña"},
    {BYTES("\xFF\xFE\x41\x01\r\0\n\0"), NULL, "Ł\n"},
    {BYTES("\xFE\xFF\x01\x41"), NULL, "Ł"},
    {BYTES("\xFF\xFE\0\0\x41\x01\0\0"), NULL, "Ł"},
    {BYTES("a\0t\0"), "UTF-16LE", "at"},
    {BYTES("a\0t\0"), NULL, "it is not a text file: *--encoding UTF-16LE*"},
    {BYTES("a\0t\0"), "UTF-8", "it is not *text*"},
    {BYTES("\xFF\xFEz\0t"), NULL, "it is not text in UTF-16LE*"},
};

START_TEST(bytes_become_text_by_one_rule) {
    g_autoptr(GBytes) bytes = g_bytes_new(cases[_i].bytes, cases[_i].size);
    g_autoptr(GPtrArray) said = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    char *text = text_decode(bytes, (TextReading){cases[_i].encoding, said}, &error);
    g_ptr_array_insert(said, 0, text ? text : g_strdup(error->message));
    g_ptr_array_add(said, NULL);
    g_autofree char *all = g_strjoinv("|", (char **)said->pdata);
    ck_assert_msg(g_pattern_match_simple(cases[_i].text, all), "got %s", all);
}
END_TEST

START_TEST(a_file_of_stray_bytes_is_refused) {
    g_autoptr(GBytes) bytes = g_bytes_new_take(g_strnfill(5000, '\xFF'), 5000);
    GError *error = NULL;
    ck_assert_ptr_null(text_decode(bytes, (TextReading){.encoding = "UTF-8"}, &error));
    assert_error(error, ERROR_BAD_INPUT, "not text in UTF-8, from line 1");
}
END_TEST

static void assert_prints(Argv arguments, const char *output, const char *errors) {
    g_auto(Finished) finished = run_jackdaw(arguments);
    ck_assert_msg(g_pattern_match_simple(output, finished.output) &&
                      g_pattern_match_simple(errors, finished.errors),
                  "%.2000s%s", finished.output, finished.errors);
}

// The Polish tiles that come with Jackdaw are UTF-8, and so is what it stores.
START_TEST(the_flag_is_for_the_files_that_the_user_names) {
    scratch_use_as_home();
    scratch_write("pl.txt", "\xB3\xB1ka\nkot\n");
    Argv export = ARGS("lexicon", "export", "pl.txt", "--tiles", "polish");
    Argv latin2 = ARGS("--encoding", "ISO-8859-2");
    assert_prints(export, "KOT\n", "jackdaw: pl: line 1: *--encoding\n*");
    assert_prints(JOIN(export, latin2), "KOT\nŁĄKA\n", "");
    scratch_write("own.csv", "?,2,0,0\n\xA3,5,1,0\n\xA1,5,1,1\nK,5,1,0\nA,5,1,1\n");
    assert_prints(JOIN(ARGS("lexicon", "add", "pl.txt", "--tiles", "own.csv"), latin2), "Added*",
                  "*");
    assert_prints(ARGS("lexicon", "export", "pl"), "ŁĄKA\n", "");
    assert_prints(JOIN(ARGS("lexicon", "export", "jackdaw/added/pl.words"), latin2), "ŁĄKA\n", "");
    assert_prints(JOIN(export, ARGS("--encoding", "Martian")), "", "*iconv -l*");
}
END_TEST

START_TEST(a_record_is_read_in_its_encoding) {
    scratch_write("game.gcg", "#player1 a \xA3ukasz\n#player2 b B\n>a: ACT 8G CAT +10 10\n");
    Argv analyze = ARGS("analyze", "game.gcg", "--depth", "static");
    assert_prints(analyze, "*£ukasz 10*", "*game.gcg: warning: line 1: *--encoding\n");
    assert_prints(JOIN(analyze, ARGS("--encoding", "latin2")), "*Łukasz 10*", "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, bytes_become_text_by_one_rule, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, a_file_of_stray_bytes_is_refused);
    tcase_add_test(tests, the_flag_is_for_the_files_that_the_user_names);
    tcase_add_test(tests, a_record_is_read_in_its_encoding);
}
