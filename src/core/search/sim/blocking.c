#include "search/sim/blocking.h"

#include "search/timed.h"

double blocking_share(const SearchContext *search, int bag) {
    const SearchParams *params = search->params;
    if (!search->evaluator->sees_board || bag >= params->blocking_bag)
        return 0;
    return params->blocking_share * (params->blocking_bag - bag) / params->blocking_bag;
}

// How far the best move is ahead of the best that lies elsewhere, or else of the last.
static Equity lost_to_a_block(const Grid *grid, const Move *best, int count) {
    Footprint footprint = {0};
    footprint_add(&footprint, &grid->board, grid->rules.layout->size, best);
    const Move *fallback = best;
    while (fallback + 1 < best + count && footprint_touches(&footprint, fallback))
        fallback++;
    return best->equity - fallback->equity;
}

void allow_for_blocking(Allowance *allowance, const SearchParams *params, const Grid *grid,
                        const World *world, const MoveList *replies, double share) {
    int count = min_int(replies->count, params->blocking_moves);
    double saved = share * equity_to_points(lost_to_a_block(grid, replies->moves, count));
    allowance->points += world->mover ? saved : -saved;
    allowance->doubt += params->blocking_doubt * saved;
}

void list_and_allow_for_blocking(Allowance *allowance, const SearchContext *search, Worker *worker,
                                 Grid *grid, const World *world, double share) {
    list_rollout_moves(search, worker, grid, world, search->params->blocking_moves);
    allow_for_blocking(allowance, search->params, grid, world, &worker->moves, share);
}
