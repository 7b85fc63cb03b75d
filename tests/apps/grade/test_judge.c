// The judge of single moves, and the sample that it is given.
#include "grade/turn.h"
#include "report/move_sample.h"
#include "support/thinking.h"

static Grade grade_of(const View *view, const char *move, const JudgeLimits *limits,
                      uint64_t seed) {
    Player *judge = player_new();
    Turn turn = turn_of(view, move);
    Grade grade = judge_move(judge, &standard_setup()->knowledge, view, &turn.move, limits, seed);
    player_free(judge);
    return grade;
}

START_TEST(passing_up_a_bingo_is_a_heavy_loss) {
    View view = view_of(EMPTY_BOARD " ACEINRT/ 0/0 0");
    Grade grade =
        grade_of(&view, "8G.CAT", &(JudgeLimits){2, 3, 50, .measuring_iterations = 100}, 1);
    ck_assert(!grade.was_best);
    ck_assert_double_gt(grade.points_lost, 30);
    ck_assert_double_gt(grade.win_chance_lost, 0.05);
}
END_TEST

// On the deals that chose it, the winner of a noisy search could never be behind on both counts.
START_TEST(the_luck_of_the_chosen_move_is_no_loss) {
    View view = view_of(EMPTY_BOARD " ACEINRT/ 0/0 0");
    int gains = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Grade grade =
            grade_of(&view, "8D.CERTAIN", &(JudgeLimits){2, 8, 4, .measuring_iterations = 4}, seed);
        gains += grade.points_lost < 0 && grade.win_chance_lost < 0;
    }
    ck_assert_int_ge(gains, 3);
}
END_TEST

// A search with zeroed parameters still answers, but drops candidates and values endgames
// otherwise.
START_TEST(a_simulated_grade_is_that_of_the_default_parameters) {
    View view = view_of(EMPTY_BOARD " AEGIOUW/ 0/0 0");
    Grade grade =
        grade_of(&view, "8G.WAGE", &(JudgeLimits){2, 8, 40, .measuring_iterations = 40}, 1);
    g_autofree char *best = text_of_move(&view, &grade.best);
    g_autofree char *found =
        g_strdup_printf("%s %.2f %.4f", best, grade.points_lost, grade.win_chance_lost);
    ck_assert_str_eq(found, "8E.EUOI -3.90 -0.0181");
}
END_TEST

static void note_spread(void *spread, const EndgameLine *lines, int count) {
    ck_assert_int_ge(count, 1);
    *(int *)spread = lines[0].spread;
}

// By way of the other player's best, which owes nothing to searching a list of named moves.
static int value_of_passing(View view) {
    int reply = 0;
    apply_moves(&view, "pass");
    Request request = {MODE_ENDGAME, .threads = 1, .endgame_hash_mb = 1,
                       .reporter = {&reply, .endgame = note_spread}};
    Player *player = player_new();
    player_think(player, &standard_setup()->knowledge, &view, &request);
    player_free(player);
    return -reply;
}

START_TEST(an_endgame_loss_is_exact) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    char **row = rows->pdata[_i];
    View view = view_of(row[0]);
    int lost = (int)g_ascii_strtoll(row[1], NULL, 10) - value_of_passing(view);
    Grade grade = grade_of(&view, "pass", &DEFAULT_JUDGE_LIMITS, 1);
    ck_assert_double_eq(grade.points_lost, lost);
    ck_assert(grade.was_best == (lost == 0));
}
END_TEST

// By dealing each tile that the bag could hold, and solving what the move leaves.
static double chance_by_solving(const View *view, const Move *move) {
    TileCounts unseen = view_unseen(view);
    Tile tiles[MAX_TILES];
    int count = counts_list(&unseen, tiles);
    double wins = 0;
    for (int drawn = 0; drawn < count; drawn++) {
        View after = *view;
        view_apply(&after, &(Turn){.move = *move});
        rack_add(&after.position.racks[view->position.mover], tiles[drawn]);
        position_deduce_racks(&after.rules, &after.position);
        const EndgameLine *line = &think(&after, request_of("champion", MODE_ENDGAME))->endgame[0];
        wins += win_chance_at_end(-position_spread(&after.position) - line->spread);
    }
    return wins / CERTAIN / count;
}

