#include <math.h>

#include "match/stats/summary.h"
#include "support/support.h"

static const char *const names[] = {"ann", "bob"};
static const Schedule three_pairs = {.players = 2, .games = 6, .paired = true, .seed = 9};

// Ann's spreads. Bob always scores 400, and the pairs' means are 10, 20 and 60.
static const int spreads[] = {50, -30, 40, 0, 100, 20};

static GameResult result_of(const Schedule *schedule, int number) {
    int spread = spreads[number - 1];
    GameResult result = {.fixture = schedule_fixture(schedule, number), .ending = ENDING_OUT};
    int ann = result.fixture.players[1] == 0;
    result.winner = spread == 0 ? NO_SEAT : spread > 0 ? ann : !ann;
    result.seats[ann] = (SeatResult){.score = 400 + spread,
                                     .moves = 10,
                                     .bingos = 2,
                                     .best_move_score = 70 + number,
                                     .time_us = 300000,
                                     .memory = {10240 + 1024 * number, 2048}};
    result.seats[!ann] = (SeatResult){.score = 400,
                                      .moves = 10,
                                      .bingos = 1,
                                      .best_move_score = 60,
                                      .time_us = 120,
                                      .memory = {5120, 512}};
    return result;
}

static Standings *standings_of(const Schedule *schedule, const char *order) {
    Standings *standings = standings_new(schedule, names);
    for (; *order; order++) {
        GameResult result = result_of(schedule, *order - '0');
        standings_add(standings, &result);
    }
    return standings;
}

static void assert_estimate(Estimate found, double mean, double low, double high) {
    ck_assert_double_eq_tol(found.mean, mean, 1e-4);
    ck_assert_double_eq_tol(found.low, low, 1e-4);
    ck_assert_double_eq_tol(found.high, high, 1e-4);
}

static void assert_spread(const Standings *standings, int player, double mean, double margin) {
    assert_estimate(sample_mean(&standings->players[player].record.spread), mean, mean - margin,
                    mean + margin);
}

START_TEST(the_pair_is_the_unit_of_an_interval) {
    g_autoptr(Standings) standings = standings_of(&three_pairs, "123456");
    // The variance of 10, 20 and 60 is 700, and t is 4.3027 for two degrees of freedom.
    assert_spread(standings, 0, 30, 4.3027 * sqrt(700.0 / 3));
    assert_spread(standings, 1, -30, 4.3027 * sqrt(700.0 / 3));
    // With the imagined pairs the rates are 0.5, 0.75, 1, 1 and 0: mean 0.65, variance 0.175.
    assert_estimate(sample_win_rate(&standings->players[0].record.half_points, true), 0.75,
                    0.65 - 2.7764 * sqrt(0.175 / 5), 1);
    ck_assert_uint_eq(g_hash_table_size(standings->awaiting_twin), 0);
}
END_TEST

START_TEST(without_pairs_the_game_is_the_unit) {
    Schedule unpaired = {.players = 2, .games = 6};
    g_autoptr(Standings) standings = standings_of(&unpaired, "123456");
    assert_spread(standings, 0, 30, 2.5706 * sqrt(2000.0 / 6));
}
END_TEST

START_TEST(a_long_match_has_the_usual_interval) {
    Sample sample = {0};
    for (int game = 0; game < 96; game++)
        sample_add(&sample, game < 58 ? HALF_POINTS_PER_WIN : 0);
    // 60 of 100 with the imagined games; t is 1.9842 for 99 degrees of freedom.
    double margin = 1.9842 * sqrt(0.6 * 0.4 / 99);
    Estimate rate = sample_win_rate(&sample, false);
    assert_estimate(rate, 58.0 / 96, 0.6 - margin, 0.6 + margin);
    ck_assert(estimate_excludes(rate, 0.5));
}
END_TEST

START_TEST(elo_follows_from_the_win_rate) {
    // Odds of ten to one are 400 points.
    assert_estimate(estimate_elo((Estimate){0.5, 1.0 / 11, 100.0 / 101}), 0, -400, 800);
    Estimate sweep = estimate_elo((Estimate){1, 0, 1});
    ck_assert(sweep.mean == INFINITY && sweep.low == -INFINITY);
}
END_TEST

START_TEST(one_pair_settles_nothing) {
    g_autoptr(Standings) standings = standings_of(&three_pairs, "56");
    const Record *record = &standings->players[0].record;
    ck_assert(!estimate_excludes(sample_win_rate(&record->half_points, true), 0.5));
    ck_assert(!estimate_excludes(sample_mean(&record->spread), 0));
}
END_TEST

START_TEST(a_forfeit_is_a_loss_and_stays_out_of_the_scores) {
    g_autoptr(Standings) standings = standings_of(&three_pairs, "12346");
    GameResult forfeit = result_of(&three_pairs, 5);
    forfeit.ending = ENDING_FORFEIT;
    forfeit.winner = 1;
    standings_add(standings, &forfeit);
    const Standing *ann = &standings->players[0];
    ck_assert_int_eq(ann->forfeits, 1);
    ck_assert_int_eq(ann->record.losses, 2);
    ck_assert_int_eq(standings->players[1].forfeits, 0);
    ck_assert_int_eq(standings->players[1].record.wins, 2);
    ck_assert_int_eq(ann->high_score, 450);
    ck_assert_double_eq_tol(standing_per_game(ann, ann->score), 416, 1e-9);
    // Totals of 20, 40 and 20 in 2, 2 and 1 games stray from 16 a game by -12, 8 and 4.
    assert_spread(standings, 0, 16, 4.3027 * sqrt(224.0 * 3 / 2) / 5);
}
END_TEST

