// The page, the plots and the quality of moves, from results of real matches.
#include <glib/gstdio.h>
#include <math.h>

#include "match/store/archive.h"
#include "report/page.h"
#include "report/quality.h"
#include "support/program.h"
#include "support/support.h"

#define HOSTILE "<script>\"&amp;"

// Leaves the match in `results`.
static void play_match(Argv arguments) {
    Argv start = ARGS("match", "--in-process", "--seed", "1", "--jobs", "1", "--out", "results",
                      "greedy:Endgame=static");
    g_auto(Finished) match = run_jackdaw(JOIN(start, arguments));
    ck_assert_msg(match.status == 0, "%s", match.errors);
}

// The page is written so that it is XML too, which makes stray markup an error.
static void assert_well_formed(const char *text) {
    const GMarkupParser parser = {0};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_markup_parse_context_parse(context, text, -1, &error) ||
        !g_markup_parse_context_end_parse(context, &error))
        ck_abort_msg("%s", error->message);
    ck_assert(
        !g_regex_match_simple("<script|src=|href=|(?<![a-km-z])(nan|inf)(?![a-z])", text, 0, 0));
}

static const Argv opponents[] = {
    ARGS(("plodder:Name=" HOSTILE), "--games", "6"),
    ARGS("plodder", ("plodder:Name=" HOSTILE), "--games", "2", "--no-pairs"),
};

START_TEST(the_page_stands_alone_and_names_stay_text) {
    play_match(opponents[_i]);
    g_auto(Finished) report =
        run_jackdaw(ARGS("report", "results", "--html", "a.html", "--plot", "a.svg"));
    ck_assert_int_eq(report.status, 0);
    g_autofree char *page = scratch_read("a.html");
    g_autofree char *plot = scratch_read("a.svg");
    assert_well_formed(page);
    assert_well_formed(plot);
    assert_holds(plot, "&lt;script&gt;&quot;&amp;amp;");
    assert_holds(page, plot);
    assert_holds(page, "Best moves");
}
END_TEST

START_TEST(a_match_without_games_still_has_a_page) {
    play_match(ARGS("plodder", "--games", "2"));
    scratch_write("results/games.jsonl", "");
    g_auto(Finished) report = run_jackdaw(
        ARGS("report", "results", "--html", "a.html", "--plot", "a.svg", "--judge", "1"));
    ck_assert_int_eq(report.status, 0);
    g_autofree char *page = scratch_read("a.html");
    g_autofree char *plot = scratch_read("a.svg");
    assert_well_formed(page);
    assert_well_formed(plot);
    assert_holds(page, "is unfinished");
}
END_TEST

// The first player scores the game's number, so wins from game 501 on, and is left with QUU.
static SavedGame made_up_game(const Schedule *schedule, int number) {
    SavedGame game = {.result = {schedule_fixture(schedule, number), .ending = ENDING_OUT}};
    int seat = game.result.fixture.players[0];
    game.result.winner = number > 500 ? seat : !seat;
    game.result.seats[seat] = (SeatResult){.score = number, .bingos = number % 10};
    game.tiles_left[seat] = "QUU";
    game.tiles_left[!seat] = number % 2 ? "[CH]Ñ" : "";
    return game;
}

START_TEST(the_statistics_count_every_game) {
    const Manifest manifest = {.schedule = {2, 2000, .paired = true}, .names = {"a", "b"}};
    g_autoptr(ReportStats) stats = report_stats_new(&manifest);
    for (int number = 1; number <= 2000; number++) {
        SavedGame game = made_up_game(&manifest.schedule, number);
        report_stats_add(stats, &game);
    }
    const PlayerStats *first = &stats->players[0];
    ck_assert_int_eq(first->scores[1], SCORE_BIN_WIDTH);
    ck_assert_int_eq(first->bingos[BINGO_BINS - 1], 800);
    ck_assert_int_eq(stats->tile_count, 4);
    ck_assert_str_eq(stats->tiles[1], "U");
    ck_assert_int_eq(first->stuck_with[1], 2000);
    ck_assert_int_eq(stats->players[1].stuck, 1000);
    ck_assert_int_eq(stats->games.best[0].game, 2000);
    ck_assert_int_eq(stats->games.best[MAX_HIGHLIGHTS - 1].game, 2001 - MAX_HIGHLIGHTS);
    ck_assert_int_eq(stats->checkpoints * stats->stride, 2000);
    for (int i = 0; i < stats->checkpoints; i++) {
        double games = (double)((i + 1) * stats->stride);
        ck_assert_double_eq_tol(first->win_rates[i].mean, fmax(0, games - 500) / games, 1e-9);
    }
}
END_TEST