// With too small a budget to find the best move by, the one played is still proven.
START_TEST(a_move_that_empties_the_bag_gets_its_proven_chance) {
    View view = view_of("3DISPONeS3W/2WO9MO/2AG9IT/2kEEL7K1/2E1XU2P1L2E1/2N2ZABAIONES1/2E3U1V1A4/"
                        "2D2UTU2TERCE/5HORI1H3N/8FAE3G/10S2QI/7JOTTY2N/5GLOB5E/7TAV4R/3CRENA6Y "
                        "AADFILR/ 402/423 0");
    Move played = turn_of(&view, "L2.FRIANDE").move;
    JudgeLimits limits = DEFAULT_JUDGE_LIMITS;
    limits.preendgame_nodes = 4000;
    Grade grade = grade_of(&view, "L2.FRIANDE", &limits, 1);
    ck_assert(grade.method == METHOD_PREENDGAME && grade.win_chance_is_proven && !grade.is_exact);
    ck_assert(grade.win_chance > 0 && grade.win_chance < 1);
    ck_assert_double_eq(grade.win_chance, chance_by_solving(&view, &played));
}
END_TEST

START_TEST(only_a_loss_beyond_the_noise_is_a_mistake) {
    View view = view_of(EMPTY_BOARD " ACEINRT/ 0/0 0");
    const JudgeLimits limits = {2, 8, 10, .measuring_iterations = 10};
    int close_calls = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        Grade close = grade_of(&view, "8C.CERTAIN", &limits, seed);
        close_calls += close.points_lost > 0 && grade_is_within_noise(&close);
    }
    ck_assert_int_gt(close_calls, 0);
    Grade clear = grade_of(&view, "8G.CAT", &limits, 1);
    ck_assert(!grade_is_within_noise(&clear) && grade_clear_points_lost(&clear) > 20);
}
END_TEST

START_TEST(an_estimate_is_never_shown_as_certain) {
    View view = view_of(EMPTY_BOARD " ACEINRT/ 900/0 0");
    Turn turn = turn_of(&view, "8G.CAT");
    Player *judge = player_new();
    Grade grade = judge_turn(judge, &standard_setup()->knowledge, &view, &turn,
                             &(JudgeLimits){1, 2, 8, .measuring_iterations = 8});
    player_free(judge);
    ck_assert(grade.method == METHOD_SIMULATION && !grade.win_chance_is_proven);
    ck_assert_double_eq_tol(grade.win_chance, 0.999, 1e-9);
}
END_TEST

enum { GAMES = 400, MOVES = 10 };

static GArray *sample_of(int wanted, bool backwards) {
    const Schedule schedule = {.players = 2, .games = GAMES, .paired = true, .seed = 7};
    g_autoptr(MoveSample) sample = move_sample_new(&schedule, wanted);
    for (int i = 0; i < GAMES; i++) {
        SavedGame game = {.folder = "results"};
        game.result.fixture = schedule_fixture(&schedule, backwards ? GAMES - i : i + 1);
        game.result.seats[0].moves = game.result.seats[1].moves = MOVES;
        move_sample_offer(sample, &game);
    }
    return move_sample_list(sample);
}

START_TEST(the_sample_is_even_and_ignores_the_order_of_games) {
    g_autoptr(GArray) forwards = sample_of(500, false);
    g_autoptr(GArray) backwards = sample_of(500, true);
    ck_assert_int_eq(forwards->len, 1000);
    int early_games = 0;
    int early_turns = 0;
    for (guint i = 0; i < forwards->len; i++) {
        const SampledMove *sampled = &g_array_index(forwards, SampledMove, i);
        if (sampled->key != g_array_index(backwards, SampledMove, i).key ||
            sampled->player != (i >= 500))
            ck_abort_msg("pick %u differs", i);
        early_games += sampled->game <= GAMES / 2;
        early_turns += sampled->turn < MOVES / 2;
    }
    ck_assert_double_eq_tol(early_games, 500, 60);
    ck_assert_double_eq_tol(early_turns, 500, 60);
}
END_TEST

START_TEST(a_short_match_gives_every_move) {
    g_autoptr(GArray) sample = sample_of(MAX_SAMPLED_MOVES, false);
    ck_assert_int_eq(sample->len, 2 * GAMES * MOVES);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, passing_up_a_bingo_is_a_heavy_loss);
    tcase_add_test(tests, the_luck_of_the_chosen_move_is_no_loss);
    tcase_add_test(tests, a_simulated_grade_is_that_of_the_default_parameters);
    tcase_add_loop_test(tests, an_endgame_loss_is_exact, 0, 4);
    tcase_add_test(tests, a_move_that_empties_the_bag_gets_its_proven_chance);
    tcase_add_test(tests, only_a_loss_beyond_the_noise_is_a_mistake);
    tcase_add_test(tests, an_estimate_is_never_shown_as_certain);
    tcase_add_test(tests, the_sample_is_even_and_ignores_the_order_of_games);
    tcase_add_test(tests, a_short_match_gives_every_move);
}