// Ann crashes in the games in which she is lucky. Her luck sums to nothing, and so moves no mean.
START_TEST(the_luck_of_a_forfeited_game_is_taken_off_too) {
    Schedule judged = three_pairs;
    judged.luck_judge = 1;
    g_autoptr(Standings) standings = standings_new(&judged, names);
    for (int number = 1; number <= 6; number++) {
        GameResult result = result_of(&judged, number);
        int ann = result.fixture.players[1] == 0;
        result.seats[ann].luck = number == 5 ? (SeatLuck){2500, 500} : (SeatLuck){-500, -100};
        result.ending = number == 5 ? ENDING_FORFEIT : ENDING_OUT;
        result.winner = number == 5 ? !ann : result.winner;
        standings_add(standings, &result);
    }
    Findings plain = record_findings(&standings->players[0].record, &judged, RESULTS_PLAIN);
    Findings adjusted = record_findings(&standings->players[0].record, &judged, RESULTS_ADJUSTED);
    ck_assert_double_eq_tol(adjusted.win_rate.mean, plain.win_rate.mean, 1e-9);
    // Totals of 40, 60 and -20 in 2, 2 and 1 games stray from 16 a game by 8, 28 and -36.
    double margin = 4.3027 * sqrt(2144.0 * 3 / 2) / 5;
    assert_estimate(adjusted.spread, plain.spread.mean, 16 - margin, 16 + margin);
}
END_TEST

START_TEST(an_adjusted_rate_is_never_certain_or_beyond_all) {
    Sample sample = {0};
    for (int game = 0; game < 10; game++)
        sample_add(&sample, 110);
    Estimate rate = sample_adjusted_win_rate(&sample, 100);
    ck_assert(rate.mean == 1 && rate.high == 1 && rate.low < 0.99);
}
END_TEST

START_TEST(the_order_of_the_games_changes_nothing) {
    g_autoptr(Standings) in_order = standings_of(&three_pairs, "123456");
    g_autoptr(Standings) shuffled = standings_of(&three_pairs, "641532");
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    summary_write_json(first, in_order);
    summary_write_json(second, shuffled);
    ck_assert_str_eq(first->str, second->str);
}
END_TEST

START_TEST(the_summary_says_who_won_and_how_surely) {
    g_autoptr(Standings) standings = standings_of(&three_pairs, "123456");
    g_autoptr(GString) text = g_string_new(NULL);
    summary_write_text(text, standings, "some-words");
    ck_assert_str_eq(text->str,
                     "6 games in pairs, seed 9, some-words\n"
                     "\n"
                     "                        ann       bob\n"
                     "won-lost-tied         4-1-1     1-4-1\n"
                     "mean score            430.0     400.0\n"
                     "best game               500       400\n"
                     "best move                76        60\n"
                     "bingos per game        2.00      1.00\n"
                     "ms per move            30.0     0.012\n"
                     "peak memory         16.0 MB    5.0 MB\n"
                     "private memory       2.0 MB    0.5 MB\n"
                     "\n"
                     "ann beat bob, 4-1-1\n"
                     "  win rate      75.0%   95% interval 13.1% to 100.0%     inconclusive\n"
                     "  Elo            +191   95% interval -329 to +inf        inconclusive\n"
                     "  mean spread   +30.0   95% interval -35.7 to +95.7      inconclusive\n");
}
END_TEST

START_TEST(a_round_robin_gives_every_pairing_both_seats_and_its_own_bags) {
    enum { PLAYERS = 5 };
    Schedule schedule = {.players = PLAYERS, .games = 4, .paired = _i, .seed = 3};
    int starts[PLAYERS][PLAYERS] = {{0}};
    uint64_t last_bag = 0;
    ck_assert_int_eq(schedule_length(&schedule), 40);
    for (int number = 1; number <= 40; number++) {
        Fixture fixture = schedule_fixture(&schedule, number);
        uint64_t bag = schedule_bag_seed(&schedule, &fixture);
        ck_assert_int_eq(bag == last_bag, schedule.paired && number % 2 == 0);
        last_bag = bag;
        starts[fixture.players[0]][fixture.players[1]]++;
    }
    for (int first = 0; first < PLAYERS; first++)
        for (int second = 0; second < PLAYERS; second++)
            ck_assert_int_eq(starts[first][second], first == second ? 0 : 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_pair_is_the_unit_of_an_interval);
    tcase_add_test(tests, without_pairs_the_game_is_the_unit);
    tcase_add_test(tests, a_long_match_has_the_usual_interval);
    tcase_add_test(tests, elo_follows_from_the_win_rate);
    tcase_add_test(tests, one_pair_settles_nothing);
    tcase_add_test(tests, a_forfeit_is_a_loss_and_stays_out_of_the_scores);
    tcase_add_test(tests, the_luck_of_a_forfeited_game_is_taken_off_too);
    tcase_add_test(tests, an_adjusted_rate_is_never_certain_or_beyond_all);
    tcase_add_test(tests, the_order_of_the_games_changes_nothing);
    tcase_add_test(tests, the_summary_says_who_won_and_how_surely);
    tcase_add_loop_test(tests, a_round_robin_gives_every_pairing_both_seats_and_its_own_bags, 0, 2);
}
