// The policies that do not look ahead.
#include "eval/equity.h"
#include "player/policy.h"
#include "search/instinct.h"
#include "search/scoreless.h"

static void value_statically(PolicyContext *context) {
    hand_value_view(&context->player->hand, context->search.evaluator, context->search.view);
    if (context->sheds)
        shed_charge(&context->shed, &context->player->hand);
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
static MoveList *list_best(PolicyContext *context, int count) {
    Player *player = context->player;
    Generator *generator = player->workers->each[0]->generator;
    const Limits *limits = context->limits;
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
    context->nodes += player->moves.count;
    return &player->moves;
}

MoveList *policy_candidates(PolicyContext *context, int count) {
    value_statically(context);
    return list_best(context, count);
}

MoveList *policy_favourites(PolicyContext *context, int count) {
    const SearchContext *search = &context->search;
    const Limits *limits = context->limits;
    if (!search->evaluator->sees_board ||
        !position_rack_known(&search->view->position, search->view->position.mover))
        return policy_candidates(context, count);
    MoveList *moves = policy_candidates(context, instinct_breadth(search) + 2 * (count - 1));
    instinct_rank(search, search->workers->each[0]->spare, moves);
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (i < count || limits->only_moves.count > 0 ||
            move_list_find(&limits->extra_moves, &moves->moves[i]) >= 0)
            moves->moves[kept++] = moves->moves[i];
    moves->count = kept;
    return moves;
}

static Move heeding_the_count(const PolicyContext *context, Move chosen) {
    return context->limits->only_moves.count ? chosen
                                             : heed_scoreless_turns(&context->search, chosen);
}

Move choose_by_instinct(PolicyContext *context) {
    return heeding_the_count(context, policy_favourites(context, 1)->moves[0]);
}

Move choose_by_score(PolicyContext *context) {
    const View *view = context->search.view;
    hand_value_nothing(&context->player->hand, view_rack(view),
                       exchange_limit(&view->rules, view->position.bag));
    return list_best(context, 1)->moves[0];
}

Move choose_by_equity(PolicyContext *context) {
    return heeding_the_count(context, policy_candidates(context, 1)->moves[0]);
}

Move choose_and_list(PolicyContext *context) {
    const MoveList *moves = policy_candidates(context, policy_top(context, DEFAULT_TOP));
    const Reporter *reporter = &context->search.reporter;
    int count = context->limits->only_moves.count
                    ? min_int(moves->count, policy_top(context, moves->count))
                    : moves->count;
    if (reporter->moves)
        reporter->moves(reporter->context, moves->moves, count);
    return moves->moves[0];
}