static void offer(void *sample, const SavedGame *game) {
    move_sample_offer(sample, game);
}

static Quality *judge_lightly(int threads) {
    g_autofree char *results = scratch_path("results");
    g_autoptr(Archive) archive = archive_open((char *[]){results, NULL}, NULL);
    g_autoptr(MoveSample) sample = move_sample_new(&archive_manifest(archive)->schedule, 8);
    standings_free(archive_read(archive, offer, sample, NULL));
    g_autoptr(GArray) list = move_sample_list(sample);
    g_autoptr(JudgePool) judges = judge_pool_new(threads, NULL, NULL);
    return quality_measure(list, standard_setup(),
                           &(JudgeLimits){1, 3, 8, .measuring_iterations = 8}, judges, NULL);
}

START_TEST(quality_does_not_depend_on_threads) {
    play_match(ARGS("plodder", "--games", "4"));
    g_autofree Quality *alone = judge_lightly(1);
    g_autofree Quality *shared = judge_lightly(3);
    ck_assert_int_eq(losses_moves(&alone->losses[1][PHASE_ALL]), 8);
    ck_assert_mem_eq(alone, shared, sizeof *alone);
}
END_TEST

START_TEST(quality_reaches_the_json_and_the_page) {
    play_match(ARGS("plodder", "--games", "2"));
    g_auto(Finished) report =
        run_jackdaw(ARGS("report", "results", "--judge", "1", "--json", "--html", "a.html"));
    g_autoptr(json_t) summary = json_loads(report.output, 0, NULL);
    int moves = 0;
    double points = NAN;
    ck_assert_int_eq(json_unpack(summary, "{s[{s{si sF s[nn]}}]}", "players", "quality", "moves",
                                 &moves, "points_lost", &points, "win_chance_lost_ci95"),
                     0);
    ck_assert_int_eq(moves, 1);
    g_autofree char *page = scratch_read("a.html");
    g_autofree char *cell = g_strdup_printf("<td>%.2f</td>", points);
    assert_well_formed(page);
    assert_holds(page, cell);
}
END_TEST

static void assert_refused(Argv flags, int status, const char *cause) {
    g_auto(Finished) report = run_jackdaw(JOIN(ARGS("report", "results"), flags));
    ck_assert_int_eq(report.status, status);
    assert_holds(report.errors, cause);
}

START_TEST(bad_input_gets_a_clear_error) {
    play_match(ARGS("plodder", "--games", "2"));
    assert_refused(ARGS("--judge", "0"), 2, "--judge");
    assert_refused(ARGS("--html", "nowhere/a.html"), 1, "nowhere/a.html");
    scratch_write("few.txt", "CAT\nDOG\n");
    assert_refused(ARGS("--judge", "1", "--lexicon", "few.txt"), 1, "has other words");
    scratch_write("results/games/000002.gcg", "");
    assert_refused(ARGS("--judge", "100"), 1, "000002.gcg, it is not a GCG record");
    g_autofree char *record = scratch_path("results/games/000002.gcg");
    g_remove(record);
    assert_refused(ARGS("--judge", "100"), 1, "000002.gcg");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_page_stands_alone_and_names_stay_text, 0,
                        G_N_ELEMENTS(opponents));
    tcase_add_test(tests, a_match_without_games_still_has_a_page);
    tcase_add_test(tests, the_statistics_count_every_game);
    tcase_add_test(tests, quality_does_not_depend_on_threads);
    tcase_add_test(tests, quality_reaches_the_json_and_the_page);
    tcase_add_test(tests, bad_input_gets_a_clear_error);
}
