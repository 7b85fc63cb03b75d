#include <math.h>

#include "eval/equity.h"
#include "eval/network/network.h"
#include "search/instinct.h"
#include "support/thinking.h"
#include "support/toy.h"
#include "train/self_play.h"

enum { MOVES = 6 };

// A position, a few of its moves, and the states after them.
typedef struct {
    Workers *workers;
    Worker *worker;
    Afterstate states[MOVES];
    Forecast forecasts[MOVES];
    int count;
} Judged;

static Judged judge(const Kernel *kernel, const Knowledge *knowledge, const View *view) {
    Judged judged = {.workers = workers_new(kernel, 1)};
    Worker *worker = judged.worker = judged.workers->each[0];
    Evaluator evaluator = best_evaluator(knowledge);
    grid_load(worker->grid, &view->rules, knowledge->lexicon, &view->position.board);
    hand_value_view(&worker->hand, &evaluator, view);
    generate_all(worker->grid, &worker->hand, &worker->moves);
    move_list_keep_best(&worker->moves, worker->moves.count);
    judged.count = min_int(MOVES, worker->moves.count);
    for (int i = 0; i < judged.count; i++) // from the best to the pass
        judged.states[i] = afterstate_of(
            &evaluator, view,
            &worker->moves.moves[i * (worker->moves.count - 1) / max_int(1, judged.count - 1)]);
    network_forecast(&knowledge->network->block->weights, knowledge->leaves, worker->grid,
                     worker->spare, judged.states, judged.count, judged.forecasts);
    return judged;
}

static const Network *random_network(void) {
    enum { REACH_OF_WEIGHTS = WEIGHT_ONE / 8 };
    static NetworkBlock block;
    static const Network network = {"random", &block};
    Random random = random_stream(1, 0);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        ((int16_t *)&block.weights)[i] =
            (int16_t)(random_below(&random, 2 * REACH_OF_WEIGHTS + 1) - REACH_OF_WEIGHTS);
    return &network;
}

static double real(int weight) {
    return (double)weight / WEIGHT_ONE;
}

static double clipped(double value, int most) {
    return fmax(0, fmin(value, real(most)));
}

static double naive_rows(const int16_t *column, int width, const Inputs *inputs) {
    double sum = 0;
    for (int i = 0; i < inputs->count; i++)
        sum += real(column[(ptrdiff_t)inputs->rows[i] * width]) * inputs->amounts[i] / INPUT_ONE;
    return sum;
}

static double naive_products(const int16_t *row, const double *inputs, int width) {
    double sum = 0;
    for (int i = 0; i < width; i++)
        sum += real(row[i]) * inputs[i];
    return sum;
}

static void naive_pool(const Weights *weights, const Grid *after, const Unseen *unseen,
                       const Rack *leave, double pooled[POOLED_WIDTH]) {
    Inputs shared;
    describe_unseen(unseen, &shared);
    for (int channel = 0; channel < SPOT_WIDTH; channel++)
        pooled[channel] = naive_rows(&weights->spot_unseen[0][channel], SPOT_WIDTH, &shared);
    double start[SPOT_WIDTH];
    memcpy(start, pooled, sizeof start);
    memset(pooled, 0, POOLED_WIDTH * sizeof *pooled);
    FOR_EACH_BIT (lane, layout_lanes(after->rules.layout)) {
        LaneInputs inputs;
        describe_lane(after, unseen, lane, &inputs);
        for (const Spot *spot = inputs.spots; spot < inputs.spots + inputs.spot_count; spot++) {
            int suits = spot_suits(after->rules.alphabet, leave, spot->letters);
            for (int channel = 0; channel < SPOT_WIDTH; channel++) {
                double sum = start[channel];
                for (int fact = spot->first; fact < spot->end; fact++)
                    sum += real(weights->spot[inputs.facts[fact] + spot->origin][channel]);
                sum = clipped(sum, MOST_SPOT);
                pooled[channel] += sum / (1 << POOL_BITS);
                if (channel < GATED_WIDTH && suits) {
                    pooled[SPOT_WIDTH + channel] += sum / (1 << SUITED_POOL_BITS);
                    pooled[SPOT_WIDTH + GATED_WIDTH + channel] +=
                        sum * (suits - 1) / (1 << POINTS_POOL_BITS);
                }
            }
        }
    }
    for (int i = 0; i < POOLED_WIDTH; i++)
        pooled[i] = clipped(pooled[i], MOST_ACTIVATION);
}

