// What every search is handed: the position, its values, its numbers, threads, and when to stop.
#pragma once

#include "base/clock.h"
#include "search/params.h"
#include "search/reporter.h"
#include "search/workers.h"

typedef struct {
    const View *view;
    Grid *grid; // holds the view's board
    const Evaluator *evaluator;
    const SearchParams *params;
    Workers *workers;
    uint64_t seed;
    Stop stop;
    Reporter reporter;
} SearchContext;

// What moves are ranked by: the chance of a win, out of CERTAIN, with a little for spread.
static inline double search_utility(const SearchParams *params, int win, Equity spread) {
    return win * (1.0 / CERTAIN) + spread * (params->spread_weight / EQUITY_PER_POINT);
}

// The same search, with one part in `divisor` of the time that is left.
static inline SearchContext search_sooner(SearchContext search, int divisor) {
    int64_t now = clock_now();
    if (search.stop.deadline > now)
        search.stop.deadline = now + (search.stop.deadline - now) / divisor;
    return search;
}
