#include "train/fit.h"

#include <math.h>

// Rack weights come from conjugate gradients on the normal equations, whose matrix is never built:
// multiplying by it is one pass over the racks that were sampled.
enum { STEPS = 24, SHARES = 8 }; // a fixed number of shares keeps sums the same on any threads

typedef struct {
    Rack rack;
    float count;
    float surprise; // in all, in points
} Observation;

typedef struct {
    const Model *model;
    const Samples *samples;
    Observation *observations;
    size_t observation_count;
    double *ridge;

    const double *input; // NULL stands for the observed surprises
    double *share_sums;  // SHARES vectors
    atomic_int next_share;
} Regression;

static void observe(void *context, const Rack *rack, double ways) {
    (void)ways;
    Regression *regression = context;
    const RackTally *tally =
        &regression->samples->racks[multiset_number(&regression->model->index, rack)];
    if (tally->count > 0)
        regression->observations[regression->observation_count++] =
            (Observation){*rack, (float)tally->count, (float)tally->surprise / EQUITY_PER_POINT};
}

static void sum_shares(void *context, int thread) {
    (void)thread;
    Regression *regression = context;
    size_t weights = (size_t)regression->model->weight_count;
    for (size_t share; (share = (size_t)atomic_fetch_add(&regression->next_share, 1)) < SHARES;) {
        double *sums = memset(regression->share_sums + share * weights, 0, weights * sizeof *sums);
        size_t end = regression->observation_count * (share + 1) / SHARES;
        for (size_t i = regression->observation_count * share / SHARES; i < end; i++) {
            const Observation *seen = &regression->observations[i];
            uint32_t features[MAX_FEATURES];
            int count = model_features(regression->model, regression->samples->traits, &seen->rack,
                                       features);
            double amount = 0;
            for (int f = 0; regression->input && f < count; f++)
                amount += regression->input[features[f]];
            amount = regression->input ? amount * seen->count : seen->surprise;
            for (int f = 0; f < count; f++)
                sums[features[f]] += amount;
        }
    }
}

// Credits each feature with what its racks come to under `input`, weighted by their samples.
static void sum_by_feature(Regression *regression, Pool *pool, const double *input, double *sums) {
    int weights = regression->model->weight_count;
    regression->input = input;
    regression->next_share = 0;
    pool_run(pool, sum_shares, regression);
    for (int i = 0; i < weights; i++) {
        sums[i] = 0;
        for (int share = 0; share < SHARES; share++)
            sums[i] += regression->share_sums[share * weights + i];
    }
}

// One sample strays by about 16 points. Larger groups of tiles should add ever less of their own.
static double ridge_of(const Model *model, int weight) {
    static const double expected_size[MODEL_GROUP + 1] = {10, 10, 2, 0.7, 0.35};
    int size = 0;
    while (weight - MODEL_TRAITS >= (int)model->index.ends[size])
        size++;
    return 16 * 16 / (expected_size[size] * expected_size[size]);
}

// Each feature's count of samples, which scales the steps so that rare features keep up.
static void count_by_feature(const Regression *regression, double *counts) {
    for (size_t i = 0; i < regression->observation_count; i++) {
        const Observation *seen = &regression->observations[i];
        uint32_t features[MAX_FEATURES];
        int count =
            model_features(regression->model, regression->samples->traits, &seen->rack, features);
        for (int f = 0; f < count; f++)
            counts[features[f]] += seen->count;
    }
}