// In floating point, on a grid made from nothing, with every lane worked out.
static void assert_agrees_with_naive(const Knowledge *knowledge, const Grid *before,
                                     const Afterstate *state, const Forecast *forecast) {
    const Weights *weights = &knowledge->network->block->weights;
    Board board = before->board;
    board_play(&board, state->move);
    Grid *after = grid_new(kernel_for(CPU_PORTABLE));
    grid_load(after, &before->rules, knowledge->lexicon, &board);
    Unseen unseen = unseen_by(before, state);
    double pooled[POOLED_WIDTH];
    naive_pool(weights, after, &unseen, &state->leave, pooled);
    Inputs shared;
    Inputs move;
    describe_unseen(&unseen, &shared);
    describe_move(before, knowledge->leaves, &unseen, state, &move);
    double first[FIRST_WIDTH];
    for (int i = 0; i < FIRST_WIDTH; i++)
        first[i] = clipped(naive_rows(&weights->first_unseen[0][i], FIRST_WIDTH, &shared) +
                               naive_rows(&weights->first_move[0][i], FIRST_WIDTH, &move) +
                               naive_products(weights->first[i], pooled, POOLED_WIDTH),
                           MOST_ACTIVATION);
    int phase = phase_of(state->bag);
    double second[SECOND_WIDTH];
    for (int i = 0; i < SECOND_WIDTH; i++)
        second[i] = clipped(real(weights->second_bias[phase][i]) +
                                naive_products(weights->second[phase][i], first, FIRST_WIDTH),
                            MOST_ACTIVATION);
    for (int i = 0; i < OUTPUTS; i++)
        ck_assert_double_eq_tol(real(forecast->outputs[i]),
                                real(weights->output_bias[phase][i]) +
                                    naive_products(weights->output[phase][i], second, SECOND_WIDTH),
                                0.02);
    free(after);
}

static void check_position(const Knowledge *knowledge, const View *view) {
    Judged fast = judge(kernel_for_this_cpu(), knowledge, view);
    Judged portable = judge(kernel_for(CPU_PORTABLE), knowledge, view);
    ck_assert_mem_eq(fast.forecasts, portable.forecasts, fast.count * sizeof(Forecast));
    for (int i = 0; i < fast.count; i++) {
        Forecast alone;
        network_forecast(&knowledge->network->block->weights, knowledge->leaves, fast.worker->grid,
                         fast.worker->spare, &fast.states[i], 1, &alone);
        ck_assert_mem_eq(&alone, &fast.forecasts[i], sizeof alone);
        assert_agrees_with_naive(knowledge, fast.worker->grid, &fast.states[i], &alone);
    }
    workers_free(fast.workers);
    workers_free(portable.workers);
}

START_TEST(each_kernel_gives_the_same_bits_as_a_pass_over_the_whole_board) {
    Knowledge knowledge = standard_setup()->knowledge;
    knowledge.network = _i ? random_network() : network_setup()->knowledge.network;
    for (int bag = 86; bag > 0; bag -= 7) {
        View view = self_play_view(bag + _i, bag);
        if (view.position.bag > 0)
            check_position(&knowledge, &view);
    }
}
END_TEST

