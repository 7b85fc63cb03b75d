#include <math.h>

#include "eval/equity.h"
#include "search/sim/ranking.h"
#include "support/thinking.h"

static Request sim_request(int plies, int iterations) {
    Request request = request_of("maven", MODE_SIM);
    request.limits = (Limits){.depth = plies, .iterations = iterations};
    return request;
}

static bool lines_equal(const SimLine *a, const SimLine *b) {
    return move_equal(&a->move, &b->move) && a->win == b->win && a->equity == b->equity &&
           a->equity_error == b->equity_error && a->iterations == b->iterations;
}

START_TEST(the_result_is_the_same_on_any_number_of_threads) {
    View view = self_play_view(_i, (int[]){86, 50, 12, 5}[_i]);
    if (view.position.bag == 0)
        view = self_play_view(_i, 12);
    Request request = sim_request(1 + _i % 2, 70);
    request.limits.use_inference = _i == 2;
    Answer alone = *think(&view, request);
    request.threads = 3;
    const Answer *together = think(&view, request);
    ck_assert(alone.count > 1 && alone.count == together->count);
    ck_assert_int_eq(alone.sim[0].iterations, 70);
    for (int i = 0; i < alone.count; i++)
        ck_assert(lines_equal(&alone.sim[i], &together->sim[i]));
    request.seed++;
    ck_assert(!lines_equal(&alone.sim[0], &think(&view, request)->sim[0]));
}
END_TEST

START_TEST(threads_that_run_ahead_of_the_batches_change_nothing) {
    View view = self_play_view(4, 60);
    Request request = sim_request(2, 150);
    Answer alone = *think(&view, request);
    ck_assert_int_lt(alone.sim[alone.count - 1].iterations, 64);
    request.threads = 64;
    const Answer *together = think(&view, request);
    ck_assert_int_eq(alone.decision.nodes, together->decision.nodes);
    for (int i = 0; i < alone.count; i++)
        ck_assert(lines_equal(&alone.sim[i], &together->sim[i]));
}
END_TEST

START_TEST(hopeless_moves_are_dropped_unless_asked_for) {
    View view = view_of(EMPTY_BOARD " AEIQTUZ/ 0/0 0");
    Request request = sim_request(1, 200);
    request.limits.extra_moves = moves_of(&view, "pass");
    const Answer *answer = think(&view, request);
    int dropped = 0;
    int iterations_of_pass = 0;
    for (const SimLine *line = answer->sim; line < answer->sim + answer->count; line++) {
        dropped += line->iterations < 200;
        iterations_of_pass += line->move.kind == MOVE_PASS ? line->iterations : 0;
    }
    ck_assert_int_gt(dropped, 0);
    ck_assert_int_eq(iterations_of_pass, 200);
    move_list_free(&request.limits.extra_moves);
}
END_TEST

START_TEST(stopcondition_ends_a_clear_case_early) {
    View view = view_of(EMPTY_BOARD " AEINRST/ 0/0 0");
    Request request = sim_request(2, 5000);
    request.limits.stop_condition = 99;
    request.limits.only_moves = moves_of(&view, "8H.AT 8D.RETAINS");
    const Answer *answer = think(&view, request);
    ck_assert(answer->count == 2 && answer->sim[0].iterations < 500);
    assert_move(&view, &answer->decision.move, "8D.RETAINS");
    move_list_free(&request.limits.only_moves);
}
END_TEST

