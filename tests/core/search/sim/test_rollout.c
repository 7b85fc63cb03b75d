#include <math.h>

#include "eval/equity.h"
#include "eval/network/network.h"
#include "search/endgame/estimate.h"
#include "search/sim/supply.h"
#include "support/thinking.h"

enum { CANDIDATES = 16 };

// A late position with its best static moves set up to be rolled out to the end.
typedef struct {
    View view;
    Evaluator evaluator;
    SearchParams params;
    SearchContext search;
    MoveList moves;
    Grid *grids; // the candidates', the root, and one for an oracle
    Candidate candidates[CANDIDATES];
    RolloutPlan plan;
    Roller roller;
} Scene;

static Scene *scene_with_bag(int bag) {
    const Knowledge *knowledge = &network_setup()->knowledge;
    Scene *scene = allocate(1, sizeof *scene);
    const View *view = &scene->view;
    for (int seed = 1; view->position.bag != bag || abs(position_spread(&view->position)) > 40;)
        scene->view = self_play_view(seed++, bag);
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    scene->evaluator = best_evaluator(knowledge);
    scene->params = default_search_params;
    scene->grids = grids_new(workers->kernel, CANDIDATES + 2);
    Grid *root = &scene->grids[CANDIDATES];
    scene->search =
        (SearchContext){view, root, &scene->evaluator, &scene->params, workers, .seed = 1};
    grid_load(root, &view->rules, knowledge->lexicon, &view->position.board);
    hand_value_view(&worker->hand, &scene->evaluator, view);
    hand_prepare(worker->generator, root, &worker->hand);
    generate_top(worker->generator, root, &worker->hand, CANDIDATES, &scene->moves);
    ck_assert_int_eq(scene->moves.count, CANDIDATES);
    for (int i = 0; i < CANDIDATES; i++) {
        scene->candidates[i].grid = &scene->grids[i];
        candidate_set_up(&scene->candidates[i], root, &scene->moves.moves[i]);
    }
    scene->plan =
        (RolloutPlan){&scene->search, position_unknown_tiles(&view->rules, &view->position),
                      .plies = 2, .to_the_end = true};
    scene->roller =
        (Roller){allocate_aligned(1, sizeof(Deal)), worker, allocate(1, sizeof(Planner)), 0};
    return scene;
}

static void scene_free(Scene *scene) {
    planner_free(scene->roller.planner);
    free(scene->roller.planner);
    free(scene->roller.deal);
    workers_free(scene->search.workers);
    move_list_free(&scene->moves);
    free(scene->grids);
    free(scene);
}

static Move best_of_all_moves(Scene *scene, const Grid *grid, const World *world) {
    Worker *worker = scene->roller.worker;
    int bag = world_bag(world);
    hand_value_leaves(&worker->hand, scene->evaluator.knowledge->leaves,
                      &world->racks[world->mover], exchange_limit(&grid->rules, bag));
    generate_all(grid, &worker->hand, &worker->moves);
    for (Move *move = worker->moves.moves; move < worker->moves.moves + worker->moves.count; move++)
        move->equity += timing_worth(bag, move->count, scene->params.timing_weight);
    move_list_keep_best(&worker->moves, 1);
    return worker->moves.moves[0];
}

// Plays the present deal until the bag is empty, with nothing kept from one move to the next.
static Grid *play_to_the_endgame(Scene *scene, Move move, World *world) {
    const View *view = &scene->view;
    Grid *grid = &scene->grids[CANDIDATES + 1];
    grid_load(grid, &view->rules, scene->evaluator.knowledge->lexicon, &view->position.board);
    *world = scene->roller.deal->world;
    for (Random random = scene->roller.deal->random;;
         move = best_of_all_moves(scene, grid, world)) {
        world_play(world, &move, &random);
        grid_play(grid, &move);
        if (world_bag(world) == 0)
            return grid;
    }
}

static EndgameEstimate static_estimate(Scene *scene, Grid *grid, World world) {
    int64_t nodes = 0;
    return estimate_by_static_play(&scene->search, scene->roller.worker, grid, &world, &nodes);
}

static void assert_pays(const Scene *scene, Payoff payoff, EndgameEstimate estimate) {
    ck_assert_int_eq(payoff.win, estimate_win_chance(estimate));
    ck_assert_double_eq_tol(equity_to_points(payoff.gain),
                            estimate.spread - position_spread(&scene->view.position), 0.01);
}

START_TEST(rollouts_that_share_a_deal_match_games_played_apart) {
    Scene *scene = scene_with_bag((int[]){4, 7, 10, 14}[_i / 2]);
    scene->params.timing_weight = _i % 2;
    scene->params.blocking_share = 0;
    for (int iteration = 0; iteration < 4; iteration++) {
        deal_for_iteration(scene->roller.deal, &scene->plan, iteration);
        for (int i = 0; i < CANDIDATES; i++) {
            Payoff payoff = roll_out(&scene->roller, &scene->plan, &scene->candidates[i]);
            World world;
            Grid *grid = play_to_the_endgame(scene, scene->moves.moves[i], &world);
            assert_pays(scene, payoff, static_estimate(scene, grid, world));
        }
    }
    scene_free(scene);
}
END_TEST

