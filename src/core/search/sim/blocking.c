#include "search/sim/blocking.h"

double blocking_share(const SearchContext *search, int bag) {
    const SearchParams *params = search->params;
    if (!search->evaluator->sees_board || bag >= params->blocking_bag)
        return 0;
    return params->blocking_share * (params->blocking_bag - bag) / params->blocking_bag;
}

// How far the best move is ahead of the best that lies elsewhere, or else of the last listed.
static Equity lost_to_a_block(const Grid *grid, const MoveList *moves) {
    const Move *best = &moves->moves[0];
    Footprint footprint = {0};
    footprint_add(&footprint, &grid->board, grid->rules.layout->size, best);
    const Move *fallback = best;
    while (fallback + 1 < moves->moves + moves->count && footprint_touches(&footprint, fallback))
        fallback++;
    return best->equity - fallback->equity;
}

void allow_for_blocking(Allowance *allowance, const SearchContext *search, Worker *worker,
                        Grid *grid, const World *world, double share) {
    worker_prepare_hand(worker, grid, search->evaluator, world);
    generate_top(worker->generator, grid, &worker->hand, search->params->blocking_moves,
                 &worker->moves);
    double saved = share * equity_to_points(lost_to_a_block(grid, &worker->moves));
    allowance->points += world->mover ? saved : -saved;
    allowance->doubt += search->params->blocking_doubt * saved;
}