// With the whole other rack known, one ply has no luck in it, so its value can be worked out.
START_TEST(one_ply_against_a_known_rack_is_the_move_less_the_best_reply) {
    const Leaves *leaves = standard_setup()->knowledge.leaves;
    for (int seed = 0; seed < 12; seed++) {
        View view = self_play_view(seed, seed ? 60 : 86);
        TileCounts unseen = view_unseen(&view);
        Tile tiles[MAX_TILES];
        Random random = random_stream(seed, 0);
        Rack *theirs = &view.position.racks[!view.position.mover];
        *theirs = random_rack(&random, tiles, counts_list(&unseen, tiles), RACK_SIZE);
        Answer answer = *think(&view, sim_request(1, 4));
        for (const SimLine *line = answer.sim; line < answer.sim + answer.count; line++) {
            View after = view;
            view_apply(&after, &(Turn){.move = line->move});
            Move reply = think(&after, request_of("greedy", MODE_AUTO))->decision.move;
            Rack leave = move_leave(&line->move, view_rack(&view));
            Equity expected =
                line->move.score * EQUITY_PER_POINT + leave_value(leaves, &leave) - reply.equity;
            ck_assert_double_eq_tol(line->equity, equity_to_points(expected), 1e-9);
        }
    }
}
END_TEST

START_TEST(a_partly_known_rack_plays_the_tiles_that_are_known) {
    // Had the Q and Z stayed on the rack in the rollouts, the second ply would score far less.
    View view = view_of(EMPTY_BOARD " AQTZ/ 0/0 0");
    Request request = sim_request(2, 300);
    request.limits.only_moves = moves_of(&view, "ex.QZ");
    double partly_known = think(&view, request)->sim[0].equity;
    move_list_free(&request.limits.only_moves);
    view = view_of(EMPTY_BOARD " AQTVVWZ/ 0/0 0");
    request.limits.only_moves = moves_of(&view, "ex.QVVWZ");
    ck_assert_double_eq_tol(partly_known, think(&view, request)->sim[0].equity, 6);
    move_list_free(&request.limits.only_moves);
}
END_TEST

START_TEST(a_sixth_scoreless_turn_is_taken_only_when_it_wins) {
    for (int iterations = 100; iterations < 400; iterations += 37) {
        Request request = request_of("maven", MODE_AUTO);
        request.limits.iterations = iterations;
        View ahead = view_of("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRST/ 30/0 5");
        ck_assert_int_ne(think(&ahead, request)->decision.move.kind, MOVE_PLAY);
        View behind = view_of("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 IIIUUVV/ 0/60 5");
        ck_assert_int_eq(think(&behind, request)->decision.move.kind, MOVE_PLAY);
    }
}
END_TEST

START_TEST(a_low_bag_is_played_to_the_end) {
    View view = self_play_view(0, 0);
    for (int seed = 1; view.position.bag == 0; seed++)
        view = self_play_view(seed, 4);
    SimLine shallow = think(&view, sim_request(1, 5))->sim[0];
    ck_assert(lines_equal(&shallow, &think(&view, sim_request(8, 5))->sim[0]));
}
END_TEST

static int leader_after(int iterations, int noise) {
    Move moves[] = {{.squares = 1, .equity = 3 * EQUITY_PER_POINT}, {.squares = 2}};
    Ranking ranking;
    ranking_begin(&ranking, &(MoveList){moves, 2, 2}, (Prior){4.5, 1, 0.0025, false},
                  &default_search_params);
    for (int i = 0; i < iterations; i++) {
        // The second is really two points better. The luck that both share is large, and cancels.
        int shared = i % 4 < 2 ? 100 : -100;
        int points[] = {shared, shared + 2 + (i % 2 ? noise : -noise)};
        Payoff payoffs[2];
        for (int j = 0; j < 2; j++)
            payoffs[j] =
                (Payoff){CERTAIN / 2 + points[j] * CERTAIN / 400, points[j] * EQUITY_PER_POINT};
        ranking_add(&ranking, payoffs);
    }
    ranking_update(&ranking);
    int leader = ranking.order[0];
    ranking_free(&ranking);
    return leader;
}

START_TEST(static_equity_stands_until_the_evidence_outweighs_it) {
    ck_assert_int_eq(leader_after(16, 40), 0);
    ck_assert_int_eq(leader_after(1000, 40), 1);
    ck_assert_int_eq(leader_after(16, 0), 1);
}
END_TEST

