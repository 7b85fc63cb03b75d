// jackdaw lexicon add, run for real with a data folder of its own.
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/program.h"
#include "util/file.h"

#define VERSION_1_SAMPLE (SOURCE_ROOT "/tests/released/early/spanish.words")
#define VERSION_2_SAMPLE (SOURCE_ROOT "/tests/released/checksums/spanish.words")

// The text "cat\nat\n".
static const char gzipped[] = "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\x4B\x4E\x2C\xE1\x02\x22\x00"
                              "\x69\x07\xE6\x65\x07\x00\x00\x00";

// The pattern is for standard output, then standard error.
static void assert_runs(Argv arguments, int status, const char *pattern) {
    g_auto(Finished) finished = run_jackdaw(arguments);
    g_autofree char *said = g_strconcat(finished.output, finished.errors, NULL);
    g_autofree char *command = g_strjoinv(" ", (char **)arguments);
    ck_assert_msg(finished.status == status && g_pattern_match_simple(pattern, said),
                  "%s: status %d: %s", command, finished.status, said);
}

START_TEST(an_added_list_works_by_name_once_its_file_is_gone) {
    scratch_write("My List.txt", "cat\r\nAt\r\na\r\nCAT#\r\nincomprehensibly\r\n");
    assert_runs(ARGS("lexicon", "add", "My List.txt"), 0,
                "Added My_List: 2 words, with the english tiles, in *\n"
                "Skipped 2 lines *line 3 \"a\", line 5 \"incomprehensibly\"\n"
                "Kept for larger boards: 1 more\n");
    g_autofree char *source = scratch_path("My List.txt");
    g_unlink(source);
    assert_runs(ARGS("lexicon", "list"), 0, "*My_List\t*/jackdaw/added/My_List.words\n*");
    assert_runs(ARGS("lexicon", "export", "my_list"), 0, "AT\nCAT\n");
    assert_runs(ARGS("lexicon", "export", "my_list", "--board", "standard21"), 0,
                "AT\nCAT\nINCOMPREHENSIBLY\n");
}
END_TEST

START_TEST(further_words_on_a_line_are_not_lost_in_silence) {
    scratch_write("rows.txt", "CAT,DOG\nAA AB AD\nZA,, \n");
    assert_runs(ARGS("lexicon", "add", "rows.txt"), 0,
                "Added rows: 2 words*line 2 \"AA AB AD\"*only the first word was read: 1\n");
}
END_TEST

START_TEST(another_list_takes_a_name_only_by_force) {
    scratch_write("one.txt", "at\ncat\n");
    scratch_write("same.txt", "CAT\nAT\n");
    scratch_write("other.txt", "dog\n");
    assert_runs(ARGS("lexicon", "add", "one.txt", "--name", "mine"), 0, "Added mine*");
    assert_runs(ARGS("lexicon", "add", "same.txt", "--name", "mine"), 0, "Already had mine*");
    assert_runs(ARGS("lexicon", "add", "other.txt", "--name", "MINE"), 1,
                "*name of another list*--force\n");
    assert_runs(ARGS("lexicon", "add", "same.txt", "--name", "mine", "--tiles", "french"), 1,
                "*name of another list*");
    assert_runs(ARGS("lexicon", "add", "other.txt", "--name", "open-english"), 1,
                "*name of another list*");
    assert_runs(ARGS("lexicon", "export", "mine"), 0, "AT\nCAT\n");
    assert_runs(ARGS("lexicon", "add", "other.txt", "--name", "MINE", "--force"), 0, "Added MINE*");
    assert_runs(ARGS("lexicon", "export", "mine"), 0, "DOG\n");
}
END_TEST

START_TEST(a_list_remembers_its_tiles) {
    scratch_write("alpha.txt", "αβ\nβα\nab\n");
    scratch_write("greek.tiles", "?,2,0,0\nΑ,10,1,1\nΒ,10,2,0\n");
    assert_runs(ARGS("lexicon", "add", "alpha.txt", "--tiles", "greek.tiles"), 0,
                "Added alpha: 2 words, with the greek tiles*run jackdaw train*");
    scratch_write("greek.tiles", "?,2,0,0\nΑ,10,1,1\nΒ,10,3,0\n");
    assert_runs(ARGS("lexicon", "export", "alpha"), 0, "ΑΒ\nΒΑ\n");
    assert_runs(ARGS("lexicon", "add", "alpha.txt", "--tiles", "greek.tiles", "--name", "beta"), 1,
                "*has other tiles*");
}
END_TEST

