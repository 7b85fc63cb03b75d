// Each player's own limits and handshake, and what lateness costs. A mock is late by sleeping, so a
// busy machine can only make it later.
#include "support/trial.h"

#define ONE_PAIR "--games", "2", "--jobs", "1", "--seed", "1", "--scoreless-turns", "2"

static guint count_in_log(const Trial *trial, const char *part) {
    g_autofree char *log = read_text(trial->folder, "log");
    g_auto(GStrv) parts = g_strsplit(log, part, -1);
    return g_strv_length(parts) - 1;
}

START_TEST(a_players_own_limit_wins_and_is_no_option) {
    g_auto(Trial) trial =
        run(ARGS(MOCK_WITH(",MoveTime=7000", "pass"), MOCK_WITH(",clock=90.5+0.25", "pass"),
                 ONE_PAIR, "--iterations", "5"));
    ck_assert_uint_eq(count_in_log(&trial, " go movetime 7000\n"), 2);
    ck_assert_uint_eq(count_in_log(&trial, " go 1time 90500 2time 90500 1inc 250 2inc 250\n"), 2);
    ck_assert_uint_eq(count_in_log(&trial, " go "), 4);
    ck_assert_uint_eq(count_in_log(&trial, "setoption"), count_in_log(&trial, "ChallengeRule"));
}
END_TEST

START_TEST(two_clocks_follow_their_players_from_seat_to_seat) {
    g_auto(Trial) trial =
        run(ARGS(MOCK_WITH(",Clock=30", "pass"), MOCK("pass"), ONE_PAIR, "--clock", "1:00+1"));
    ck_assert_uint_eq(count_in_log(&trial, " go 1time 30000 2time 60000 1inc 0 2inc 1000\n"), 1);
    ck_assert_uint_eq(count_in_log(&trial, " go 1time 60000 2time 30000 1inc 1000 2inc 0\n"), 1);
}
END_TEST

START_TEST(a_built_in_player_has_its_own_clock_in_process_too) {
    g_auto(Trial) trial = run(ARGS("plodder:Clock=600", "plodder", ONE_PAIR, "--in-process"));
    g_autoptr(json_t) games = read_games(trial.results);
    assert_text(games, "0/players/0/name", "plodder:Clock=600");
    ck_assert_double_gt(real_at(games, "1/players/1/time_left_ms"), 0);
    ck_assert(json_is_null(at(games, "1/players/0/time_left_ms")));
    run_command(&trial, ARGS("--player", "plodder:Clock=600"));
    assert_holds(trial.err, "are for a referee");
}
END_TEST

START_TEST(overruns_are_counted_and_reported) {
    g_auto(Trial) trial =
        run(ARGS(MOCK_WITH(",MoveTime=20", "tardy"), MOCK("pass"), ONE_PAIR, "--margin", "60000"));
    g_autoptr(json_t) summary = summary_of(&trial);
    assert_number(summary, "players/0/forfeits", 0);
    assert_number(summary, "players/0/overruns", 2);
    ck_assert_double_ge(real_at(summary, "players/0/worst_overrun_ms"), 80);
    ck_assert(json_is_null(at(summary, "players/1/overruns")));
    run_command(&trial, ARGS("report", "results", "--html", "page"));
    ck_assert(
        g_regex_match_simple("\nmoves over time +2 +-\n  at worst by +\\d+ ms", trial.out, 0, 0));
    g_autofree char *page = read_text(trial.folder, "page");
    assert_holds(page, "Moves over time by mock-engine: 2,");
}
END_TEST

static const struct {
    Argv arguments;
    const char *fault; // NULL for none
    int penalty;
} lateness[] = {
    {ARGS(MOCK_WITH(",MoveTime=20", "tardy"), "--margin", "70"), "hang", 0},
    {ARGS(MOCK_WITH(",Clock=0.05", "tardy")), NULL, 10},
    {ARGS(MOCK_WITH(",Clock=0.05", "tardy"), "--margin", "0"), "hang", 0},
    {ARGS(MOCK_WITH(",Clock=0.09", "tardy"), "--overtime", "loss"), "time", 0},
    {ARGS(MOCK_WITH(",Clock=0.05", "hang"), "--overtime", "loss"), "time", 0},
    {ARGS(MOCK_WITH(",Clock=0.05", "tardy"), "--overtime", "loss", "--margin", "60000"), NULL, 0},
};

START_TEST(lateness_costs_what_the_flags_say) {
    g_auto(Trial) trial = run(JOIN(lateness[_i].arguments, ARGS(MOCK("pass"), ONE_PAIR)));
    g_autoptr(json_t) games = read_games(trial.results);
    const json_t *fault = json_object_get(at(games, "0/forfeit"), "fault");
    ck_assert_pstr_eq(json_string_value(fault), lateness[_i].fault);
    assert_number(games, "0/players/0/overtime_penalty", lateness[_i].penalty);
    run_command(&trial, ARGS("report", "results"));
    ck_assert_str_eq(trial.err, "");
}
END_TEST

// A program has a process for each seat.
START_TEST(ucgi_is_tried_once_or_never_on_an_engine_that_speaks_siu) {
    g_auto(Trial) trial =
        run(ARGS(_i ? MOCK_WITH(",Handshake=siu", "siu") : MOCK("siu"), "plodder", ONE_PAIR));
    ck_assert_uint_eq(count_in_log(&trial, " ucgi\n"), _i ? 0 : 1);
    ck_assert_uint_eq(count_in_log(&trial, " siu\n"), 2);
    ck_assert_uint_eq(count_in_log(&trial, "Handshake"), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_players_own_limit_wins_and_is_no_option);
    tcase_add_test(tests, two_clocks_follow_their_players_from_seat_to_seat);
    tcase_add_test(tests, a_built_in_player_has_its_own_clock_in_process_too);
    tcase_add_test(tests, overruns_are_counted_and_reported);
    tcase_add_loop_test(tests, lateness_costs_what_the_flags_say, 0, G_N_ELEMENTS(lateness));
    tcase_add_loop_test(tests, ucgi_is_tried_once_or_never_on_an_engine_that_speaks_siu, 0, 2);
}
