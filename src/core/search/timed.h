// Static moves for a rollout, which count their timing (eval/timing.h) if the search has a network.
#pragma once

#include "eval/timing.h"
#include "search/context.h"

static inline bool is_timed(const SearchContext *search, int bag) {
    return search->evaluator->sees_board && search->params->timing_weight > 0 && bag > 0 &&
           bag <= MOST_TIMED_BAG;
}

// A rack's hand is the same at any two bags of one kind.
enum { BAG_KINDS = RACK_SIZE + MOST_TIMED_BAG + 1 };

static inline int bag_kind(const SearchContext *search, const Rules *rules, int bag) {
    return is_timed(search, bag) ? RACK_SIZE + bag : exchange_limit(rules, bag);
}

// The bag must not be empty.
static inline void rollout_hand_prepare(const SearchContext *search, Worker *worker,
                                        const Grid *grid, Hand *hand, const Rack *rack, int bag) {
    const Evaluator *evaluator = search->evaluator;
    evaluator->value_leaves(evaluator, hand, rack, exchange_limit(&grid->rules, bag));
    if (is_timed(search, bag))
        hand_add_timing(hand, bag, search->params->timing_weight);
    hand_prepare(worker->generator, grid, hand);
}

// Leaves the best moves of the world's mover in the worker's list. The bag may be empty.
static inline void list_rollout_moves(const SearchContext *search, Worker *worker, Grid *grid,
                                      const World *world, int count) {
    int bag = world_bag(world);
    if (bag > 0)
        rollout_hand_prepare(search, worker, grid, &worker->hand, &world->racks[world->mover], bag);
    else
        worker_prepare_hand(worker, grid, search->evaluator, world);
    generate_top(worker->generator, grid, &worker->hand, count, &worker->moves);
}

// A move from such a hand, with score plus leave as its equity again.
static inline Move without_timing(const SearchContext *search, Move move, int bag) {
    if (is_timed(search, bag))
        move.equity -= timing_worth(bag, move.count, search->params->timing_weight);
    return move;
}
