#include "eval/network/network.h"
#include "search/instinct.h"
#include "search/timed.h"
#include "support/thinking.h"
#include "train/self_play.h"

static View view_with_bag(int seed, int least, int most) {
    View view = self_play_view(seed, most);
    while (view.position.bag < least)
        view = self_play_view(seed += 100, most);
    return view;
}

static Request quick_champion(void) {
    Request request = request_of("champion", MODE_AUTO);
    request.strategy.iterations = 100;
    request.strategy.candidates = 5;
    return request;
}

static Answer answer_of(const View *view, Request request) {
    return *think_with(&network_setup()->knowledge, view, request);
}

static bool goes_on_in_stages(const View *view, Request request) {
    int64_t nodes = answer_of(view, request).decision.nodes;
    request.strategy.params.least_care_error = 100;
    return nodes != answer_of(view, request).decision.nodes;
}

START_TEST(only_a_late_choice_gets_more_care) {
    Request request = quick_champion();
    request.strategy.params.finalist_errors = 10; // so that there are always finalists
    View early = view_with_bag(1, 30, 60);
    ck_assert(!goes_on_in_stages(&early, request));
    View late = view_with_bag(1, 3, 7);
    ck_assert(goes_on_in_stages(&late, request));
    request.limits.iterations = 50;
    ck_assert(!goes_on_in_stages(&late, request));
    request.limits = (Limits){0};
    request.mode = MODE_SIM;
    ck_assert(!goes_on_in_stages(&late, request));
}
END_TEST

START_TEST(stages_give_the_same_on_any_number_of_threads) {
    View view = _i ? view_with_bag(2, 3, 7) : view_with_bag(3, 8, 12);
    Request request = quick_champion();
    request.strategy.params.finalist_errors = 10;
    request.strategy.params.care_finalists = 3;
    Answer alone = answer_of(&view, request);
    request.threads = 3;
    Answer together = answer_of(&view, request);
    ck_assert(alone.count == 3 && together.count == 3);
    ck_assert_int_eq(alone.sim[0].iterations, 100 / 5 / 5);
    ck_assert(move_equal(&alone.decision.move, &alone.sim[0].move));
    for (int i = 0; i < alone.count; i++)
        ck_assert(move_equal(&alone.sim[i].move, &together.sim[i].move) &&
                  alone.sim[i].win == together.sim[i].win);
}
END_TEST

START_TEST(a_careful_rollout_moves_as_instinct_does) {
    const Setup *setup = network_setup();
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    Request request = request_of("instinct", MODE_AUTO);
    SearchParams *params = &request.strategy.params;
    params->instinct_moves = params->late_instinct_moves = params->rollout_moves;
    params->rollout_margin = 1000;
    params->timing_weight = 0;
    Evaluator evaluator = best_evaluator(&setup->knowledge);
    SearchContext search = {.evaluator = &evaluator, .params = params};
    SelfPlay game;
    for (self_play_start(&game, &setup->rules, _i, 0); game.view.position.bag > 0;) {
        World world = game.world;
        world.leave_values[!world.mover] = expected_other_leave(&evaluator, &game.view);
        grid_catch_up(worker->grid, &setup->rules, setup->knowledge.lexicon,
                      &game.view.position.board);
        list_rollout_moves(&search, worker, worker->grid, &world, MOST_CONTENDERS);
        Move move = instinct_move(&search, worker, worker->grid, &world, 1);
        Move expected = answer_of(&game.view, request).decision.move;
        ck_assert(move_equal(&move, &expected));
        self_play_move(&game, &move);
    }
    workers_free(workers);
}
END_TEST

static void count_lines(void *context, const PegLine *lines, int count) {
    int *by_emptying = context;
    for (int i = 0; i < count; i++)
        by_emptying[lines[i].move.kind == MOVE_PLAY && lines[i].move.count >= 2]++;
}

static void keep_leader(void *context, const SimLine *lines, int count) {
    int *by_emptying = context;
    (void)count;
    by_emptying[2] = lines[0].move.kind == MOVE_PLAY && lines[0].move.count >= 2;
}

START_TEST(with_two_in_the_bag_only_a_choice_that_empties_it_is_solved) {
    Player *player = player_new();
    int choices[2] = {0};
    for (int seed = 1; choices[0] < 2 || choices[1] < 2; seed++) {
        View view = view_with_bag(seed, 2, 2);
        int seen[3] = {0};
        Request request = quick_champion();
        request.strategy.candidates = 2;
        request.strategy.iterations = 20;
        request.strategy.params.peg_nodes_in_play = 500;
        request.reporter = (Reporter){seen, .sim = keep_leader, .peg = count_lines};
        Move move = player_think(player, &network_setup()->knowledge, &view, &request).move;
        bool empties = seen[2];
        ck_assert_int_eq(move.count >= 2, empties);
        ck_assert_int_eq(seen[0], 0);
        ck_assert_int_eq(seen[1] > 0, empties);
        choices[empties]++;
    }
    player_free(player);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_a_late_choice_gets_more_care);
    tcase_add_loop_test(tests, stages_give_the_same_on_any_number_of_threads, 0, 2);
    tcase_add_loop_test(tests, a_careful_rollout_moves_as_instinct_does, 0, 3);
    tcase_add_test(tests, with_two_in_the_bag_only_a_choice_that_empties_it_is_solved);
}
