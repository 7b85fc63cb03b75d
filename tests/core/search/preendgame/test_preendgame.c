#include <limits.h>

#include "search/preendgame/draws.h"
#include "support/naive.h"
#include "support/thinking.h"
#include "support/toy.h"

// The oracle deals the physical tiles in every order, so that weights come from counting alone, and
// plays each deal through the rules. It prunes nothing, and only remembers what it has worked out.

enum { MOST_DEALS = 720 };

typedef struct {
    const Toy *toy;
    GHashTable *known; // an endgame's value, or the deals of a player's choice, by position
} Oracle;

typedef struct {
    int count;
    Tile bags[MOST_DEALS][MAX_ENUMERATED_BAG]; // in the order drawn
    Rack other_racks[MOST_DEALS];
    int spreads[MOST_DEALS]; // the mover's, at the end
} Deals;

static int outcome_of_spread(int spread) {
    return 1 + (spread > 0) - (spread < 0);
}

static void deal_from(Deals *deals, const Position *position, Tile *tiles, int count, int dealt) {
    if (dealt == position->bag) {
        ck_assert_int_lt(deals->count, MOST_DEALS);
        Rack *rack = &deals->other_racks[deals->count];
        *rack = position->racks[!position->mover];
        for (int i = dealt; i < count; i++)
            rack_add(rack, tiles[i]);
        memcpy(deals->bags[deals->count++], tiles, (size_t)dealt);
        return;
    }
    for (int i = dealt; i < count; i++) {
        Tile tile = tiles[i];
        tiles[i] = tiles[dealt];
        tiles[dealt] = tile;
        deal_from(deals, position, tiles, count, dealt + 1);
        tiles[dealt] = tiles[i];
        tiles[i] = tile;
    }
}

// In the order that settles ties.
static MoveList naive_moves(const Oracle *oracle, const Position *position) {
    MoveList moves = {0};
    naive_plays(&oracle->toy->rules, oracle->toy->knowledge.lexicon, &position->board,
                &position->racks[position->mover], &moves);
    move_list_add(&moves, &(Move){.kind = MOVE_PASS});
    move_list_keep_best(&moves, moves.count);
    return moves;
}

// naive_endgame(), but remembering, since the same few boards come up in every deal.
static int endgame_gain(const Oracle *oracle, const Position *position) {
    if (position_is_over(&oracle->toy->rules, position))
        return naive_endgame(&oracle->toy->rules, oracle->toy->knowledge.lexicon, position);
    Position plain = *position;
    plain.scores[0] = plain.scores[1] = 0;
    g_autoptr(GBytes) key = g_bytes_new(&plain, sizeof plain);
    const int *known = g_hash_table_lookup(oracle->known, key);
    if (known)
        return *known;
    int best = INT_MIN;
    MoveList moves = naive_moves(oracle, position);
    for (const Move *move = moves.moves; move < moves.moves + moves.count; move++) {
        Position next = plain;
        position_apply(&next, &(Turn){.move = *move});
        best = max_int(best, move->score - endgame_gain(oracle, &next));
    }
    move_list_free(&moves);
    g_hash_table_insert(oracle->known, g_bytes_ref(key), g_memdup2(&best, sizeof best));
    return best;
}

// A game with both racks known, and beside it what its first player has been shown.
typedef struct {
    Position truth;
    Position seen;
    Tile bag[MAX_ENUMERATED_BAG];
    int us;
} Line;

static void play(Line *line, const Move *move) {
    int mover = line->truth.mover;
    int drawn = min_int(move->count, line->truth.bag);
    position_apply(&line->truth, &(Turn){.move = *move});
    position_apply(&line->seen, &(Turn){.move = *move});
    for (int i = 0; i < drawn; i++)
        rack_add(&line->truth.racks[mover], line->bag[i]);
    memmove(line->bag, line->bag + drawn, sizeof line->bag - (size_t)drawn);
    line->seen.racks[line->us] = line->truth.racks[line->us];
}

static bool is_decided(const Oracle *oracle, const Position *position) {
    return position->bag == 0 || position_is_over(&oracle->toy->rules, position);
}

static Deals *play_out(const Oracle *oracle, const Position *seen, const Move *move);

// What comes of the move that wins most. The oracle keeps it.
static const Deals *play_best(const Oracle *oracle, const Position *seen) {
    g_autoptr(GBytes) key = g_bytes_new(seen, sizeof *seen);
    MoveList moves =
        g_hash_table_contains(oracle->known, key) ? (MoveList){0} : naive_moves(oracle, seen);
    for (int i = 0, best = -1; i < moves.count; i++) {
        g_autofree Deals *deals = play_out(oracle, seen, &moves.moves[i]);
        int sum = 0;
        for (int deal = 0; deal < deals->count; deal++)
            sum += outcome_of_spread(deals->spreads[deal]);
        if (sum > best)
            g_hash_table_insert(oracle->known, g_bytes_ref(key), g_steal_pointer(&deals));
        best = max_int(best, sum);
    }
    move_list_free(&moves);
    return g_hash_table_lookup(oracle->known, key);
}