START_TEST(timing_makes_a_reply_leave_a_tile_but_is_no_part_of_its_leave) {
    Scene *scene = scene_with_bag(9);
    Deal *deal = scene->roller.deal;
    int emptied[2] = {0};
    for (int trial = 0; trial < 2 * 20 * CANDIDATES; trial++) {
        const Candidate *candidate = &scene->candidates[trial / 2 % CANDIDATES];
        int bag = 9 - candidate->move.count;
        scene->params.timing_weight = trial % 2;
        deal_for_iteration(deal, &scene->plan, trial / 2 / CANDIDATES);
        Move reply = deal_reply(deal, &scene->search, scene->roller.worker, candidate, bag);
        Rack leave = move_leave(&reply, &deal->world.racks[1]);
        ck_assert_int_eq(reply.equity - reply.score * EQUITY_PER_POINT,
                         leave_value(scene->evaluator.knowledge->leaves, &leave));
        emptied[trial % 2] += reply.count >= bag;
    }
    ck_assert_int_lt(emptied[1], emptied[0] * 3 / 4);
    scene_free(scene);
}
END_TEST

// From the complete list of moves.
static double worth_of_a_block(Scene *scene, const Grid *grid, const World *world) {
    Worker *worker = scene->roller.worker;
    MoveList *moves = &worker->moves;
    worker_prepare_hand(worker, grid, &scene->evaluator, world);
    generate_all(grid, &worker->hand, moves);
    for (int i = 0; world_bag(world) > 0 && i < moves->count; i++)
        moves->moves[i].equity +=
            timing_worth(world_bag(world), moves->moves[i].count, scene->params.timing_weight);
    move_list_keep_best(moves, scene->params.blocking_moves);
    Footprint place = {0};
    footprint_add(&place, &grid->board, grid->rules.layout->size, &moves->moves[0]);
    Equity fallback = moves->moves[moves->count - 1].equity;
    for (const Move *move = moves->moves; move < moves->moves + moves->count; move++)
        if (!footprint_touches(&place, move))
            fallback = max_int(fallback, move->equity);
    return equity_to_points(moves->moves[0].equity - fallback);
}

START_TEST(a_late_move_is_credited_with_a_share_of_the_block_that_it_misses) {
    Scene *scene = scene_with_bag(_i ? 10 : 5);
    const View *view = &scene->view;
    const SearchParams *params = &scene->params;
    Grid *grid = &scene->grids[CANDIDATES + 1];
    int favoured[2] = {0};
    for (int trial = 0; trial < 4 * CANDIDATES; trial++) {
        const Candidate *candidate = &scene->candidates[trial % CANDIDATES];
        deal_for_iteration(scene->roller.deal, &scene->plan, trial / CANDIDATES);
        Payoff payoff = roll_out(&scene->roller, &scene->plan, candidate);
        World world = scene->roller.deal->world;
        Random random = scene->roller.deal->random;
        grid_load(grid, &view->rules, scene->evaluator.knowledge->lexicon, &candidate->grid->board);
        world_play(&world, &candidate->move, &random);
        double credits[2] = {0};
        for (int bag; (bag = world_bag(&world)) > 0;) {
            Move move = best_of_all_moves(scene, grid, &world);
            world_play(&world, &move, &random);
            grid_play(grid, &move);
            credits[!world.mover] += params->blocking_share * (params->blocking_bag - bag) /
                                     params->blocking_bag * worth_of_a_block(scene, grid, &world);
        }
        EndgameEstimate estimate = static_estimate(scene, grid, world);
        estimate.spread += credits[0] - credits[1];
        estimate.scale += params->blocking_doubt * (credits[0] + credits[1]);
        assert_pays(scene, payoff, estimate);
        favoured[0] += credits[0] > credits[1];
        favoured[1] += credits[1] > credits[0];
    }
    ck_assert(favoured[1] > 0 && (favoured[0] > 0 || !_i));
    scene_free(scene);
}
END_TEST

START_TEST(the_allowance_reaches_the_horizon_but_no_player_without_a_network) {
    Scene *scene = scene_with_bag(16);
    scene->plan.to_the_end = false;
    scene->params.blocking_bag = 100;
    int changed[2] = {0};
    for (int trial = 0; trial < 2 * CANDIDATES; trial++) {
        bool has_network = trial >= CANDIDATES;
        scene->evaluator.sees_board = has_network;
        Payoff payoffs[2];
        for (int allows = 0; allows < 2; allows++) {
            scene->params.blocking_share = allows;
            deal_for_iteration(scene->roller.deal, &scene->plan, trial);
            payoffs[allows] =
                roll_out(&scene->roller, &scene->plan, &scene->candidates[trial % CANDIDATES]);
        }
        changed[has_network] += payoffs[0].gain != payoffs[1].gain;
    }
    ck_assert_int_eq(changed[false], 0);
    ck_assert_int_gt(changed[true], CANDIDATES * 3 / 4);
    scene_free(scene);
}
END_TEST