static void wanting_a_v(const Evaluator *evaluator, Hand *hand, const Rack *rack, int limit) {
    (void)evaluator;
    hand_value_nothing(hand, rack, limit);
    for (SlotSet used = 1; used <= rack_slots(rack); used++) {
        Rack kept = rack_subset(rack, ~used & rack_slots(rack));
        hand->bonus[used] = 100 * EQUITY_PER_POINT * rack_count_of(&kept, 'V' - 'A' + 1);
    }
}

// After two plies it is our own move that is judged.
static void wanting_a_full_bag(const Evaluator *evaluator, const Grid *grid, Grid *spare,
                               const Afterstate *states, int count, Valuation *values) {
    (void)evaluator, (void)grid, (void)spare;
    for (int i = 0; i < count; i++)
        values[i] = (Valuation){states[i].bag * 300, 0};
}

START_TEST(a_search_takes_its_values_from_the_evaluator_that_it_is_handed) {
    View view = view_of(EMPTY_BOARD " AEINRSV/ 0/0 0");
    Request request = request_of("greedy", MODE_AUTO);
    ck_assert(move_is_bingo(&think(&view, request)->decision.move));
    Evaluator fake = table_evaluator(&standard_setup()->knowledge);
    fake.value_leaves = wanting_a_v;
    request.evaluator = &fake;
    Rack leave = move_leave(&think(&view, request)->decision.move, view_rack(&view));
    ck_assert_int_eq(rack_count_of(&leave, 'V' - 'A' + 1), 1);

    request = sim_request(2, 200);
    request.limits.only_moves = moves_of(&view, "8D.RAVINES 8H.AN");
    assert_move(&view, &think(&view, request)->decision.move, "8D.RAVINES");
    fake = table_evaluator(&standard_setup()->knowledge);
    fake.value_afterstates = wanting_a_full_bag;
    request.evaluator = &fake;
    assert_move(&view, &think(&view, request)->decision.move, "8H.AN");
    move_list_free(&request.limits.only_moves);
}
END_TEST

START_TEST(each_parameter_is_reached_by_its_name_alone) {
    for (const SearchParam *param = search_param_table; param->name; param++) {
        g_autofree char *lower = g_ascii_strdown(param->name, -1);
        ck_assert_ptr_eq(search_param_find(lower), param);
        SearchParams params = default_search_params;
        double usual = search_param_get(&params, param);
        ck_assert(param->least <= usual && usual < param->most);
        search_param_set(&params, param, param->most);
        for (const SearchParam *other = search_param_table; other->name; other++)
            ck_assert_double_eq(search_param_get(&params, other),
                                other == param ? param->most
                                               : search_param_get(&default_search_params, other));
    }
    ck_assert_ptr_null(search_param_find("Plies"));
}
END_TEST

START_TEST(a_simulation_obeys_its_parameters) {
    View view = view_of(EMPTY_BOARD " AEIQTUZ/ 0/0 0");
    Request request = sim_request(1, 100);
    int64_t usual = think(&view, request)->decision.nodes;
    search_param_set(&request.strategy.params, search_param_find("HopelessErrors"), 0);
    ck_assert_int_lt(think(&view, request)->decision.nodes, usual);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_search_takes_its_values_from_the_evaluator_that_it_is_handed);
    tcase_add_test(tests, each_parameter_is_reached_by_its_name_alone);
    tcase_add_test(tests, a_simulation_obeys_its_parameters);
    tcase_add_loop_test(tests, the_result_is_the_same_on_any_number_of_threads, 0, 4);
    tcase_add_test(tests, threads_that_run_ahead_of_the_batches_change_nothing);
    tcase_add_test(tests, hopeless_moves_are_dropped_unless_asked_for);
    tcase_add_test(tests, stopcondition_ends_a_clear_case_early);
    tcase_add_test(tests, one_ply_against_a_known_rack_is_the_move_less_the_best_reply);
    tcase_add_test(tests, a_partly_known_rack_plays_the_tiles_that_are_known);
    tcase_add_test(tests, a_sixth_scoreless_turn_is_taken_only_when_it_wins);
    tcase_add_test(tests, a_low_bag_is_played_to_the_end);
    tcase_add_test(tests, static_equity_stands_until_the_evidence_outweighs_it);
}
