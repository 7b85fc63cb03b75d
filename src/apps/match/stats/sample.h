// A mean over games, with a 95% interval that takes the pair as the unit.
//
// Only integer sums are kept, so memory is flat and the order of the games cannot matter. A unit
// is a pair, or a game whose twin is missing or does not count.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A zeroed Sample is empty.
typedef struct {
    int64_t units;
    int64_t games;
    int64_t total;
    // Sums over units, of products of a unit's games and its total.
    int64_t games_by_games;
    int64_t games_by_total;
    int64_t total_by_total;
} Sample;

typedef struct {
    double mean; // 0 for an empty sample
    double low;  // infinite where too few units give no bound
    double high;
} Estimate;

enum { HALF_POINTS_PER_WIN = 2 };

// Adds a game as a unit of its own.
void sample_add(Sample *sample, int value);

// Makes one unit of two games that have both been added.
void sample_pair_up(Sample *sample, int first, int second);

// The same two, where a game may add to the total and yet not count as a game.
typedef struct {
    int value;
    int games; // 0 or 1
} SamplePart;

void sample_add_part(Sample *sample, SamplePart part);
void sample_pair_up_parts(Sample *sample, SamplePart first, SamplePart second);

// The sum over units of the square of how far each one's total lies from what its games would give
// at this mean.
double sample_squares_about(const Sample *sample, double mean);

Estimate sample_mean(const Sample *sample);

// For values that count `steps` to the unit of the estimate.
Estimate sample_mean_in_steps(const Sample *sample, int steps);

// For a sample of half points: 2 for a win and 1 for a tie. The rate is a fraction.
Estimate sample_win_rate(const Sample *sample, bool paired);

// For a sample of wins less luck, which may lie beyond 0 and `steps`. The rate is a fraction.
Estimate sample_adjusted_win_rate(const Sample *sample, int steps);

// The standard errors of those two, with the same allowances for a small sample.
double sample_win_rate_error(const Sample *sample, bool paired);
double sample_adjusted_win_rate_error(const Sample *sample, int steps);

double win_rate_of_elo(double elo);

// The lead in Elo that a win rate implies. It is infinite for a rate of 0 or 1.
Estimate estimate_elo(Estimate win_rate);

static inline bool estimate_excludes(Estimate estimate, double value) {
    return value < estimate.low || value > estimate.high;
}
