#include "match/stats/sample.h"

#include <math.h>

#include "base/memory.h"

void sample_add_part(Sample *sample, SamplePart part) {
    sample->units++;
    sample->games += part.games;
    sample->total += part.value;
    sample->games_by_games += part.games;
    sample->games_by_total += part.games * part.value;
    sample->total_by_total += (int64_t)part.value * part.value;
}

// The products of two sums lack only their cross terms.
void sample_pair_up_parts(Sample *sample, SamplePart first, SamplePart second) {
    sample->units--;
    sample->games_by_games += 2 * first.games * second.games;
    sample->games_by_total += second.games * first.value + first.games * second.value;
    sample->total_by_total += 2 * (int64_t)first.value * second.value;
}

void sample_add(Sample *sample, int value) {
    sample_add_part(sample, (SamplePart){value, 1});
}

void sample_pair_up(Sample *sample, int first, int second) {
    sample_pair_up_parts(sample, (SamplePart){first, 1}, (SamplePart){second, 1});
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

double sample_squares_about(const Sample *sample, double mean) {
    return fmax(0, (double)sample->total_by_total - 2 * mean * (double)sample->games_by_total +
                       mean * mean * (double)sample->games_by_games);
}

static double mean_of(const Sample *sample) {
    return sample->games ? (double)sample->total / (double)sample->games : 0;
}

static double standard_error(const Sample *sample, double imagined_squares) {
    if (sample->units < 2 || sample->games < 2)
        return INFINITY;
    double units = (double)sample->units;
    double squares = sample_squares_about(sample, mean_of(sample)) + imagined_squares;
    return sqrt(squares * units / (units - 1)) / (double)sample->games;
}

static Estimate estimate_around(double mean, double error, int64_t units) {
    double margin = units < 2 ? INFINITY : student_t(units - 1) * error;
    return (Estimate){mean, mean - margin, mean + margin};
}

Estimate sample_mean(const Sample *sample) {
    return estimate_around(mean_of(sample), standard_error(sample, 0), sample->units);
}

Estimate sample_mean_in_steps(const Sample *sample, int steps) {
    Estimate mean = sample_mean(sample);
    return (Estimate){mean.mean / steps, mean.low / steps, mean.high / steps};
}

// As in Agresti and Coull's interval, two imagined wins and two losses keep a short clean sweep,
// which has no variance, from passing for certainty.
static Sample with_imagined_games(const Sample *sample, bool paired) {
    Sample padded = *sample;
    for (int value = 0; value <= HALF_POINTS_PER_WIN; value += HALF_POINTS_PER_WIN) {
        sample_add(&padded, value);
        sample_add(&padded, value);
        if (paired)
            sample_pair_up(&padded, value, value);
    }
    return padded;
}

double sample_win_rate_error(const Sample *sample, bool paired) {
    Sample padded = with_imagined_games(sample, paired);
    return standard_error(&padded, 0) / HALF_POINTS_PER_WIN;
}

Estimate sample_win_rate(const Sample *sample, bool paired) {
    Sample padded = with_imagined_games(sample, paired);
    Estimate bounds = sample_mean(&padded);
    return (Estimate){
        .mean = sample_mean(sample).mean / HALF_POINTS_PER_WIN,
        .low = fmax(0, bounds.low / HALF_POINTS_PER_WIN),
        .high = fmin(1, bounds.high / HALF_POINTS_PER_WIN),
    };
}

// Players who mostly make the same moves give a sample with hardly any variance, so one unit is
// imagined that strays from the mean as far as a pair commonly does.
double sample_adjusted_win_rate_error(const Sample *sample, int steps) {
    const double usual_stray = 0.25 * steps;
    return standard_error(sample, usual_stray * usual_stray) / steps;
}

Estimate sample_adjusted_win_rate(const Sample *sample, int steps) {
    double mean = fmax(0, fmin(1, mean_of(sample) / steps));
    Estimate rate =
        estimate_around(mean, sample_adjusted_win_rate_error(sample, steps), sample->units);
    return (Estimate){mean, fmax(0, rate.low), fmin(1, rate.high)};
}

double win_rate_of_elo(double elo) {
    return 1 / (1 + pow(10, -elo / 400));
}

static double elo_of(double win_rate) {
    return win_rate <= 0   ? -INFINITY
           : win_rate >= 1 ? INFINITY
                           : 400 * log10(win_rate / (1 - win_rate));
}

Estimate estimate_elo(Estimate win_rate) {
    return (Estimate){elo_of(win_rate.mean), elo_of(win_rate.low), elo_of(win_rate.high)};
}
