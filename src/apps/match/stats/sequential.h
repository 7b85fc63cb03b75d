// An interval for a win rate that stays valid however often it is looked at.
//
// To test a rate, imagine a gambler who stakes a fixed share of their wealth on each unit, at odds
// that are fair if the rate is true. By Ville's inequality, the chance that their wealth ever
// grows twentyfold is then at most 5%. The interval holds the rates at which it has not.
#pragma once

#include "match/stats/sample.h"

enum { OUTCOMES = 2 * HALF_POINTS_PER_WIN + 1 };

// How many units gave each share of their points, from none to all, in quarters.
typedef struct {
    int64_t counts[OUTCOMES];
} Outcomes;

// The 5% is split among `tests`, so that it bounds the chance of any of them being wrong.
Estimate sequential_win_rate(const Outcomes *outcomes, int tests);

// Whether that interval leaves out 50%.
bool sequential_is_decided(const Outcomes *outcomes, int tests);
