#include <math.h>

#include "match/stats/ratings.h"
#include "match/stats/summary.h"
#include "support/support.h"

static const char *const names[] = {"ann", "bob", "cy", "di"};
static const double true_elo[] = {-20, 120, -150, 50};

static Standings *simulate(const Schedule *schedule, int64_t games, const double elo[],
                           Random *random) {
    Standings *standings = standings_new(schedule, names);
    for (int64_t number = 1; number <= games; number++) {
        GameResult result = {.fixture = schedule_fixture(schedule, number), .ending = ENDING_OUT};
        const int *players = result.fixture.players;
        result.winner =
            random_fraction(random) >= win_rate_of_elo(elo[players[0]] - elo[players[1]]);
        standings_add(standings, &result);
    }
    return standings;
}

START_TEST(intervals_hold_the_true_ratings) {
    enum { TOURNAMENTS = 400 };
    const Schedule schedule = {.players = 4, .games = 100, .paired = true, .gauntlet = _i};
    Random random = random_stream(1, 0);
    int held = 0;
    for (int i = 0; i < TOURNAMENTS; i++) {
        g_autoptr(Standings) standings =
            simulate(&schedule, schedule_length(&schedule), true_elo, &random);
        Ratings ratings[2];
        if (ratings_fit_all(standings, ratings) != 1)
            ck_abort_msg("no ratings");
        for (int player = 0; player < 4; player++)
            held += !estimate_excludes(ratings[0].elo[player], true_elo[player]);
    }
    ck_assert_double_eq_tol(held / (4.0 * TOURNAMENTS), 0.95, 0.02);
}
END_TEST

START_TEST(a_clean_sweep_is_finite_and_the_table_is_best_first) {
    const Schedule schedule = {.players = 3, .games = 1000, .paired = true};
    g_autoptr(Standings) standings =
        simulate(&schedule, 3000, (double[]){0, 9000, -9000}, &(Random){1});
    Ratings ratings[2];
    ck_assert_int_eq(ratings_fit_all(standings, ratings), 1);
    ck_assert_double_eq_tol(ratings[0].elo[0].mean, 0, 1e-3);
    ck_assert(isfinite(ratings[0].elo[1].high) && ratings[0].elo[1].low > 0);
    g_autoptr(GString) text = g_string_new(NULL);
    summary_write_text(text, standings, "");
    ck_assert(
        g_regex_match_simple("Ratings.*\n.*\n  bob .*\n  ann +\\+0 .*\n  cy ", text->str, 0, 0));
}
END_TEST

START_TEST(a_player_who_has_not_played_leaves_no_ratings) {
    const Schedule schedule = {.players = 4, .games = 2, .paired = true};
    g_autoptr(Standings) standings = simulate(&schedule, 4, true_elo, &(Random){1});
    Ratings ratings[2];
    ck_assert_int_eq(ratings_fit_all(standings, ratings), 0);
    g_autoptr(json_t) summary = summary_json(standings);
    json_t *first = json_array_get(json_object_get(summary, "players"), 0);
    ck_assert(json_is_null(json_object_get(first, "rating")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, intervals_hold_the_true_ratings, 0, 2);
    tcase_add_test(tests, a_clean_sweep_is_finite_and_the_table_is_best_first);
    tcase_add_test(tests, a_player_who_has_not_played_leaves_no_ratings);
}
