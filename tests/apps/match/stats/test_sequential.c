// Stopping early, tried on simulated matches.
#include <stdio.h>

#include "match/stats/standings.h"
#include "support/support.h"

enum { MATCHES = 500, MOST_GAMES = 2000, FIRST_MOVE_PERCENT = 5 };

static const char *const names[] = {"ann", "bob", "cy"};

// Player 0 wins `percent` of its games, and the others are equal. The first to move has an edge.
static GameResult simulate_game(const Schedule *schedule, int64_t number, int percent,
                                Random *random) {
    GameResult result = {.fixture = schedule_fixture(schedule, number), .ending = ENDING_OUT};
    const int *players = result.fixture.players;
    int chance = players[0] == 0 ? percent : players[1] == 0 ? 100 - percent : 50;
    result.winner = random_below(random, 100) < chance + FIRST_MOVE_PERCENT ? 0 : 1;
    return result;
}

typedef struct {
    int decided;
    int64_t games; // of the decided matches
    int missed;    // matches whose last interval left out the true rate
    int fooled;    // matches in which the usual interval left out 50% after some pair
} Experiment;

static void simulate_match(const Schedule *schedule, int percent, Random *random,
                           Experiment *experiment) {
    g_autoptr(Standings) standings = standings_new(schedule, names);
    const Record *record = &standings->players[0].against[1];
    bool decided = false;
    bool fooled = false;
    for (int64_t number = 1; !decided && number <= schedule_length(schedule); number++) {
        GameResult result = simulate_game(schedule, number, percent, random);
        standings_add(standings, &result);
        decided = standings_are_decided(standings);
        fooled |= number % 2 == 0 &&
                  estimate_excludes(sample_win_rate(&record->half_points, schedule->paired), 0.5);
    }
    Estimate rate = record_win_rate(record, schedule);
    ck_assert_int_eq(estimate_excludes(rate, 0.5), decided);
    experiment->decided += decided;
    experiment->games += decided ? standings->games : 0;
    experiment->missed += estimate_excludes(rate, percent / 100.0);
    experiment->fooled += fooled;
}

static Experiment simulate(int percent, bool paired) {
    Schedule schedule = {2, MOST_GAMES, paired, .until_decided = true};
    Random random = random_stream(1, (uint64_t)percent);
    Experiment experiment = {0};
    for (int match = 0; match < MATCHES; match++)
        simulate_match(&schedule, percent, &random, &experiment);
    printf("%d%% %s: %d of %d decided, in %d games on average; the usual interval decides %d\n",
           percent, paired ? "in pairs" : "unpaired", experiment.decided, MATCHES,
           (int)(experiment.games / MAX(1, experiment.decided)), experiment.fooled);
    fflush(stdout);
    return experiment;
}

START_TEST(equal_players_are_told_apart_at_most_once_in_twenty) {
    Experiment experiment = simulate(50, _i);
    ck_assert_int_le(experiment.decided, MATCHES / 20);
    ck_assert_int_gt(experiment.fooled, MATCHES / 5);
}
END_TEST

START_TEST(a_better_player_is_found_early_and_the_interval_holds) {
    Experiment experiment = simulate(_i ? 60 : 40, true);
    ck_assert_int_ge(experiment.decided, MATCHES * 99 / 100);
    ck_assert_int_lt(experiment.games / experiment.decided, MOST_GAMES / 4);
    ck_assert_int_le(experiment.missed, MATCHES / 20);
}
END_TEST

START_TEST(every_pairing_must_be_decided) {
    Schedule schedule = {3, 200, true, .gauntlet = _i, .until_decided = true};
    g_autoptr(Standings) standings = standings_new(&schedule, names);
    Random random = random_stream(1, 0);
    for (int64_t number = 1; number <= schedule_length(&schedule); number++) {
        GameResult result = simulate_game(&schedule, number, 90, &random);
        standings_add(standings, &result);
    }
    // Only in the round robin do the two equal players meet.
    ck_assert_int_eq(standings_are_decided(standings), schedule.gauntlet);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, equal_players_are_told_apart_at_most_once_in_twenty, 0, 2);
    tcase_add_loop_test(tests, a_better_player_is_found_early_and_the_interval_holds, 0, 2);
    tcase_add_loop_test(tests, every_pairing_must_be_decided, 0, 2);
}
