// Luck and the SPRT in whole matches: stored or judged again, broken up or not, they are the same.
#include "support/trial.h"

#define QUICK STATIC, "plodder", "--in-process", "--games", "4", "--seed", "3"
#define LUCK_REPORT ARGS("report", "results", "--luck", "--json", "--threads", "2")

static const Argv matches[] = {
    ARGS(QUICK),
    ARGS(QUICK, "--openings", "openings", "--bingo-bonus", "35", "--challenge", "double"),
    ARGS(QUICK, "--leaves", "rough", "--no-pairs"),
    ARGS("plodder", MOCK("crash"), "--in-process", "--games", "2", "--seed", "3"),
    ARGS(MOCK("opener"), MOCK("challenge"), "--games", "2", "--seed", "1", "--challenge", "single"),
    ARGS("plodder", MOCK("challenge"), "--games", "2", "--seed", "1", "--challenge", "double"),
    ARGS("plodder", MOCK("challenge"), "--games", "2", "--seed", "1", "--challenge", "triple"),
};

static Trial play(Argv match, Argv more) {
    Trial trial = trial_new();
    write_text(trial.folder, "openings", "8G.HELLO\n" EMPTY_BOARD " AEI/QZ 10/20 0\n");
    run_in(&trial, JOIN(match, more));
    return trial;
}

START_TEST(the_records_give_the_luck_that_the_match_did) {
    g_auto(Trial) live = play(matches[_i], ARGS("--luck", "--jobs", "2"));
    g_auto(Trial) plain = play(matches[_i], ARGS("--jobs", "1"));
    assert_holds(live.out, "\"adjusted_win_rate_ci95\"");
    ck_assert(!strstr(plain.out, "luck"));
    run_command(&plain, LUCK_REPORT);
    assert_same_figures(&plain, &live);
}
END_TEST

START_TEST(luck_is_what_the_adjustment_takes_off) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--luck"));
    g_autoptr(json_t) summary = summary_of(&trial);
    double luck = real_at(summary, "players/0/luck");
    ck_assert_double_ne(luck, 0);
    ck_assert_double_eq(real_at(summary, "players/1/luck"), -luck);
    ck_assert_double_eq_tol(real_at(summary, "pairings/0/adjusted_spread"),
                            real_at(summary, "pairings/0/mean_spread") - luck, 1e-6);
    run_command(&trial, ARGS("report", "results", "--luck", "--html", "page"));
    g_autofree char *page = read_text(trial.folder, "page");
    const char *lucky = luck > 0 ? STATIC " had the tiles" : "plodder had the tiles";
    assert_holds(trial.out, lucky);
    assert_holds(page, lucky);
}
END_TEST

START_TEST(stored_luck_needs_no_records_and_judges_are_never_mixed) {
    g_auto(Trial) live = run(ARGS(QUICK, "--luck"));
    g_auto(Trial) trial = run(ARGS(QUICK, "--luck"));
    replace_in_file(trial.results, "games.jsonl",
                    "(\"game\":2,.*\"luck_points\":)[^}]*(.*\"luck_judge\":\")\\w+",
                    "\\g<1>500\\g<2>ab");
    run_command(&trial, LUCK_REPORT);
    assert_same_figures(&trial, &live);
    run_in(&trial, ARGS(QUICK, "--luck", "--resume"));
    assert_same_figures(&trial, &live);

    replace_in_file(trial.results, "games.jsonl", "(\"luck_judge\":\")\\w+", "\\g<1>ab");
    run_command(&trial, ARGS("report", "results", "--rejudge", "--json"));
    assert_same_figures(&trial, &live);
    write_text(trial.results, "games/000002.gcg", "");
    run_command(&trial, LUCK_REPORT);
    assert_holds(trial.out, "\"luck_judge\": \"00000000000000ab\"");
}
END_TEST

