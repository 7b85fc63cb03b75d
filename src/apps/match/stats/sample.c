#include "match/stats/sample.h"

#include <math.h>

#include "base/memory.h"

void sample_add(Sample *sample, int value) {
    sample->units++;
    sample->games++;
    sample->total += value;
    sample->games_by_games++;
    sample->games_by_total += value;
    sample->total_by_total += (int64_t)value * value;
}

// The products of two sums lack only their cross terms.
void sample_pair_up(Sample *sample, int first, int second) {
    sample->units--;
    sample->games_by_games += 2;
    sample->games_by_total += first + second;
    sample->total_by_total += 2 * (int64_t)first * second;
}

// The 97.5th percentile of Student's t. Past the table, its Cornish-Fisher expansion about the
// normal percentile is good to three decimals.
static double student_t(int64_t freedom) {
    static const double few[] = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
    if (freedom <= COUNT_OF(few))
        return few[freedom - 1];
    double n = (double)freedom;
    return 1.959964 + (2.372271 + (2.822499 + 2.555850 / n) / n) / n;
}

Estimate sample_mean(const Sample *sample) {
    double games = (double)sample->games;
    double mean = sample->games ? (double)sample->total / games : 0;
    if (sample->units < 2)
        return (Estimate){mean, -INFINITY, INFINITY};
    // The sum over units of (total - mean * games) squared.
    double squares = (double)sample->total_by_total - 2 * mean * (double)sample->games_by_total +
                     mean * mean * (double)sample->games_by_games;
    double units = (double)sample->units;
    double error = sqrt(fmax(0, squares) * units / (units - 1)) / games;
    double margin = student_t(sample->units - 1) * error;
    return (Estimate){mean, mean - margin, mean + margin};
}

// As in Agresti and Coull's interval, two imagined wins and two losses keep a short clean sweep,
// which has no variance, from passing for certainty.
Estimate sample_win_rate(const Sample *sample, bool paired) {
    Sample padded = *sample;
    for (int value = 0; value <= HALF_POINTS_PER_WIN; value += HALF_POINTS_PER_WIN) {
        sample_add(&padded, value);
        sample_add(&padded, value);
        if (paired)
            sample_pair_up(&padded, value, value);
    }
    Estimate bounds = sample_mean(&padded);
    return (Estimate){
        .mean = sample_mean(sample).mean / HALF_POINTS_PER_WIN,
        .low = fmax(0, bounds.low / HALF_POINTS_PER_WIN),
        .high = fmin(1, bounds.high / HALF_POINTS_PER_WIN),
    };
}

static double elo_of(double win_rate) {
    return win_rate <= 0   ? -INFINITY
           : win_rate >= 1 ? INFINITY
                           : 400 * log10(win_rate / (1 - win_rate));
}

Estimate estimate_elo(Estimate win_rate) {
    return (Estimate){elo_of(win_rate.mean), elo_of(win_rate.low), elo_of(win_rate.high)};
}