START_TEST(a_list_in_another_language_is_questioned) {
    scratch_write("slowa.txt", "żółw\nkot\nłąka\nćma\n");
    assert_runs(ARGS("lexicon", "add", "slowa.txt"), 0,
                "Added slowa: 1 word,*add it again with --tiles*");
    assert_runs(ARGS("lexicon", "add", "slowa.txt", "--name", "OSPS1"), 0,
                "Added OSPS1: 4 words, with the polish*");
}
END_TEST

START_TEST(each_version_is_read_and_the_latest_written) {
    assert_runs(ARGS("lexicon", "export", VERSION_1_SAMPLE), 0, "A[RR]OZ\n[C]HE\n[CH]E\nÑU\n");
    assert_runs(ARGS("lexicon", "export", VERSION_2_SAMPLE), 0, "A[RR]OZ\n[C]HE\n[CH]E\nÑU\n");
    scratch_write("es.txt", "ñu\nche\n[c]he\narroz\nelectrodomesticos\n");
    assert_runs(ARGS("lexicon", "add", "es.txt", "--tiles", "spanish"), 0, "Added es: 4 words*");
    g_autofree char *path = scratch_path("jackdaw/added/es.words");
    g_autofree char *stored = NULL;
    g_autofree char *sample = NULL;
    ck_assert(g_file_get_contents(path, &stored, NULL, NULL));
    ck_assert(g_file_get_contents(VERSION_2_SAMPLE, &sample, NULL, NULL));
    ck_assert_str_eq(stored, sample);
}
END_TEST

START_TEST(a_stored_list_that_is_cut_short_or_too_new_is_refused) {
    scratch_write("short.words", "jackdaw-words 1\ntiles english\nwords 2\n\nAT\n");
    scratch_write("torn.words", "jackdaw-words 1\ntiles english\nwords 2\n\nAT\nCA");
    scratch_write("new.words", "jackdaw-words 3\ntiles english\nwords 1\n\nAT\n");
    assert_runs(ARGS("lexicon", "export", "short.words"), 1, "*cut short*");
    assert_runs(ARGS("lexicon", "export", "torn.words"), 1, "*cut short*");
    assert_runs(ARGS("lexicon", "export", "new.words"), 1, "*needs a newer Jackdaw\n");
}
END_TEST

START_TEST(gzip_is_unpacked_within_a_limit) {
    gssize size = sizeof gzipped - 1;
    scratch_write_bytes("small.txt.gz", gzipped, size);
    scratch_write_bytes("cut.txt.gz", gzipped, size - 1);
    assert_runs(ARGS("lexicon", "add", "small.txt.gz"), 0, "Added small: 2 words*");
    assert_runs(ARGS("lexicon", "add", "cut.txt.gz"), 1, "*cut.txt.gz: its gzip data is damaged*");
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
    scratch_write("good.txt", "at\n");
    scratch_write("numbers.txt", "12\n");
    scratch_write_bytes("list.zip", "PK\3\4\24\0", 6);
    assert_runs(ARGS("lexicon", "add", "list.zip"), 1, "*unzip it*");
    assert_runs(ARGS("lexicon", "add", "missing.txt"), 1, "*cannot read missing.txt*");
    assert_runs(ARGS("lexicon", "add", "numbers.txt"), 1, "*numbers.txt: it holds no word*");
    assert_runs(ARGS("lexicon", "add", "good.txt", "--name", "../up"), 1, "*cannot be a name*");
    assert_runs(ARGS("lexicon", "add", "good.txt", "--name", ".hidden"), 1, "*cannot be a name*");
    assert_runs(ARGS("lexicon", "add", "good.txt", "--name", ""), 1, "*cannot be a name*");
    assert_runs(ARGS("lexicon", "add"), 2, "*needs a file*");
    g_autofree char *added = scratch_path("jackdaw/" ADDED_SUBFOLDER);
    ck_assert(!g_file_test(added, G_FILE_TEST_EXISTS));
}
END_TEST