// It is our turn, unless the rest is an endgame or nothing.
static int final_spread(const Oracle *oracle, const Line *line) {
    const Position *truth = &line->truth;
    if (is_decided(oracle, truth))
        return (truth->mover == line->us ? 1 : -1) *
               (position_spread(truth) + endgame_gain(oracle, truth));
    const Deals *deals = play_best(oracle, &line->seen);
    int deal = 0;
    while (memcmp(deals->bags[deal], line->bag, (size_t)truth->bag) != 0)
        deal++;
    return deals->spreads[deal];
}

static Line line_after(const Position *seen, const Deals *deals, int deal, const Move *move) {
    Line line = {*seen, *seen, .us = seen->mover};
    memcpy(line.bag, deals->bags[deal], sizeof line.bag);
    line.truth.racks[!line.us] = deals->other_racks[deal];
    play(&line, move);
    return line;
}

// One reply serves every deal that gives the opponent the same rack as the first does.
static void reply_blind(const Oracle *oracle, const Position *seen, const Move *move, Deals *deals,
                        int first) {
    Line start = line_after(seen, deals, first, move);
    MoveList replies = naive_moves(oracle, &start.truth);
    for (int i = 0, worst = INT_MAX; i < replies.count; i++) {
        int spreads[MOST_DEALS];
        int sum = 0;
        for (int deal = 0; deal < deals->count; deal++) {
            spreads[deal] = deals->spreads[deal];
            if (!rack_equal(&deals->other_racks[deal], &deals->other_racks[first]))
                continue;
            Line line = line_after(seen, deals, deal, move);
            play(&line, &replies.moves[i]);
            spreads[deal] = final_spread(oracle, &line);
            sum += outcome_of_spread(spreads[deal]);
        }
        if (sum < worst)
            memcpy(deals->spreads, spreads, (size_t)deals->count * sizeof *spreads);
        worst = min_int(worst, sum);
    }
    move_list_free(&replies);
}

static Deals *play_out(const Oracle *oracle, const Position *seen, const Move *move) {
    Deals *deals = g_new0(Deals, 1);
    TileCounts unknown = position_unknown_tiles(&oracle->toy->rules, seen);
    Tile tiles[MAX_TILES];
    deal_from(deals, seen, tiles, counts_list(&unknown, tiles), 0);
    for (int deal = 0; deal < deals->count; deal++)
        deals->spreads[deal] = INT_MIN;
    for (int deal = 0; deal < deals->count; deal++) {
        Line line = line_after(seen, deals, deal, move);
        if (is_decided(oracle, &line.truth))
            deals->spreads[deal] = final_spread(oracle, &line);
        else if (deals->spreads[deal] == INT_MIN)
            reply_blind(oracle, seen, move, deals, deal);
    }
    return deals;
}

typedef struct {
    const Position *position;
    MoveList moves;
    GPtrArray *deals; // by move
    double best;
    int lines;
    int exact_lines;
    int in_doubt;      // exact lines that neither always win nor always lose
    int open_in_doubt; // those of them that leave tiles in the bag
} Audit;

static double naive_chance(const Audit *audit, const Deals *deals, double *gain) {
    double wins = 0;
    *gain = -position_spread(audit->position);
    for (int deal = 0; deal < deals->count; deal++) {
        wins += outcome_of_spread(deals->spreads[deal]) / 2.0;
        *gain += (double)deals->spreads[deal] / deals->count;
    }
    return wins / deals->count;
}

// Whatever any list claims must be so.
static void audit_lines(void *context, const PegLine *lines, int count) {
    Audit *audit = context;
    audit->lines = count;
    audit->exact_lines = 0;
    for (const PegLine *line = lines; line < lines + count; line++) {
        ck_assert(line == lines || line->win <= line[-1].win);
        ck_assert(line->exact == (line->unproven_draws == 0) && (line->exact || line->win < 1));
        const Deals *deals = audit->deals->pdata[move_list_find(&audit->moves, &line->move)];
        double gain;
        double chance = naive_chance(audit, deals, &gain);
        ck_assert(line->least_win <= chance && chance <= line->most_win);
        ck_assert(!line->exact || line->win == chance);
        ck_assert(!line->is_best || chance == audit->best);
        if (line->spread_is_exact)
            ck_assert_double_eq_tol(line->spread, gain, 1e-9);
        for (const PegDraw *draw = line->draws; draw < line->draws + line->draw_count; draw++)
            for (int deal = 0; deal < deals->count; deal++)
                if (memcmp(deals->bags[deal], draw->tiles, draw->count) == 0 &&
                    (int)draw->outcome != outcome_of_spread(deals->spreads[deal]))
                    ck_abort_msg("a draw is listed under the wrong outcome");
        audit->exact_lines += line->exact;
        audit->in_doubt += line->exact && chance > 0 && chance < 1;
        audit->open_in_doubt +=
            line->exact && chance > 0 && chance < 1 && line->move.count < audit->position->bag;
    }
}

