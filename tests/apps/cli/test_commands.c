// Runs the train and leaves commands of the real executable.
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "support/program.h"

#define TINY_TRAINING \
    "train", "--lexicon", "tiny.txt", "--tiles", "tiny", "--out", "tiny.train", "--threads", "2"

static void write_tiny_data(void) {
    scratch_write("tiny.txt", "AT\nTA\nTAT\nATT\nTATT\n");
    scratch_write("tiny.csv", "?,?,1,0,0\nA,a,15,1,1\nT,t,20,2,0\n");
}

static void search_scratch_folder_too(void) {
    g_autofree char *path = g_strconcat(scratch_folder(), ";", g_getenv("JACKDAW_DATA_PATH"), NULL);
    g_setenv("JACKDAW_DATA_PATH", path, TRUE);
}

START_TEST(trained_data_is_found_by_name_and_never_overwritten) {
    search_scratch_folder_too();
    g_auto(Finished) first =
        run_jackdaw(ARGS(TINY_TRAINING, "--games", "20", "--generations", "2"));
    ck_assert_int_eq(first.status, 0);
    g_auto(Finished) again = run_jackdaw(ARGS(TINY_TRAINING));
    ck_assert(again.status == 1 && strstr(again.errors, "--force"));

    g_auto(Finished) leaves =
        run_jackdaw(ARGS("leaves", "export", "--lexicon", "tiny", "--tiles", "tiny"));
    ck_assert_int_eq(leaves.status, 0);
    g_auto(GStrv) lines = g_strsplit(leaves.output, "\n", -1);
    ck_assert_uint_eq(g_strv_length(lines), 48 + 1);
    ck_assert(g_regex_match_simple("^\\?,-?\\d+\\.\\d{6}$", lines[0], 0, 0));
    ck_assert(g_str_has_prefix(lines[47], "TTTTTT,"));
}
END_TEST

START_TEST(an_interrupt_keeps_the_last_finished_generation) {
    search_scratch_folder_too();
    g_auto(GStrv) argv =
        jackdaw_command_line(ARGS(TINY_TRAINING, "--games", "8000", "--generations", "100"));
    GPid child = 0;
    int errors = -1;
    ck_assert(g_spawn_async_with_pipes(scratch_folder(), argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD,
                                       NULL, NULL, &child, NULL, NULL, &errors, NULL));
    FILE *progress = fdopen(errors, "r");
    char line[200];
    ck_assert(fgets(line, sizeof line, progress) && g_str_has_prefix(line, "Generation 1 "));
    kill(child, SIGINT);
    while (g_str_has_prefix(line, "Generation"))
        ck_assert(fgets(line, sizeof line, progress));
    ck_assert_ptr_nonnull(strstr(line, "tiny.train holds generation"));
    int status = 0;
    waitpid(child, &status, 0);
    fclose(progress);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    g_auto(Finished) leaves =
        run_jackdaw(ARGS("leaves", "export", "--lexicon", "tiny", "--tiles", "tiny"));
    ck_assert_int_eq(leaves.status, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, write_tiny_data, NULL);
    tcase_add_test(tests, trained_data_is_found_by_name_and_never_overwritten);
    tcase_add_test(tests, an_interrupt_keeps_the_last_finished_generation);
}