static bool descend(Regression *regression, Pool *pool, const Stop *stop, double *weights) {
    enum { RESIDUAL, SCALE, DIRECTION, PRODUCT, VECTORS };
    int count = regression->model->weight_count;
    double *vectors = allocate((size_t)count * VECTORS, sizeof *vectors);
    double *residual = vectors + RESIDUAL * count;
    double *scale = vectors + SCALE * count;
    double *direction = vectors + DIRECTION * count;
    double *product = vectors + PRODUCT * count;
    sum_by_feature(regression, pool, NULL, residual);
    count_by_feature(regression, scale);
    for (int i = 0; i < count; i++) {
        residual[i] -= regression->ridge[i] * weights[i];
        scale[i] = 1 / (scale[i] + regression->ridge[i]);
    }

    double last_error = 0;
    for (int step = 0; step < STEPS && !stop_reached(stop); step++) {
        double error = 0;
        for (int i = 0; i < count; i++)
            error += residual[i] * residual[i] * scale[i];
        if (error == 0)
            break;
        for (int i = 0; i < count; i++)
            direction[i] = residual[i] * scale[i] + (step ? direction[i] * error / last_error : 0);
        sum_by_feature(regression, pool, direction, product);
        double curvature = 0;
        for (int i = 0; i < count; i++) {
            product[i] += regression->ridge[i] * direction[i];
            curvature += product[i] * direction[i];
        }
        for (int i = 0; i < count; i++) {
            weights[i] += direction[i] * error / curvature;
            residual[i] -= product[i] * error / curvature;
        }
        last_error = error;
    }
    free(vectors);
    return !stop_reached(stop);
}

bool fit_rack_weights(Model *model, const Samples *samples, Pool *pool, const Stop *stop) {
    size_t count = (size_t)model->weight_count;
    Regression regression = {
        .model = model,
        .samples = samples,
        .observations = allocate(model->index.ends[RACK_SIZE], sizeof(Observation)),
        .ridge = allocate(count, sizeof(double)),
        .share_sums = allocate(count * SHARES, sizeof(double)),
    };
    for (int i = 0; i < model->weight_count; i++)
        regression.ridge[i] = ridge_of(model, i);
    TileCounts supply = counts_of_alphabet(model->alphabet);
    multiset_each(&supply, RACK_SIZE, observe, &regression);

    double *weights =
        memcpy(allocate(count, sizeof *weights), model->weights, count * sizeof *weights);
    bool finished = descend(&regression, pool, stop, weights);
    if (finished)
        memcpy(model->weights, weights, count * sizeof *weights);
    free(weights);
    free(regression.observations);
    free(regression.ridge);
    free(regression.share_sums);
    return finished;
}

enum { TERMS = 3, SWEEPS = 60 };

// One Newton step for one term, with a pull towards the untrained curve that matters only where
// games are few.
static double improvement(const WinCurve *curve, const WinTally *row, int term, double off_prior) {
    static const double pull[TERMS] = {25, 10, 100};
    double gradient = -pull[term] * off_prior;
    double curvature = pull[term];
    for (int i = 0; i < WIN_TABLE_WIDTH; i++) {
        if (row[i].games == 0)
            continue;
        double x = (i - WIN_TABLE_REACH) / 100.0;
        double factor = (double[TERMS]){1, x, x * fabs(x)}[term];
        double chance = win_curve_chance(curve, i - WIN_TABLE_REACH);
        gradient += factor * (row[i].half_wins / 2.0 - row[i].games * chance);
        curvature += factor * factor * row[i].games * chance * (1 - chance);
    }
    return fmax(-0.5, fmin(gradient / curvature, 0.5));
}

void fit_win_curves(Model *model, const WinTally *wins) {
    for (int unseen = 0; unseen < model->curve_count; unseen++) {
        const WinTally *row = wins + (size_t)unseen * WIN_TABLE_WIDTH;
        WinCurve prior = win_curve_untrained(unseen);
        WinCurve curve = prior;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            curve.tempo += improvement(&curve, row, 0, curve.tempo - prior.tempo);
            curve.slope += improvement(&curve, row, 1, curve.slope - prior.slope);
            curve.bend += improvement(&curve, row, 2, curve.bend);
            // A larger lead must never be worse, anywhere in the table.
            curve.bend = fmax(curve.bend, -curve.slope * 100 / (2 * WIN_TABLE_REACH));
        }
        model->curves[unseen] = curve;
    }
}