// Few enough tiles are unknown for the oracle to deal them, and the scores are close.
static bool find_toy_position(Toy *toy, int seed, int bag, View *view) {
    enum { MOST_MOVES = 8 };
    toy_init(toy, seed, 24, 4);
    toy->rules.scoreless_limit = 2 + seed % 3 * (bag == 1) + (seed % 4 == 0 && bag == 2);
    OpenGame game;
    open_game_start(&game, &toy->rules, seed);
    if (!toy_play_down_to(toy, &game, 2 * RACK_SIZE + bag) || game.view.position.bag != bag)
        return false;
    *view = open_game_view(&game);
    Position *position = &view->position;
    const Rack *other = &game.view.position.racks[!position->mover];
    position->racks[!position->mover] =
        rack_subset(other, bits_below(bag > 2 ? bag + 2 : seed % 3));
    position->scores[0] = position->scores[1] + seed % 11 - 5;
    position->scoreless_turns = seed % 5 == 0;
    int most = 0;
    for (int player = 0; player < 2; player++) {
        MoveList plays = {0};
        naive_plays(&toy->rules, toy->knowledge.lexicon, &position->board,
                    &game.view.position.racks[player], &plays);
        most = max_int(most, plays.count);
        move_list_free(&plays);
    }
    return most > 1 && most <= MOST_MOVES;
}

static void audit_position(Audit *audit, const Toy *toy, const View *view, int threads) {
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    g_autoptr(GPtrArray) deals = audit->deals = g_ptr_array_new_with_free_func(g_free);
    const Oracle oracle = {toy, known};
    MoveList moves = audit->moves = naive_moves(&oracle, &view->position);
    audit->position = &view->position;
    audit->best = 0;
    for (int i = 0; i < moves.count; i++) {
        g_ptr_array_add(deals, play_out(&oracle, &view->position, &moves.moves[i]));
        audit->best = MAX(audit->best, naive_chance(audit, deals->pdata[i], &(double){0}));
    }

    Player *player = player_new();
    for (int top = 1; top <= moves.count; top += max_int(1, moves.count - 1)) {
        Request request = request_of("champion", MODE_PEG);
        request.limits = (Limits){.top = top, .infinite = threads > 1};
        request.strategy.params.first_proof_nodes = 8; // so that many attempts fail
        request.strategy.params.early_proof_bag = top == 1 ? MAX_ENUMERATED_BAG : 0;
        request.threads = threads;
        request.reporter = (Reporter){audit, .peg = audit_lines};
        Move chosen = player_think(player, &toy->knowledge, view, &request).move;
        ck_assert(audit->lines == top && audit->exact_lines == top);
        const Deals *chosen_deals = deals->pdata[move_list_find(&moves, &chosen)];
        ck_assert(naive_chance(audit, chosen_deals, &(double){0}) == audit->best);
    }
    player_free(player);
    move_list_free(&moves);
}

START_TEST(every_move_has_the_value_that_the_oracle_gives) {
    int bag = _i;
    Audit audit = {0};
    for (int seed = 0, positions = 0; positions < 3 || !audit.open_in_doubt; seed++) {
        Toy toy;
        View view;
        if (find_toy_position(&toy, seed, bag, &view))
            audit_position(&audit, &toy, &view, 1 + positions++ % 2);
    }
    ck_assert_int_gt(audit.in_doubt, 0);
}
END_TEST

static View view_with_bag(int bag) {
    for (uint64_t seed = 0;; seed++) {
        View view = self_play_view(seed, bag);
        if (view.position.bag == bag)
            return view;
    }
}

START_TEST(a_small_budget_lists_the_named_move_and_repeats_on_any_threads) {
    View view = view_with_bag(1);
    view.position.scores[0] = view.position.scores[1];
    Request request = request_of("maven", MODE_PEG);
    request.strategy.params.peg_nodes = 1;
    request.strategy.params.glanced_splits = 1;
    request.limits.extra_moves = moves_of(&view, "pass");
    request.limits.top = 2;
    Answer first = *think(&view, request);
    const PegLine *pass = &first.peg[first.count - 1];
    ck_assert(pass->move.kind == MOVE_PASS && !pass->exact && pass->draw_count == 0);
    request.threads = 2;
    const Answer *again = think(&view, request);
    ck_assert_int_eq(again->decision.nodes, first.decision.nodes);
    ck_assert(move_equal(&again->decision.move, &first.decision.move));
    move_list_free(&request.limits.extra_moves);
}
END_TEST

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
    const PegLine *line = &answer->peg[0];
    ck_assert(answer->count > 0 && line->draw_count + line->unproven_draws > 100);
    ck_assert(!line->exact && !line->is_best && line->least_win == 0 && line->most_win == 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_move_has_the_value_that_the_oracle_gives, 1, 5);
    tcase_add_test(tests, a_small_budget_lists_the_named_move_and_repeats_on_any_threads);
    tcase_add_test(tests, a_fuller_bag_is_sampled_and_never_called_exact);
}
