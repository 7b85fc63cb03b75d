// The supply of a simulation's iterations: all threads roll them out in rounds, and one takes them
// in order.
//
// A round may run ahead of what is wanted so far, so that many threads all have work. What it does
// for a candidate that is dropped meanwhile is thrown away, and so changes no result.
#pragma once

#include "search/sim/memo.h"
#include "search/sim/ranking.h"

typedef struct {
    Payoff payoff;
    MemoKey key;
    int64_t nodes;
} Rollout;

// Set the first four, and zero the rest.
typedef struct {
    const RolloutPlan *plan;
    const Candidate *candidates;
    Deal **deals;      // these two by thread; a deal is made when first needed
    Planner *planners; // may be NULL

    int first; // the round's first iteration
    int rows;  // one for each of its iterations
    int taken;
    const Ranking *ranking; // whose living candidates have a column each
    int *columns;           // by candidate
    int *owners;            // the candidate in each column
    size_t row_length;      // whole cache lines, so that threads write to none in common
    Rollout *table;
    Payoff *payoffs;
    Memo memo;     // of the rollouts that were taken
    int64_t nodes; // in those, repeats aside

    struct { // a cache line of its own, since it is all that the threads write in common
        _Alignas(CACHE_LINE) atomic_int next_row;
    };
} Supply;

void supply_free(Supply *supply);

static inline int supply_left(const Supply *supply) {
    return supply->rows - supply->taken;
}

// Once none are left, rolls out the living candidates on the next `count` iterations.
void supply_refill(Supply *supply, const Ranking *ranking, int count);

// The next iteration's payoffs, by rank, for those still living. NULL if a stop cut it short.
const Payoff *supply_take(Supply *supply);
