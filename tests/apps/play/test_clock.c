// The clocks and the levels of jackdaw play. No test needs the machine to be quick.
#include "play/display.h"
#include "play/state.h"
#include "support/console.h"

#define SAMPLE "tests/released/players/timed.gcg"
#define NEW_GAME "play", "--skill", "2", "--seed", "1", "--save", "new.gcg"

static GameClock saved_clock(const char *file) {
    g_autofree char *text = scratch_read(file);
    g_auto(PlayTerms) terms = {0};
    ck_assert(saved_game_read_terms(text, &terms, NULL));
    return terms.clocks[terms.seat];
}

// The sample, with the person 61 seconds into overtime.
static void write_overdue(const char *file) {
    g_autofree char *sample = read_text(SOURCE_ROOT, SAMPLE);
    g_autoptr(GRegex) first = g_regex_new("\"left\":\\d+,\"overtime\":0},", 0, 0, NULL);
    g_autofree char *text = g_regex_replace_literal(
        first, sample, -1, 0, "\"left\":-61000,\"overtime\":61000},", 0, NULL);
    scratch_write(file, text);
}

START_TEST(time_is_written_as_on_a_chess_clock) {
    const struct {
        int64_t left_ms;
        const char *text;
    } times[] = {{1500000, "25:00"}, {59001, "1:00"}, {0, "0:00"}, {-1, "-0:01"}};
    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        g_autofree char *text = clock_text(&(GameClock){.left_ns = times[i].left_ms * NS_PER_MS});
        ck_assert_str_eq(text, times[i].text);
    }
}
END_TEST

START_TEST(only_the_mover_is_charged_and_nobody_during_a_pause) {
    const Setup *setup = standard_setup();
    const int64_t minute = 60 * NS_PER_SECOND;
    g_autoptr(Game) game = game_new();
    Bag bag = bag_shuffled(setup->rules.alphabet, 1);
    game_start(game, &setup->rules, setup->knowledge.lexicon, &bag,
               (TimeControl){.initial_ms = 60000});
    PlayState play = {.game = game, .clock_read_at = clock_now() - minute, .is_paused = true};
    play_run_clock(&play);
    ck_assert_int_eq(game->clocks[0].left_ns, minute);
    play.is_paused = false;
    play.clock_read_at -= minute;
    play_run_clock(&play);
    ck_assert_int_le(game->clocks[0].left_ns, 0);
    ck_assert_int_eq(game->clocks[1].left_ns, minute);
}
END_TEST

START_TEST(only_a_move_that_is_made_earns_the_increment) {
    g_auto(Finished) run =
        run_jackdaw_on(ARGS(NEW_GAME, "--clock", "99:00+9000"), "8a qq\nsort\npass\n", -1);
    assert_holds(run.output, "skill 2 played");
    GameClock clock = saved_clock("new.gcg");
    ck_assert_int_lt(game_clock_left_ms(&clock), (99 * 60 + 9000) * 1000);
    ck_assert_int_gt(game_clock_left_ms(&clock), 9000 * 1000);
}
END_TEST

START_TEST(the_sample_resumes_in_its_own_file_with_its_time) {
    scratch_copy_released();
    g_autofree char *sample = read_text(SOURCE_ROOT, SAMPLE);
    scratch_write("timed.gcg", sample);
    GameClock before = saved_clock("timed.gcg");
    ck_assert_int_eq(before.control.initial_ms, 25 * 60 * 1000);
    g_auto(Finished) run = run_jackdaw(ARGS("play", "--resume", "timed.gcg"));
    assert_holds(run.output, "--resume 'timed.gcg'");
    ck_assert_int_le(saved_clock("timed.gcg").left_ns, before.left_ns);
}
END_TEST

START_TEST(overtime_is_recorded_when_the_game_ends_and_not_before) {
    scratch_copy_released();
    write_overdue("late.gcg");
    g_auto(Finished) run = run_jackdaw_on(ARGS("play", "--resume", "late.gcg"), "hint\npass\n", -1);
    assert_holds(run.output, "for overtime.");
    assert_holds(run.output, "Hint: ");
    g_autofree char *unfinished = scratch_read("late.gcg");
    ck_assert_ptr_null(strstr(unfinished, "(time)"));
    g_auto(Finished) end = run_jackdaw_on(ARGS("play", "--resume", "late.gcg"), "resign\n", -1);
    assert_holds(end.output, "for overtime.");
    g_autofree char *finished = scratch_read("late.gcg");
    assert_holds(finished, "(time) -");
    g_auto(Finished) again = run_jackdaw(ARGS("play", "--resume", "late.gcg"));
    assert_holds(again.output, "Saved as 'late.gcg'");
}
END_TEST

START_TEST(the_prompt_ticks_and_a_pause_hides_the_board) {
    g_auto(Console) console = {0};
    console_start(&console, ARGS(NEW_GAME, "--clock", "99:00"));
    console_await(&console, " > ");
    console_await(&console, "\0337  98:");
    assert_reply(&console, "pause", "The clock is stopped.");
    ck_assert_ptr_null(strstr(console.seen, "Bag "));
    assert_reply(&console, "", "Bag ");
    console_type(&console, CTRL_D);
    ck_assert_int_eq(console_finish(&console), 0);
    ck_assert_int_le(saved_clock("new.gcg").left_ns, (99 * 60 - 1) * NS_PER_SECOND);
}
END_TEST

static const struct {
    Argv flags;
    const char *message;
} refusals[] = {
    {ARGS("--clock", "0:00"), "--clock must be MIN:SEC"},
    {ARGS("--skill", "11"), "--skill"},
    {ARGS("--skill", "1", "--against", "club"), "only one of"},
    {ARGS("--against", "club:Clock=60"), "use --clock"},
};

START_TEST(wrong_flags_are_refused) {
    g_auto(Finished) run = run_jackdaw(JOIN(ARGS("play"), refusals[_i].flags));
    assert_holds(run.errors, refusals[_i].message);
    ck_assert_int_eq(run.status, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, time_is_written_as_on_a_chess_clock);
    tcase_add_test(tests, only_the_mover_is_charged_and_nobody_during_a_pause);
    tcase_add_test(tests, only_a_move_that_is_made_earns_the_increment);
    tcase_add_test(tests, the_sample_resumes_in_its_own_file_with_its_time);
    tcase_add_test(tests, overtime_is_recorded_when_the_game_ends_and_not_before);
    tcase_add_test(tests, the_prompt_ticks_and_a_pause_hides_the_board);
    tcase_add_loop_test(tests, wrong_flags_are_refused, 0, G_N_ELEMENTS(refusals));
}
