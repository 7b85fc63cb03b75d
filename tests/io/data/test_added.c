// jackdaw lexicon add, run for real with a data folder of its own.
#include <glib/gstdio.h>
#include <sys/wait.h>

#include "support/program.h"
#include "util/gzip.h"

#define VERSION_1_SAMPLE SOURCE_ROOT "/tests/io/data/version-1.words"

// The text "cat\nat\n".
static const char gzipped[] = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\x4B\x4E\x2C\xE1\x02\x22\x00"
                              "\x69\x07\xE6\x65\x07\x00\x00\x00";

static char *folder;

static void make_folder(void) {
    folder = scratch_folder_new();
    g_setenv("XDG_DATA_HOME", folder, TRUE);
    g_setenv("XDG_CACHE_HOME", folder, TRUE);
}

static void remove_folder(void) {
    scratch_folder_free(folder);
}

static void write_file(const char *name, const char *contents) {
    g_free(scratch_file(folder, name, contents, -1));
}

// The pattern is for standard output, then standard error.
static void assert_runs(const char *arguments, int status, const char *pattern) {
    g_auto(Finished) finished = run_jackdaw(folder, "%s", arguments);
    g_autofree char *said = g_strconcat(finished.output, finished.errors, NULL);
    ck_assert_msg(finished.status == status && g_pattern_match_simple(pattern, said),
                  "%s: status %d: %s", arguments, finished.status, said);
}

START_TEST(an_added_list_works_by_name_once_its_file_is_gone) {
    write_file("My List.txt", "cat\r\nAt\r\na\r\nCAT#\r\nincomprehensibly\r\n");
    assert_runs("lexicon add 'My List.txt'", 0,
                "Added My_List: 2 words, with the english tiles, in *\n"
                "Skipped 2 lines *line 3 \"a\", line 5 \"incomprehensibly\"\n"
                "Kept for larger boards: 1 more\n");
    g_autofree char *source = g_build_filename(folder, "My List.txt", NULL);
    g_unlink(source);
    assert_runs("lexicon list", 0, "*My_List\t*/jackdaw/added/My_List.words\n*");
    assert_runs("lexicon export my_list", 0, "AT\nCAT\n");
    assert_runs("lexicon export my_list --board standard21", 0, "AT\nCAT\nINCOMPREHENSIBLY\n");
}
END_TEST

START_TEST(further_words_on_a_line_are_not_lost_in_silence) {
    write_file("rows.txt", "CAT,DOG\nAA AB AD\nZA,, \n");
    assert_runs("lexicon add rows.txt", 0, "Added rows: 3 words*only the first word was read: 2\n");
}
END_TEST

START_TEST(another_list_takes_a_name_only_by_force) {
    write_file("one.txt", "at\ncat\n");
    write_file("same.txt", "CAT\nAT\n");
    write_file("other.txt", "dog\n");
    assert_runs("lexicon add one.txt --name mine", 0, "Added mine*");
    assert_runs("lexicon add same.txt --name mine", 0, "Already had mine*");
    assert_runs("lexicon add other.txt --name MINE", 1, "*name of another list*--force\n");
    assert_runs("lexicon add same.txt --name mine --tiles french", 1, "*name of another list*");
    assert_runs("lexicon add other.txt --name open-english", 1, "*name of another list*");
    assert_runs("lexicon export mine", 0, "AT\nCAT\n");
    assert_runs("lexicon add other.txt --name MINE --force", 0, "Added MINE*");
    assert_runs("lexicon export mine", 0, "DOG\n");
}
END_TEST

START_TEST(a_list_remembers_its_tiles) {
    write_file("alpha.txt", "αβ\nβα\nab\n");
    write_file("greek.tiles", "?,2,0,0\nΑ,10,1,1\nΒ,10,2,0\n");
    assert_runs("lexicon add alpha.txt --tiles greek.tiles", 0,
                "Added alpha: 2 words, with the greek tiles*run jackdaw train*");
    write_file("greek.tiles", "?,2,0,0\nΑ,10,1,1\nΒ,10,3,0\n");
    assert_runs("lexicon export alpha", 0, "ΑΒ\nΒΑ\n");
    assert_runs("lexicon add alpha.txt --tiles greek.tiles --name beta", 1, "*has other tiles*");
}
END_TEST

START_TEST(a_list_in_another_language_is_questioned) {
    write_file("slowa.txt", "żółw\nkot\nłąka\nćma\n");
    assert_runs("lexicon add slowa.txt", 0, "Added slowa: 1 word,*add it again with --tiles*");
    assert_runs("lexicon add slowa.txt --name OSPS1", 0, "Added OSPS1: 4 words, with the polish*");
}
END_TEST