START_TEST(the_network_judges_unless_told_not_to_and_plays_no_part_in_the_games) {
    g_auto(Trial) trial = run(ARGS(QUICK, "--luck"));
    g_auto(Trial) tables = run(ARGS(QUICK, "--luck", "--luck-network", "none"));
    g_autoptr(json_t) with = summary_of(&trial);
    g_autoptr(json_t) without = summary_of(&tables);
    ck_assert(!json_equal(at(with, "luck_judge"), at(without, "luck_judge")));
    run_command(&trial, ARGS("report", "results", "--luck-network", "none", "--json"));
    assert_same_figures(&trial, &tables);
}
END_TEST

START_TEST(a_match_that_was_begun_without_luck_resumes_with_it) {
    g_auto(Trial) live = run(ARGS(QUICK, "--luck"));
    g_auto(Trial) trial = run(ARGS(QUICK));
    replace_in_file(trial.results, "games.jsonl", "{\"game\":[23],.*\n", "");
    run_in(&trial, ARGS(QUICK, "--luck", "--resume"));
    assert_same_figures(&trial, &live);
}
END_TEST

// Filling in the tiles would count the ones played as drawn, and the rest as chance.
static const char *const gaps[][3] = {
    {"(\n>plodder: )\\S+ ", "\\1", "its racks are incomplete"},
    {"AHILPRT", "AHLPR", "its racks are incomplete"},
    {"(\n>.*){3}\n$", "\n", "it does not have the"},
};

START_TEST(a_record_with_a_gap_is_refused) {
    g_auto(Trial) trial = run(ARGS(QUICK));
    replace_in_file(trial.results, "games/000003.gcg", gaps[_i][0], gaps[_i][1]);
    run_command(&trial, LUCK_REPORT);
    assert_refused(&trial, gaps[_i][2]);
    assert_holds(trial.err, "games/000003.gcg");
}
END_TEST

#define LOPSIDED \
    STATIC, MOCK("pass"), "--in-process", "--seed", "3", "--sprt", "0,400,0.05,0.1", "--resume"

START_TEST(an_sprt_stops_at_the_same_game_however_it_is_played) {
    Argv match = _i ? ARGS(LOPSIDED, "--luck") : ARGS(LOPSIDED);
    g_auto(Trial) alone = run(JOIN(match, ARGS("--jobs", "1")));
    g_autoptr(json_t) summary = summary_of(&alone);
    assert_text(summary, "sprt/verdict", "H1");
    ck_assert_double_lt(real_at(summary, "games"), 100);
    ck_assert_double_eq_tol(real_at(summary, "sprt/lower"), -2.2513, 1e-4);
    ck_assert_double_eq_tol(real_at(summary, "sprt/upper"), 2.8904, 1e-4);

    g_auto(Trial) trial = run(JOIN(match, ARGS("--jobs", "3", "--games", "4")));
    assert_holds(trial.out, "\"verdict\": null");
    run_in(&trial, JOIN(match, ARGS("--jobs", "3")));
    assert_same_figures(&trial, &alone);
    run_command(&trial, ARGS("report", "results", "--json"));
    assert_same_figures(&trial, &alone);
    ck_assert_str_eq(trial.err, "");
    run_in(&trial, _i ? ARGS(LOPSIDED) : ARGS(LOPSIDED, "--luck"));
    assert_refused(&trial, "sprt.luck_judge is");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_records_give_the_luck_that_the_match_did, 0,
                        G_N_ELEMENTS(matches));
    tcase_add_test(tests, luck_is_what_the_adjustment_takes_off);
    tcase_add_test(tests, stored_luck_needs_no_records_and_judges_are_never_mixed);
    tcase_add_test(tests, the_network_judges_unless_told_not_to_and_plays_no_part_in_the_games);
    tcase_add_test(tests, a_match_that_was_begun_without_luck_resumes_with_it);
    tcase_add_loop_test(tests, a_record_with_a_gap_is_refused, 0, G_N_ELEMENTS(gaps));
    tcase_add_loop_test(tests, an_sprt_stops_at_the_same_game_however_it_is_played, 0, 2);
}