START_TEST(a_careful_rollout_plans_only_a_close_endgame) {
    Scene *scene = scene_with_bag(1);
    scene->plan.care = CARE_CHOSEN;
    int counts[2] = {0};
    for (int trial = 0; trial < 4 * CANDIDATES; trial++) {
        const Candidate *candidate = &scene->candidates[trial % CANDIDATES];
        deal_for_iteration(scene->roller.deal, &scene->plan, trial / CANDIDATES);
        Payoff payoff = roll_out(&scene->roller, &scene->plan, candidate);
        World world;
        Grid *grid = play_to_the_endgame(scene, candidate->move, &world);
        EndgameEstimate estimate = static_estimate(scene, grid, world);
        bool is_close = estimate.scale > 0 &&
                        fabs(estimate.spread) < scene->params.planning_margin + estimate.scale;
        if (is_close)
            estimate = (EndgameEstimate){spread_by_planning(&scene->search, scene->roller.planner,
                                                            grid, NULL, &world, PLANNING_LIGHT,
                                                            &scene->roller.nodes),
                                         scene->params.planning_scale};
        assert_pays(scene, payoff, estimate);
        counts[is_close]++;
    }
    ck_assert(counts[0] > 0 && counts[1] > 0);
    scene_free(scene);
}
END_TEST

START_TEST(a_repeated_deal_pays_the_same_and_costs_nothing) {
    enum { ROUNDS = 8, ROUND = 16 };
    int bag = _i;
    Scene *scene = scene_with_bag(bag);
    Ranking ranking;
    ranking_begin(&ranking, &scene->moves, (Prior){0}, &scene->params);
    Deal *deals[1] = {NULL};
    Supply supply = {&scene->plan, scene->candidates, deals, .planners = NULL};
    for (int iteration = 0; iteration < ROUNDS * ROUND; iteration++) {
        if (supply_left(&supply) == 0)
            supply_refill(&supply, &ranking, ROUND);
        const Payoff *payoffs = supply_take(&supply);
        deal_for_iteration(scene->roller.deal, &scene->plan, iteration);
        for (int i = 0; i < CANDIDATES; i++) {
            Payoff expected = roll_out(&scene->roller, &scene->plan, &scene->candidates[i]);
            ck_assert(payoffs[i].win == expected.win && payoffs[i].gain == expected.gain);
        }
    }
    ck_assert_int_lt(supply.nodes, scene->roller.nodes / (bag == 1 ? 10 : bag == 2 ? 2 : 1));
    free(deals[0]);
    supply_free(&supply);
    ranking_free(&ranking);
    scene_free(scene);
}
END_TEST

START_TEST(a_full_memo_keeps_what_it_has) {
    enum { KEYS = 40000 };
    Memo memo = {0};
    for (int key = 1; key <= KEYS; key++)
        memo_add(&memo, (MemoKey)key, (Payoff){key, -key});
    ck_assert(memo.count > 10000 && memo.count < KEYS);
    int found = 0;
    for (int key = 1; key <= KEYS; key++) {
        const Payoff *payoff = memo_find(&memo, (MemoKey)key);
        found += payoff && payoff->win == key && payoff->gain == -key;
    }
    ck_assert_int_eq(found, memo.count);
    memo_free(&memo);
}
END_TEST

START_TEST(deals_are_not_remembered_where_an_exchange_could_stir_the_bag) {
    Rules rules = standard_setup()->rules;
    World world = {.back = 3, .bag = {1, 2, 3}};
    Move pass = move_pass();
    ck_assert(memo_key(&rules, &world, &pass, 0) != NO_MEMO_KEY);
    rules.exchange_minimum = 1;
    ck_assert(memo_key(&rules, &world, &pass, 0) == NO_MEMO_KEY);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, rollouts_that_share_a_deal_match_games_played_apart, 0, 8);
    tcase_add_test(tests, timing_makes_a_reply_leave_a_tile_but_is_no_part_of_its_leave);
    tcase_add_loop_test(tests, a_late_move_is_credited_with_a_share_of_the_block_that_it_misses, 0,
                        2);
    tcase_add_test(tests, the_allowance_reaches_the_horizon_but_no_player_without_a_network);
    tcase_add_test(tests, a_careful_rollout_plans_only_a_close_endgame);
    tcase_add_loop_test(tests, a_repeated_deal_pays_the_same_and_costs_nothing, 1, 6);
    tcase_add_test(tests, a_full_memo_keeps_what_it_has);
    tcase_add_test(tests, deals_are_not_remembered_where_an_exchange_could_stir_the_bag);
}