START_TEST(version_1_is_still_read_and_written) {
    assert_runs("lexicon export " VERSION_1_SAMPLE, 0, "A[RR]OZ\n[C]HE\n[CH]E\nÑU\n");
    write_file("es.txt", "ñu\nche\n[c]he\narroz\nelectrodomesticos\n");
    assert_runs("lexicon add es.txt --tiles spanish", 0, "Added es: 4 words*");
    g_autofree char *path = g_build_filename(folder, "jackdaw/added/es.words", NULL);
    g_autofree char *stored = NULL;
    g_autofree char *sample = NULL;
    ck_assert(g_file_get_contents(path, &stored, NULL, NULL));
    ck_assert(g_file_get_contents(VERSION_1_SAMPLE, &sample, NULL, NULL));
    ck_assert_str_eq(stored, sample);
}
END_TEST

START_TEST(a_stored_list_that_is_cut_short_or_too_new_is_refused) {
    write_file("short.words", "jackdaw-words 1\ntiles english\nwords 2\n\nAT\n");
    write_file("torn.words", "jackdaw-words 1\ntiles english\nwords 2\n\nAT\nCA");
    write_file("new.words", "jackdaw-words 2\ntiles english\nwords 1\n\nAT\n");
    assert_runs("lexicon export short.words", 1, "*cut short*");
    assert_runs("lexicon export torn.words", 1, "*cut short*");
    assert_runs("lexicon export new.words", 1, "*needs a newer Jackdaw\n");
}
END_TEST

START_TEST(gzip_is_unpacked_within_a_limit) {
    gssize size = sizeof gzipped - 1;
    g_free(scratch_file(folder, "small.txt.gz", gzipped, size));
    g_free(scratch_file(folder, "cut.txt.gz", gzipped, size - 1));
    assert_runs("lexicon add small.txt.gz", 0, "Added small: 2 words*");
    assert_runs("lexicon add cut.txt.gz", 1, "*cut.txt.gz: its gzip data is damaged*");
    GString *joined = g_string_append_len(g_string_new_len(gzipped, size), gzipped, size);
    g_autoptr(GBytes) twice = g_string_free_to_bytes(joined);
    g_autoptr(GBytes) expanded = gzip_expand(twice, 1, NULL);
    ck_assert_uint_eq(g_bytes_get_size(expanded), 2 * strlen("cat\nat\n"));
    GError *error = NULL;
    ck_assert_ptr_null(gzip_expand(twice, 0, &error));
    assert_error(error, ERROR_BAD_INPUT, "over the limit");
}
END_TEST

START_TEST(a_refused_list_leaves_nothing_behind) {
    write_file("good.txt", "at\n");
    write_file("numbers.txt", "12\n");
    g_free(scratch_file(folder, "list.zip", "PK\3\4\24\0", 6));
    assert_runs("lexicon add list.zip", 1, "*unzip it*");
    assert_runs("lexicon add missing.txt", 1, "*cannot read missing.txt*");
    assert_runs("lexicon add numbers.txt", 1, "*numbers.txt: it holds no word*");
    assert_runs("lexicon add good.txt --name ../up", 1, "*cannot be a name*");
    assert_runs("lexicon add good.txt --name .hidden", 1, "*cannot be a name*");
    assert_runs("lexicon add good.txt --name ''", 1, "*cannot be a name*");
    assert_runs("lexicon add", 2, "*needs a file*");
    g_autofree char *added = g_build_filename(folder, "jackdaw", ADDED_SUBFOLDER, NULL);
    ck_assert(!g_file_test(added, G_FILE_TEST_EXISTS));
}
END_TEST

// Half of them add one list, and half another.
START_TEST(of_processes_that_add_one_name_only_those_that_agree_succeed) {
    enum { PROCESSES = 8 };
    write_file("0.txt", "at\n");
    write_file("1.txt", "to\n");
    GPid children[PROCESSES];
    for (int i = 0; i < PROCESSES; i++) {
        g_auto(GStrv) argv = jackdaw_command_line(i % 2 ? "lexicon add 1.txt --name race"
                                                        : "lexicon add 0.txt --name race");
        ck_assert(g_spawn_async(folder, argv, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                    G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &children[i], NULL));
    }
    int succeeded[2] = {0};
    for (int i = 0; i < PROCESSES; i++) {
        int status = 0;
        waitpid(children[i], &status, 0);
        succeeded[i % 2] += status == 0;
    }
    int winner = succeeded[1] > 0;
    ck_assert(succeeded[winner] == PROCESSES / 2 && succeeded[!winner] == 0);
    assert_runs("lexicon export race", 0, winner ? "TO\n" : "AT\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, make_folder, remove_folder);
    tcase_add_test(tests, an_added_list_works_by_name_once_its_file_is_gone);
    tcase_add_test(tests, further_words_on_a_line_are_not_lost_in_silence);
    tcase_add_test(tests, another_list_takes_a_name_only_by_force);
    tcase_add_test(tests, a_list_remembers_its_tiles);
    tcase_add_test(tests, a_list_in_another_language_is_questioned);
    tcase_add_test(tests, version_1_is_still_read_and_written);
    tcase_add_test(tests, a_stored_list_that_is_cut_short_or_too_new_is_refused);
    tcase_add_test(tests, gzip_is_unpacked_within_a_limit);
    tcase_add_test(tests, a_refused_list_leaves_nothing_behind);
    tcase_add_test(tests, of_processes_that_add_one_name_only_those_that_agree_succeed);
}
