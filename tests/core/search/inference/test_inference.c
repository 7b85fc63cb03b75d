#include <math.h>

#include "search/preendgame/draws.h"
#include "support/thinking.h"
#include "train/self_play.h"

static double chance_of_keeping(const char *moves, char letter) {
    View view = view_of(EMPTY_BOARD " / 0/0 0");
    apply_moves(&view, moves);
    Request request = request_of("champion", MODE_INFER);
    request.limits = (Limits){.iterations = 3000, .top = KEPT_LINES};
    request.threads = 2;
    const Answer *answer = think(&view, request);
    double total = 0;
    double with_letter = 0;
    for (const InferLine *line = answer->infer; line < answer->infer + answer->count; line++) {
        ck_assert_int_eq(line->leave.count, RACK_SIZE - view.last_turn.move.count);
        ck_assert(line == answer->infer || line->probability <= line[-1].probability);
        total += line->probability;
        with_letter +=
            rack_count_of(&line->leave, (Tile)(letter - 'A' + 1)) ? line->probability : 0;
    }
    ck_assert(answer->count == KEPT_LINES || fabs(total - 1) < 1e-9);
    return with_letter / total;
}

START_TEST(inference_rules_out_what_would_have_been_played) {
    ck_assert_double_lt(chance_of_keeping("8D.MAZING", 'A'), 0.001);
    ck_assert_double_gt(chance_of_keeping("8D.MAZING", 'O'), 0.01);
    ck_assert_double_lt(chance_of_keeping("ex.5", 'V'), 0.005);
    ck_assert_double_gt(chance_of_keeping("ex.5", 'E'), 0.15);
    ck_assert_double_lt(chance_of_keeping("8D.MAZING", 'Y'), 0.001);
}
END_TEST

// The chance that inference gives the leave; 0 if there are too many to list.
static double chance_of_leave(const View *view, const Rack *leave, const SearchParams *params) {
    Request request = request_of("champion", MODE_INFER);
    request.limits.top = KEPT_LINES;
    request.strategy.params = *params;
    const Answer *answer = think(view, request);
    for (int i = 0; i < answer->count && answer->count < KEPT_LINES; i++)
        if (rack_equal(&answer->infer[i].leave, leave))
            return answer->infer[i].probability;
    return 0;
}

// How much likelier the player's true leaves are by default than by these parameters, as a mean
// logarithm over moves that nearly empty the bag.
static double late_gain_over(const SearchParams *params, const char *player) {
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    double gain = 0;
    int moves = 0;
    for (int number = 0; moves < 40; number++) {
        SelfPlay game;
        self_play_start(&game, &standard_setup()->rules, 15, number);
        if (!self_play_until(&game, workers->each[0], &standard_setup()->knowledge, 8) ||
            game.view.position.bag < 5)
            continue;
        Request request = request_of(player, MODE_AUTO);
        Move move = think_with(&network_setup()->knowledge, &game.view, request)->decision.move;
        const Rack *leave = &game.world.leaves[game.world.mover];
        self_play_move(&game, &move);
        if (game.view.position.bag == 0 || inference_obstacle(&game.view))
            continue;
        double usual = chance_of_leave(&game.view, leave, &default_search_params);
        gain += usual > 0 ? log(usual / chance_of_leave(&game.view, leave, params)) : 0;
        moves += usual > 0;
    }
    workers_free(workers);
    return gain / moves;
}

START_TEST(late_in_a_game_it_reads_a_static_player_and_does_not_take_another_for_one) {
    SearchParams blind = default_search_params;
    blind.least_likelihood = 1e9;
    ck_assert_double_gt(late_gain_over(&blind, "greedy"), 0.3);
    SearchParams unchanging = default_search_params;
    unchanging.late_network_error = 0;
    ck_assert_double_gt(late_gain_over(&unchanging, "instinct"), 0.1);
}
END_TEST

static bool same_bag(const Split *split, const Tile *tiles, int first, int second) {
    Rack bag = {0};
    rack_add(&bag, tiles[first]);
    rack_add(&bag, tiles[second]);
    return rack_equal(&split->bag, &bag);
}

// By trying every two physical tiles that each leave does not hold.
static double naive_chance(const Split *split, const Outlook *outlook, const Inference *inference) {
    double chance = 0;
    for (int i = 0; i < inference->count; i++) {
        TileCounts rest = outlook->unknown;
        Rack kept = rack_without(&inference->lines[i].leave, &inference->known);
        counts_remove_rack(&rest, &kept);
        Tile tiles[MAX_TILES];
        int count = counts_list(&rest, tiles);
        for (int first = 0; first < count; first++)
            for (int second = 0; second < first; second++)
                chance += same_bag(split, tiles, first, second) * inference->lines[i].probability *
                          2 / count / (count - 1);
    }
    return chance;
}

START_TEST(a_split_is_as_likely_as_the_leaves_make_it_and_is_never_ruled_out) {
    Random random = random_stream(15, (uint64_t)_i);
    Tile tiles[RACK_SIZE + 2];
    Outlook outlook = {.bag = 2};
    int count = COUNT_OF(tiles) - _i % 2;
    if (_i % 2)
        rack_add(&outlook.revealed, 2);
    for (int i = 0; i < count; i++)
        counts_add(&outlook.unknown, tiles[i] = (Tile)random_below(&random, 5), 1);
    InferLine lines[] = {{.probability = 0.7}, {.probability = 0.2}, {.probability = 0.1}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        lines[i].leave = random_rack(&random, tiles, count, 1 + _i % 5);
        if (_i % 2)
            rack_add(&lines[i].leave, 2);
    }
    Inference inference = {lines, .count = COUNT_OF(lines), .known = outlook.revealed};
    SplitList list = splits_of(&outlook, 1);
    splits_infer(&list, &outlook, &inference);
    for (const Split *split = list.splits; split < list.splits + list.count; split++) {
        ck_assert_int_gt(split->weight, 0);
        ck_assert_double_eq_tol((double)split->weight / list.weight,
                                naive_chance(split, &outlook, &inference), 0.002);
    }
    free(list.splits);
}
END_TEST

START_TEST(a_share_of_inferred_draws_is_never_called_exact) {
    int shares = 0;
    for (uint64_t seed = 0; shares < 2; seed++) {
        View view = self_play_view(seed, 1);
        if (view.position.bag != 1 || view.last_turn.move.count < 4 ||
            move_is_bingo(&view.last_turn.move))
            continue;
        view.position.scores[view.position.mover] = view.position.scores[!view.position.mover];
        Request request = request_of("champion", MODE_AUTO);
        request.strategy.iterations = 16;
        request.strategy.params.peg_finalists = 3;
        request.strategy.params.peg_nodes_in_play = 20000;
        const Answer *answer = think(&view, request);
        for (const PegLine *line = answer->peg; line < answer->peg + answer->count; line++) {
            bool is_sure = line->win == 0 || line->win == 1;
            ck_assert(!line->spread_is_exact && (is_sure || !(line->exact || line->is_best)));
            ck_assert(is_sure || (line->least_win == 0 && line->most_win == 1));
            shares += !is_sure && line->unproven_draws == 0;
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, inference_rules_out_what_would_have_been_played);
    tcase_add_test(tests,
                   late_in_a_game_it_reads_a_static_player_and_does_not_take_another_for_one);
    tcase_add_loop_test(tests, a_split_is_as_likely_as_the_leaves_make_it_and_is_never_ruled_out, 0,
                        10);
    tcase_add_test(tests, a_share_of_inferred_draws_is_never_called_exact);
}
