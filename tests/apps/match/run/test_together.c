// Games that one referee plays side by side.
#include <signal.h>

#include "game/spelling.h"
#include "match/run/referee.h"
#include "support/program.h"

enum { GAMES = 6, FATAL_GAME = 4 };

static Catalog *catalog;
static Lineup lineup;
static MatchPlan plan;
static atomic_bool stop;

static void load(const char *opponent) {
    signal(SIGPIPE, SIG_IGN);
    catalog = catalog_new();
    lineup = (Lineup){0};
    ck_assert(lineup_add_player(&lineup, "plodder", NULL) &&
              lineup_add_player(&lineup, opponent, NULL) && lineup_load(&lineup, catalog, NULL));
    plan = (MatchPlan){&lineup, {.players = 2, .games = GAMES, .seed = 5}, .jobs = 1};
}

static void unload(void) {
    lineup_clear(&lineup);
    catalog_free(catalog);
}

static const struct {
    const char *player;
    int games_at_once;
} opponents[] = {
    {"greedy", MAX_TABLES},      {"maven", 1},   {"greedy:Endgame=exact", 1},
    {"plodder:MoveTime=100", 1}, {"cmd:cat", 1},
};

START_TEST(only_our_own_quick_untimed_players_play_side_by_side) {
    load(opponents[_i].player);
    ck_assert_int_eq(referee_games_at_once(&plan), opponents[_i].games_at_once);
    plan.in_process = true;
    ck_assert_int_eq(referee_games_at_once(&plan), 1);
}
END_TEST

static void play(Referee *referee, GameResult *results) {
    Fixture fixtures[GAMES];
    for (int i = 0; i < GAMES; i++)
        fixtures[i] = schedule_fixture(&plan.schedule, i + 1);
    ck_assert(referee_play_together(referee, fixtures, GAMES, results));
}

// The engines die of the first rack of one game.
static void play_with_a_crash(GameResult *results) {
    load("plodder");
    g_free(lineup.executable);
    lineup.executable = g_strdup(SOURCE_ROOT "/tests/apps/match/run/holding-engine");
    g_setenv("FATAL_RACK", "none", TRUE);
    g_autoptr(Referee) rehearsal = referee_new(&plan, &stop);
    play(rehearsal, results);
    const Rack *rack = game_racks_before(referee_game(rehearsal, FATAL_GAME), 0);
    g_autofree char *tiles = spell_tiles(lineup.setup.rules.alphabet, rack->tiles, rack->count);
    g_setenv("FATAL_RACK", tiles, TRUE);
    g_autoptr(Referee) referee = referee_new(&plan, &stop);
    play(referee, results);
}

START_TEST(a_crash_forfeits_only_the_game_that_causes_it) {
    GameResult results[GAMES];
    g_unsetenv("ONCE");
    play_with_a_crash(results);
    for (int i = 0; i < GAMES; i++)
        ck_assert_int_eq(results[i].ending, i == FATAL_GAME ? ENDING_FORFEIT : ENDING_SCORELESS);
    ck_assert_int_eq(results[FATAL_GAME].winner, 1);
    assert_holds(results[FATAL_GAME].reason, "exited with status 3");
}
END_TEST

START_TEST(a_crash_that_does_not_recur_still_forfeits_one_game) {
    GameResult results[GAMES];
    g_autofree char *once = scratch_path("crashed");
    g_setenv("ONCE", once, TRUE);
    play_with_a_crash(results);
    int forfeits = 0;
    for (int i = 0; i < GAMES; i++) {
        ck_assert_int_ne(results[i].ending, ENDING_NONE);
        forfeits += results[i].ending == ENDING_FORFEIT;
    }
    ck_assert_int_eq(forfeits, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, unload);
    tcase_add_loop_test(tests, only_our_own_quick_untimed_players_play_side_by_side, 0,
                        G_N_ELEMENTS(opponents));
    tcase_add_test(tests, a_crash_forfeits_only_the_game_that_causes_it);
    tcase_add_test(tests, a_crash_that_does_not_recur_still_forfeits_one_game);
}