// Half of them add one list, and half another.
START_TEST(of_processes_that_add_one_name_only_those_that_agree_succeed) {
    enum { PROCESSES = 8 };
    scratch_write("0.txt", "at\n");
    scratch_write("1.txt", "to\n");
    GPid children[PROCESSES];
    for (int i = 0; i < PROCESSES; i++) {
        g_auto(GStrv) argv = jackdaw_command_line(
            ARGS("lexicon", "add", i % 2 ? "1.txt" : "0.txt", "--name", "race"));
        ck_assert(g_spawn_async(scratch_folder(), argv, NULL,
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
    assert_runs(ARGS("lexicon", "export", "race"), 0, winner ? "TO\n" : "AT\n");
}
END_TEST

START_TEST(a_changed_letter_is_noticed_and_white_space_is_not) {
    g_autofree char *text = text_read_file(VERSION_2_SAMPLE, NULL);
    g_autoptr(GString) spaced = g_string_new(text);
    g_string_replace(spaced, "\n", " \r\n\n", 0);
    scratch_write("spaced.words", g_strchomp(spaced->str));
    assert_runs(ARGS("lexicon", "export", "spaced.words"), 0, "A[RR]OZ\n[C]HE\n[CH]E\nÑU\n");
    strstr(text, "OZ\n")[0] = 'A';
    scratch_write("changed.words", text);
    assert_runs(ARGS("lexicon", "export", "changed.words"), 1, "*checksum does not match*");
}
END_TEST

static void read_from_pipe(void *text) {
    int ends[2];
    if (pipe(ends) != 0 || write(ends[1], text, strlen(text)) < 0)
        abort();
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);
}

static const struct {
    Argv arguments;
    const char *output;
} piped[] = {
    {ARGS("lexicon", "add", "-"), "Added stdin: 2 words"},
    {ARGS("lexicon", "add", "/dev/stdin", "--name", "mine"), "Added mine: 2 words"},
    {ARGS("lexicon", "export", "-"), "AT\nCAT\n"},
    {ARGS("lexis", "tacs", "--lexicon", "/dev/fd/0"), "CAT"},
    {ARGS("match", "plodder", "plodder", "--games", "2", "--lexicon", "-"), "stdin"},
};

START_TEST(a_list_may_come_through_a_pipe) {
    g_auto(Finished) finished =
        run_jackdaw_after(read_from_pipe, "cat\na\nat\n", scratch_folder(), piped[_i].arguments);
    ck_assert_msg(finished.status == 0, "%s", finished.errors);
    assert_holds(finished.output, piped[_i].output);
}
END_TEST

typedef struct {
    int resource;
    rlim_t most;
} Cap;

static void set_cap(void *context) {
    const Cap *cap = context;
    setrlimit(cap->resource, &(struct rlimit){cap->most, cap->most});
}

// The list takes 2.7 MB as a file, and over 60 MB to compile.
static const struct {
    Cap cap;
    const char *message;
} caps[] = {
    {{RLIMIT_FSIZE, 100}, "nothing was added"},
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
    {{RLIMIT_DATA, 4 << 20}, "out of memory"}, // which a sanitizer cannot start in
    {{RLIMIT_DATA, 40 << 20}, "out of memory"},
#endif
};

START_TEST(a_list_is_added_whole_or_not_at_all) {
    scratch_write("small.txt", "at\ncat\n");
    scratch_write("own.csv", "?,2,0,0\nA,9,1,1\nC,9,1,0\nT,9,1,0\n");
    Cap cap = caps[_i].cap;
    Argv add =
        cap.resource == RLIMIT_FSIZE
            ? ARGS("lexicon", "add", "small.txt", "--tiles", "own.csv")
            : ARGS("lexicon", "add", (SOURCE_ROOT "/lexicons/open-english.txt"), "--name", "big");
    g_auto(Finished) finished = run_jackdaw_after(set_cap, &cap, scratch_folder(), add);
    ck_assert_int_eq(finished.status, 1);
    assert_holds(finished.errors, caps[_i].message);
    g_autofree char *added = scratch_path("jackdaw/" ADDED_SUBFOLDER);
    g_autofree char *tiles = scratch_path("jackdaw/tiles");
    g_rmdir(added);
    ck_assert(!g_file_test(added, G_FILE_TEST_EXISTS) && !g_file_test(tiles, G_FILE_TEST_EXISTS));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, scratch_use_as_home, NULL);
    tcase_add_test(tests, an_added_list_works_by_name_once_its_file_is_gone);
    tcase_add_test(tests, further_words_on_a_line_are_not_lost_in_silence);
    tcase_add_test(tests, another_list_takes_a_name_only_by_force);
    tcase_add_test(tests, a_list_remembers_its_tiles);
    tcase_add_test(tests, a_list_in_another_language_is_questioned);
    tcase_add_test(tests, each_version_is_read_and_the_latest_written);
    tcase_add_test(tests, a_stored_list_that_is_cut_short_or_too_new_is_refused);
    tcase_add_test(tests, gzip_is_unpacked_within_a_limit);
    tcase_add_test(tests, a_refused_list_leaves_nothing_behind);
    tcase_add_test(tests, of_processes_that_add_one_name_only_those_that_agree_succeed);
    tcase_add_test(tests, a_changed_letter_is_noticed_and_white_space_is_not);
    tcase_add_loop_test(tests, a_list_may_come_through_a_pipe, 0, G_N_ELEMENTS(piped));
    tcase_add_loop_test(tests, a_list_is_added_whole_or_not_at_all, 0, G_N_ELEMENTS(caps));
}
