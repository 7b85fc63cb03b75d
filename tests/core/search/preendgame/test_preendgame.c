#include <math.h>

#include "support/naive.h"
#include "support/thinking.h"
#include "support/toy.h"

typedef struct {
    const Toy *toy;
    const View *view;
    const Move *move;
    Tile unseen[2 * RACK_SIZE];
    int unseen_count;
    GHashTable *gains; // by the tiles of the bag, which the oracle is too slow to solve twice
    double deals;
    double wins;
    double gain;
} BruteForce;

// A player who cannot see the bag moves by its own view, as the static player does.
static Move blind_move(const Toy *toy, const OpenGame *game) {
    View view = open_game_view(game);
    return think_with(&toy->knowledge, &view, request_of("greedy", MODE_AUTO))->decision.move;
}

// The first tiles of `unseen` are the bag, and the rest are the other rack.
static int gain_of_deal(const BruteForce *force) {
    OpenGame game = {.view = *force->view};
    Position *position = &game.view.position;
    int mover = position->mover;
    for (int i = 0; i < force->unseen_count; i++) {
        if (i < position->bag)
            game.bag[position->bag - 1 - i] = force->unseen[i];
        else
            rack_add(&position->racks[!mover], force->unseen[i]);
    }
    open_game_play(&game, force->move);
    while (position->bag > 0 && !open_game_is_over(&game)) {
        Move move = blind_move(force->toy, &game);
        open_game_play(&game, &move);
    }
    int for_next = position_spread(position) +
                   naive_endgame(&game.view.rules, force->toy->knowledge.lexicon, position);
    return (position->mover == mover ? for_next : -for_next) -
           position_spread(&force->view->position);
}

// Every order of the physical tiles, so that weights come from counting alone.
static void deal_bags(BruteForce *force, int dealt, gsize key) {
    if (dealt == force->view->position.bag) {
        gpointer known = NULL;
        if (!g_hash_table_lookup_extended(force->gains, GSIZE_TO_POINTER(key), NULL, &known))
            g_hash_table_insert(force->gains, GSIZE_TO_POINTER(key),
                                known = GINT_TO_POINTER(gain_of_deal(force)));
        int gain = GPOINTER_TO_INT(known);
        force->deals++;
        force->gain += gain;
        force->wins +=
            (double)win_chance_at_end(position_spread(&force->view->position) + gain) / CERTAIN;
        return;
    }
    for (int i = dealt; i < force->unseen_count; i++) {
        Tile tile = force->unseen[i];
        force->unseen[i] = force->unseen[dealt];
        force->unseen[dealt] = tile;
        deal_bags(force, dealt + 1, key << 8 | tile);
        force->unseen[dealt] = force->unseen[i];
        force->unseen[i] = tile;
    }
}

static void assert_equals_brute_force(const Toy *toy, const View *view, const PegLine *line) {
    BruteForce force = {toy, view, &line->move, .gains = g_hash_table_new(NULL, NULL)};
    TileCounts unseen = view_unseen(view);
    force.unseen_count = counts_list(&unseen, force.unseen);
    deal_bags(&force, 0, 0);
    g_hash_table_unref(force.gains);
    bool ends_game = line->move.kind == MOVE_PASS &&
                     view->position.scoreless_turns + 1 == view->rules.scoreless_limit;
    ck_assert(line->exact == (line->move.count >= view->position.bag || ends_game));
    ck_assert_double_eq_tol(line->win, force.wins / force.deals, 1e-9);
    ck_assert_double_eq_tol(line->spread, force.gain / force.deals, 1e-9);
}

START_TEST(the_preendgame_equals_brute_force) {
    int bag = _i;
    int positions = 0;
    int uncertain = 0;
    int leave_tiles_in_bag = 0;
    for (int seed = 0; positions < 4 || !uncertain; seed++) {
        Toy toy;
        toy_init(&toy, seed, 24, 5);
        toy.rules.scoreless_limit = 2;
        OpenGame game;
        open_game_start(&game, &toy.rules, seed);
        if (!toy_play_down_to(&toy, &game, 2 * RACK_SIZE + bag) || game.view.position.bag != bag)
            continue;
        View view = open_game_view(&game);
        Request request = request_of("champion", MODE_PEG);
        request.limits.top = 3;
        request.threads = 1 + seed % 2;
        Answer answer = *think_with(&toy.knowledge, &view, request);
        for (const PegLine *line = answer.peg; line < answer.peg + answer.count; line++) {
            assert_equals_brute_force(&toy, &view, line);
            ck_assert(line == answer.peg || line->win < line[-1].win ||
                      (line->win == line[-1].win && line->spread <= line[-1].spread));
            uncertain += line->win > 0 && line->win < 1;
            leave_tiles_in_bag += line->move.count < bag;
        }
        positions++;
    }
    ck_assert_int_gt(leave_tiles_in_bag, 0);
}
END_TEST

static View view_with_bag(int bag) {
    for (uint64_t seed = 0;; seed++) {
        View view = self_play_view(seed, bag);
        if (view.position.bag == bag)
            return view;
    }
}

START_TEST(a_fuller_bag_is_sampled_and_never_called_exact) {
    View view = view_with_bag(6);
    Move best = think(&view, request_of("greedy", MODE_AUTO))->decision.move;
    Request request = request_of("champion", MODE_PEG);
    request.limits = (Limits){.only_moves = {&best, 1, 1}};
    request.limits.has_movetime = true;
    request.limits.movetime_ms = 0;
    ck_assert(move_equal(&think(&view, request)->decision.move, &best));

    Toy toy;
    toy_init(&toy, 3, 20, 5);
    OpenGame game;
    open_game_start(&game, &toy.rules, 3);
    view = open_game_view(&game);
    const Answer *answer = think_with(&toy.knowledge, &view, request_of("champion", MODE_PEG));
    ck_assert(answer->count > 0 && !answer->peg[0].exact && answer->peg[0].draw_count > 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_preendgame_equals_brute_force, 1, 5);
    tcase_add_test(tests, a_fuller_bag_is_sampled_and_never_called_exact);
}
