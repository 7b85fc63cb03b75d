#include "tune/spsa.h"

#include <math.h>
#include <string.h>

#include "base/random.h"

// A saved run is its results alone, so a change to any of these needs a new TUNING_VERSION.
static const double first_nudge = 0.2;   // of a parameter's range
static const double nudge_decay = 0.101; // Spall's exponent
static const double gain = 0.08; // of the range, for an ordinary lead, over the root of the pairs
static const double settling_pairs = 20; // counted as played already, which tempers the first steps
static const double imagined_squares = 0.25;

Spsa spsa_start(const Parameter *parameters, int count, uint64_t seed, int batch) {
    Spsa spsa = {parameters, count, seed, batch, .path = g_array_new(FALSE, FALSE, sizeof(double))};
    for (int i = 0; i < count; i++)
        spsa.values[i] = spsa.centre[i] = parameters[i].start;
    return spsa;
}

void spsa_clear(Spsa *spsa) {
    g_array_unref(spsa->path);
}

static Random random_for(const Spsa *spsa, int64_t pair, int parameter) {
    return random_stream(hash_combine(~spsa->seed, (uint64_t)parameter), (uint64_t)pair);
}

// For side 0.
static int take_direction(Random *random) {
    return random_below(random, 2) ? 1 : -1;
}

static double within_range(const Parameter *parameter, double value) {
    return CLAMP(value, parameter->least, parameter->most);
}

// Whole numbers are rounded by chance, so that a value between two of them still counts, and lie
// at least 1 apart, so that there is a difference to see.
void spsa_trial(const Spsa *spsa, int64_t pair, int side, double *values) {
    double share = first_nudge / pow(1 + (double)pair / settling_pairs, nudge_decay);
    for (int i = 0; i < spsa->count; i++) {
        const Parameter *parameter = &spsa->parameters[i];
        Random random = random_for(spsa, pair, i);
        int direction = side ? -take_direction(&random) : take_direction(&random);
        double nudge =
            fmax(share * (parameter->most - parameter->least), parameter->is_whole ? 0.5 : 0);
        double value = spsa->centre[i] + direction * nudge;
        values[i] = within_range(
            parameter, parameter->is_whole ? floor(value + random_fraction(&random)) : value);
    }
}

// A lead is measured against those so far, so the steps suit noisy results and quiet ones alike.
void spsa_learn(Spsa *spsa, double lead) {
    spsa->squares += lead * lead;
    double pairs = (double)spsa->pairs + 1;
    double ordinary_lead = sqrt((spsa->squares + imagined_squares) / (pairs + 1));
    double share = gain / sqrt(pairs + settling_pairs) * lead / ordinary_lead;
    for (int i = 0; i < spsa->count; i++) {
        const Parameter *parameter = &spsa->parameters[i];
        Random random = random_for(spsa, spsa->pairs, i);
        double step = take_direction(&random) * share * (parameter->most - parameter->least);
        spsa->values[i] = within_range(parameter, spsa->values[i] + step);
    }
    g_array_append_vals(spsa->path, spsa->values, (guint)spsa->count);
    if (++spsa->pairs % spsa->batch == 0)
        memcpy(spsa->centre, spsa->values, sizeof spsa->centre);
}

double spsa_value_after(const Spsa *spsa, int64_t pairs, int parameter) {
    return pairs == 0 ? spsa->parameters[parameter].start
                      : g_array_index(spsa->path, double, (pairs - 1) * spsa->count + parameter);
}

double spsa_tuned_value(const Spsa *spsa, int parameter) {
    int64_t first = spsa->pairs - spsa->pairs / 3;
    double total = 0;
    for (int64_t pairs = first; pairs <= spsa->pairs; pairs++)
        total += spsa_value_after(spsa, pairs, parameter);
    return total / (double)(spsa->pairs - first + 1);
}
