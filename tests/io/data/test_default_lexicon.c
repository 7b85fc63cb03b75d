// jackdaw lexicon default, and who follows it.
#include <glib/gstdio.h>

#include "support/program.h"

#define CHOICE "jackdaw/default-lexicon"
#define PLAY ARGS("play", "--against", "greedy", "--seed", "1", "--second", "--save", "new.gcg")

static void assert_says(Argv arguments, int status, const char *part) {
    g_auto(Finished) run = run_jackdaw(arguments);
    assert_holds(status ? run.errors : run.output, part);
    ck_assert_int_eq(run.status, status);
}

static void choose_tiny(void) {
    scratch_copy_released();
    assert_says(ARGS("lexicon", "default", "TINY"), 0, "now use tiny\n");
}

START_TEST(the_choice_is_kept_as_the_sample_is_and_can_be_undone) {
    choose_tiny();
    g_autofree char *written = scratch_read(CHOICE);
    g_autofree char *sample = read_text(SOURCE_ROOT, "tests/released/players/default-lexicon");
    ck_assert_str_eq(written, sample);
    assert_says(ARGS("lexicon", "default"), 0, "tiny\n");
    assert_says(ARGS("lexicon", "default", "open-english"), 0, "now use open-english\n");
}
END_TEST

START_TEST(a_new_user_has_the_bundled_list) {
    scratch_use_as_home();
    assert_says(ARGS("lexicon", "default"), 0, "open-english\n");
    assert_says(ARGS("lexicon", "default", "open-english"), 0, "now use open-english\n");
}
END_TEST

START_TEST(play_follows_it_and_the_engine_does_not) {
    choose_tiny();
    g_auto(Finished) game = run_jackdaw_on(PLAY, "pass\n", -1);
    ck_assert_int_eq(game.status, 0);
    g_autofree char *record = scratch_read("new.gcg");
    assert_holds(record, "#lexicon tiny\n");
    g_auto(Finished) engine = run_jackdaw_on(NO_ARGS, "judge QUIXOTIC\n", -1);
    assert_holds(engine.output, "judgement valid");
}
END_TEST

START_TEST(a_refused_choice_keeps_the_old_one) {
    choose_tiny();
    scratch_write("mine.txt", "cat\n");
    assert_says(ARGS("lexicon", "default", "mine.txt"), 1, "keep it with jackdaw lexicon add");
    assert_says(ARGS("lexicon", "default", "absent"), 1, "no lexicon is named \"absent\"");
    assert_says(ARGS("lexicon", "default", ""), 1, "needs a name");
    assert_says(ARGS("lexicon", "default", "--lexicon", "tiny"), 2, "without --lexicon");
    assert_says(ARGS("lexicon", "default"), 0, "tiny\n");
}
END_TEST

START_TEST(a_list_that_is_gone_has_no_substitute) {
    choose_tiny();
    g_autofree char *list = scratch_path("jackdaw/added/tiny.words");
    ck_assert_int_eq(g_unlink(list), 0);
    assert_says(PLAY, 1, "the default word list, tiny, is gone");
    assert_says(JOIN(PLAY, ARGS("--lexicon", "open-english")), 0, "");
}
END_TEST

static const char *const damaged[][2] = {
    {"", "is damaged"},
    {"tiny\n", "is damaged"},
    {"jackdaw-default-lexicon 1\nname\n", "is damaged"},
    {"jackdaw-default-lexicon 2\nname tiny\n", "is from a newer Jackdaw"},
    {"jackdaw-default-lexicon 1\nname ../tiny\n", "is a path"},
};

START_TEST(a_damaged_choice_is_refused_and_can_be_made_again) {
    scratch_copy_released();
    scratch_write(CHOICE, damaged[_i][0]);
    assert_says(ARGS("lexicon", "default"), 1, damaged[_i][1]);
    assert_says(ARGS("lexicon", "default", "tiny"), 0, "now use tiny\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_choice_is_kept_as_the_sample_is_and_can_be_undone);
    tcase_add_test(tests, a_new_user_has_the_bundled_list);
    tcase_add_test(tests, play_follows_it_and_the_engine_does_not);
    tcase_add_test(tests, a_refused_choice_keeps_the_old_one);
    tcase_add_test(tests, a_list_that_is_gone_has_no_substitute);
    tcase_add_loop_test(tests, a_damaged_choice_is_refused_and_can_be_made_again, 0,
                        G_N_ELEMENTS(damaged));
}
