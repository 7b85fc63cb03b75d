// The cache of graded games.
#include <glib/gstdio.h>
#include <utime.h>

#include "analyse.h"
#include "review/store.h"

#define REUSED "1 of 1 had been graded before"

static Finished report(Argv flags) {
    scratch_use_as_home();
    Finished run = run_jackdaw(
        JOIN(ARGS("analyze", "game.gcg", "--player", "a", "--json", "--top", "2"), flags));
    ck_assert_msg(run.status == 0, "%s", run.errors);
    return run;
}

static char *only_stored_file(void) {
    g_autofree char *folder = scratch_path("jackdaw/analyses");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    char *path = g_build_filename(folder, g_dir_read_name(listing), NULL);
    ck_assert_ptr_null(g_dir_read_name(listing));
    return path;
}

START_TEST(a_second_run_says_the_same_without_searching) {
    scratch_write("game.gcg", PLAYERS CAT);
    g_auto(Finished) first = report(ARGS("--movetime", "20"));
    ck_assert_str_eq(first.errors, "");
    scratch_write("game.gcg", PLAYERS CAT "#note A note changes no verdict.\n");
    g_auto(Finished) second = report(ARGS("--movetime", "20"));
    assert_holds(second.errors, REUSED);
    ck_assert_str_eq(second.output, first.output);
}
END_TEST

static const struct {
    const char *record;
    Argv flags;
} changes[] = {
    {PLAYERS CAT, ARGS(STATICALLY, "--fresh")},
    {PLAYERS CAT, ARGS("--movetime", "1")},
    {PLAYERS CAT, ARGS(STATICALLY, "--top", "4")},
    {PLAYERS CAT, ARGS(STATICALLY, "--leaves", "none")},
    {PLAYERS CAT, ARGS(STATICALLY, "--lexicon", "./open-english.txt")},
    {PLAYERS ">a: ACEINRT 8G CAT +10 10\n", ARGS(STATICALLY)},
    {PLAYERS ">a: ACEINST 8G ACT +10 10\n", ARGS(STATICALLY)},
    {PLAYERS CAT ">a: ACEINST -- -10 0\n", ARGS(STATICALLY)},
    {PLAYERS "#description jackdaw-start " EMPTY_BOARD " / 0/0 0 bb 35;\n" CAT, ARGS(STATICALLY)},
    {PLAYERS "#description jackdaw-start " EMPTY_BOARD " / 0/90 0\n" CAT, ARGS(STATICALLY)},
};

START_TEST(whatever_could_change_a_verdict_is_graded_afresh) {
    scratch_write("open-english.txt", "CAT\nACT\n");
    scratch_write("game.gcg", PLAYERS CAT);
    g_auto(Finished) first = report(ARGS(STATICALLY));
    ck_assert_str_eq(first.errors, "");
    scratch_write("game.gcg", changes[_i].record);
    g_auto(Finished) second = report(changes[_i].flags);
    ck_assert_ptr_null(strstr(second.errors, REUSED));
}
END_TEST

// Its version, a byte of its data, its length, and all of it.
START_TEST(a_damaged_file_is_written_afresh) {
    scratch_write("game.gcg", PLAYERS CAT);
    g_auto(Finished) first = report(ARGS(STATICALLY));
    g_autofree char *path = only_stored_file();
    g_autofree char *bytes = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
    ck_assert(g_str_has_prefix(bytes, "jackdaw-analysis 1\n"));
    bytes[_i == 0 ? strlen("jackdaw-analysis ") : size / 2] ^= _i < 2 ? 3 : 0;
    const gsize sizes[] = {size, size, size - 1, 0};
    ck_assert(g_file_set_contents(path, bytes, (gssize)sizes[_i], NULL));
    g_auto(Finished) second = report(ARGS(STATICALLY));
    ck_assert_str_eq(second.errors, "");
    ck_assert_str_eq(second.output, first.output);
    g_auto(Finished) third = report(ARGS(STATICALLY));
    assert_holds(third.errors, REUSED);
}
END_TEST

START_TEST(a_cache_that_cannot_be_written_is_only_a_warning) {
    g_autofree char *folder = scratch_path("jackdaw");
    g_mkdir(folder, 0777);
    scratch_write("jackdaw/analyses", "in the way");
    scratch_write("game.gcg", PLAYERS CAT);
    g_auto(Finished) run = report(ARGS(STATICALLY));
    assert_holds(run.errors, "not kept for another run");
}
END_TEST

START_TEST(the_files_used_longest_ago_go_first) {
    const char *names[] = {"b", "c", "a"};
    for (int age = 0; age < 3; age++) {
        g_autofree char *path = scratch_path(names[age]);
        scratch_write(names[age], "ten bytes.");
        utime(path, &(struct utimbuf){.modtime = 1000 - age});
    }
    review_store_free(review_store_new(scratch_folder(), 25));
    for (int age = 0; age < 3; age++) {
        g_autofree char *path = scratch_path(names[age]);
        ck_assert(g_file_test(path, G_FILE_TEST_EXISTS) == (age < 2));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_second_run_says_the_same_without_searching);
    tcase_add_loop_test(tests, whatever_could_change_a_verdict_is_graded_afresh, 0,
                        G_N_ELEMENTS(changes));
    tcase_add_loop_test(tests, a_damaged_file_is_written_afresh, 0, 4);
    tcase_add_test(tests, a_cache_that_cannot_be_written_is_only_a_warning);
    tcase_add_test(tests, the_files_used_longest_ago_go_first);
}