START_TEST(it_runs_on_other_tiles_and_boards) {
    int checked = 0;
    for (int seed = 0; seed < 10; seed++) {
        Toy toy;
        toy_init(&toy, seed, 30, 150);
        toy.knowledge.network = random_network();
        OpenGame game;
        open_game_start(&game, &toy.rules, seed);
        if (toy_play_down_to(&toy, &game, 23) && game.view.position.bag > 0) {
            View view = open_game_view(&game);
            check_position(&toy.knowledge, &view);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 4);
}
END_TEST

// At a lead that is given, with the move's own score and leave taken out of it.
static Valuation value_of(const char *cgp, const char *move_text, int lead) {
    const Knowledge *knowledge = &network_setup()->knowledge;
    View view = view_of(cgp);
    Move move = turn_of(&view, move_text).move;
    Evaluator evaluator = best_evaluator(knowledge);
    Afterstate state = afterstate_of(&evaluator, &view, &move);
    state.lead = lead * EQUITY_PER_POINT;
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    grid_load(worker->grid, &view.rules, knowledge->lexicon, &view.position.board);
    Valuation value;
    evaluator.value_afterstates(&evaluator, worker->grid, worker->spare, &state, 1, &value);
    workers_free(workers);
    return value;
}

#define ACROSS "15/15/15/15/15/15/15/3MOTIF7/15/15/15/15/15/15/15 "
#define DOWN "15/15/15/7M7/7O7/7T7/7I7/7F7/15/15/15/15/15/15/15 "

START_TEST(a_board_is_worth_the_same_turned_on_its_side) {
    Valuation across = value_of(ACROSS "ADEGLRU/ 0/0 0", "E7.GOURD", 20);
    Valuation down = value_of(DOWN "ADEGLRU/ 0/0 0", "5G.GOURD", 20);
    ck_assert(across.win == down.win && across.lead == down.lead);
}
END_TEST

START_TEST(the_shipped_network_fears_an_open_triple) {
    const char *open = "15/15/15/15/ARK12/15/15/3MOTIF7/15/15/15/15/15/15/15 DEGLRUV/ 0/0 0";
    const char *safe = "15/15/15/15/2ARK10/15/15/3MOTIF7/15/15/15/15/15/15/15 DEGLRUV/ 0/0 0";
    ck_assert_int_lt(value_of(open, "ex.GUV", 0).lead,
                     value_of(safe, "ex.GUV", 0).lead - EQUITY_PER_POINT);
}
END_TEST

// Each side's forecast is the other's with its sign turned, but for luck that averages out.
START_TEST(the_shipped_network_favours_neither_side) {
    const Setup *setup = network_setup();
    Evaluator evaluator = best_evaluator(&setup->knowledge);
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    double sum = 0;
    int count = 0;
    for (int number = 0; number < 60; number++) {
        SelfPlay game;
        self_play_start(&game, &setup->rules, 1, number);
        Valuation last = {0};
        for (int turn = 0; game.view.position.bag > 0; turn++) {
            View before = game.view;
            Move move = self_play_step(&game, worker, &setup->knowledge);
            Afterstate state = afterstate_of(&evaluator, &before, &move);
            Valuation value;
            evaluator.value_afterstates(&evaluator, worker->grid, worker->spare, &state, 1, &value);
            sum += turn ? equity_to_points(value.lead + last.lead) : 0;
            count += turn > 0;
            last = value;
        }
    }
    ck_assert_double_eq_tol(sum / count, 0, 3);
    workers_free(workers);
}
END_TEST

START_TEST(a_greater_lead_is_a_greater_chance_and_never_a_certainty) {
    int last = 0;
    for (int lead = -600; lead <= 600; lead += 40) {
        int win = value_of(ACROSS "ADEGLRU/ 0/0 0", "E7.GOURD", lead).win;
        ck_assert(win >= last && win > 0 && win < CERTAIN);
        last = win;
    }
    ck_assert_int_gt(last, CERTAIN * 99 / 100);
    ck_assert_int_gt(value_of(ACROSS "ADEGLRU/ 0/0 0", "E7.GOURD", 1000000).win,
                     CERTAIN * 99 / 100);
}
END_TEST

START_TEST(instinct_departs_from_static_play_only_with_a_network) {
    int departures = 0;
    for (int seed = 0; seed < 20; seed++) {
        View view = self_play_view(seed, 50);
        Move plain = think(&view, request_of("greedy", MODE_AUTO))->decision.move;
        Request request = request_of("instinct", MODE_AUTO);
        ck_assert(move_equal(&plain, &think(&view, request)->decision.move));
        departures += !move_equal(
            &plain, &think_with(&network_setup()->knowledge, &view, request)->decision.move);
    }
    ck_assert(departures > 0 && departures < 16);
}
END_TEST

START_TEST(a_simulation_with_the_network_keeps_named_moves_on_any_threads) {
    View view = self_play_view(3, 40);
    Request request = request_of("champion", MODE_SIM);
    request.strategy.candidates = 4;
    request.limits = (Limits){.iterations = 40, .extra_moves = moves_of(&view, "pass")};
    Answer alone = *think_with(&network_setup()->knowledge, &view, request);
    request.threads = 3;
    const Answer *together = think_with(&network_setup()->knowledge, &view, request);
    ck_assert_int_eq(alone.count, 5);
    int passes = 0;
    for (int i = 0; i < alone.count; i++)
        passes += alone.sim[i].move.kind == MOVE_PASS && alone.sim[i].iterations == 40;
    ck_assert(passes == 1 && alone.decision.move.kind != MOVE_PASS);
    for (int i = 0; i < alone.count; i++)
        ck_assert(move_equal(&alone.sim[i].move, &together->sim[i].move) &&
                  alone.sim[i].win == together->sim[i].win);
    move_list_free(&request.limits.extra_moves);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_kernel_gives_the_same_bits_as_a_pass_over_the_whole_board, 0,
                        2);
    tcase_add_test(tests, it_runs_on_other_tiles_and_boards);
    tcase_add_test(tests, a_board_is_worth_the_same_turned_on_its_side);
    tcase_add_test(tests, the_shipped_network_fears_an_open_triple);
    tcase_add_test(tests, the_shipped_network_favours_neither_side);
    tcase_add_test(tests, a_greater_lead_is_a_greater_chance_and_never_a_certainty);
    tcase_add_test(tests, instinct_departs_from_static_play_only_with_a_network);
    tcase_add_test(tests, a_simulation_with_the_network_keeps_named_moves_on_any_threads);
}
