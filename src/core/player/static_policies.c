// The policies that do not look ahead.
#include "eval/equity.h"
#include "player/policy.h"

static void value_statically(Thought *thought) {
    hand_value_view(&thought->player->hand, thought->knowledge->leaves, thought->view);
    if (thought->sheds)
        shed_charge(&thought->awkwardness, &thought->player->hand);
}

static void add_named(const Hand *hand, const MoveList *named, MoveList *moves) {
    for (int i = 0; i < named->count; i++) {
        Move move = named->moves[i];
        move.slots = (uint8_t)rack_slots_used(&hand->rack, &move);
        move.equity = move.score * EQUITY_PER_POINT + hand->bonus[move.slots];
        if (move_list_find(moves, &move) < 0)
            move_list_add(moves, &move);
    }
}

// By the values that the player's hand has been given.
static MoveList *list_best(Thought *thought, int count) {
    Player *player = thought->player;
    Generator *generator = player->team->workers[0]->generator;
    const Limits *limits = thought->limits;
    player->moves.count = 0;
    hand_prepare(generator, player->grid, &player->hand);
    if (limits->only_moves.count > 0) {
        add_named(&player->hand, &limits->only_moves, &player->moves);
    } else if (count == 1) {
        Move best = generate_best(generator, player->grid, &player->hand);
        move_list_add(&player->moves, &best);
    } else {
        generate_top(generator, player->grid, &player->hand, count, &player->moves);
    }
    add_named(&player->hand, &limits->extra_moves, &player->moves);
    if (limits->only_moves.count + limits->extra_moves.count > 0)
        move_list_keep_best(&player->moves, player->moves.count);
    thought->nodes += player->moves.count;
    return &player->moves;
}

MoveList *thought_candidates(Thought *thought, int count) {
    value_statically(thought);
    return list_best(thought, count);
}

Move choose_by_score(Thought *thought) {
    const View *view = thought->view;
    hand_value_nothing(&thought->player->hand, view_rack(view),
                       exchange_limit(&view->rules, view->position.bag));
    return list_best(thought, 1)->moves[0];
}

Move choose_by_equity(Thought *thought) {
    return thought_candidates(thought, 1)->moves[0];
}

Move choose_and_list(Thought *thought) {
    const MoveList *moves = thought_candidates(thought, thought_top(thought, DEFAULT_TOP));
    const Reporter *reporter = &thought->request->reporter;
    int count = thought->limits->only_moves.count
                    ? min_int(moves->count, thought_top(thought, moves->count))
                    : moves->count;
    if (reporter->moves)
        reporter->moves(reporter->context, moves->moves, count);
    return moves->moves[0];
}
