#include "match/stats/sequential.h"

#include <math.h>

#include "base/memory.h"

#define ERROR_RATE 0.05

enum { BISECTIONS = 40 };

// The best stake depends on the gap between the players, so the wealth starts spread over several.
static const double stakes[] = {0.8, 0.4, 0.2, 0.1, 0.05, 0.025};

static double share_of(int outcome) {
    return (double)outcome / (OUTCOMES - 1);
}

// Of a gambler who starts with 1, and bets that the true rate is above this one.
static double wealth(const Outcomes *outcomes, double rate) {
    double total = 0;
    for (int stake = 0; stake < COUNT_OF(stakes); stake++) {
        double growth = 0;
        for (int outcome = 0; outcome < OUTCOMES; outcome++)
            if (outcomes->counts[outcome])
                growth += (double)outcomes->counts[outcome] *
                          log1p(stakes[stake] * (share_of(outcome) / rate - 1));
        total += exp(growth);
    }
    return total / COUNT_OF(stakes);
}

// Each test has two sides.
static bool exceeds(const Outcomes *outcomes, double rate, int tests) {
    return wealth(outcomes, rate) >= 2 * tests / ERROR_RATE;
}

static double lower_bound(const Outcomes *outcomes, int tests) {
    double low = 0;
    double high = 1;
    for (int step = 0; step < BISECTIONS; step++) {
        double middle = (low + high) / 2;
        *(exceeds(outcomes, middle, tests) ? &low : &high) = middle;
    }
    return low;
}

static Outcomes for_opponent(const Outcomes *outcomes) {
    Outcomes reversed;
    for (int outcome = 0; outcome < OUTCOMES; outcome++)
        reversed.counts[outcome] = outcomes->counts[OUTCOMES - 1 - outcome];
    return reversed;
}

static double mean_share(const Outcomes *outcomes) {
    double units = 0;
    double total = 0;
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        units += (double)outcomes->counts[outcome];
        total += (double)outcomes->counts[outcome] * share_of(outcome);
    }
    return units > 0 ? total / units : 0;
}

Estimate sequential_win_rate(const Outcomes *outcomes, int tests) {
    Outcomes opponents = for_opponent(outcomes);
    return (Estimate){mean_share(outcomes), lower_bound(outcomes, tests),
                      1 - lower_bound(&opponents, tests)};
}

bool sequential_is_decided(const Outcomes *outcomes, int tests) {
    Outcomes opponents = for_opponent(outcomes);
    return exceeds(mean_share(outcomes) > 0.5 ? outcomes : &opponents, 0.5, tests);
}
