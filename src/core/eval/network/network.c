#include "eval/network/network.h"

#include <math.h>

bool network_block_is_valid(const NetworkBlock *block) {
    const int16_t *weights = (const int16_t *)&block->weights;
    int largest = 0;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        largest = max_int(largest, abs(weights[i]));
    return largest <= MOST_WEIGHT;
}

void network_forecast(const Weights *weights, const Leaves *leaves, const Grid *grid, Grid *spare,
                      const Afterstate *states, int count, Forecast *forecasts) {
    assert(count > 0 && grid != spare);
    static ForwardPass *const passes[] = {INSTANCES(forward)};
    passes[grid->kernel->cpu](weights, leaves, grid, spare, states, count, forecasts);
}

// Scores drift apart like a random walk. A square root is exact on every machine.
Equity lead_scale(int bag) {
    return (Equity)(5.5 * EQUITY_PER_POINT * sqrt(bag + 8.0));
}

// The logistic function, by squaring (1 + x / 2^k) k times where exp() could differ by a bit.
static int chance_of_odds(int log_odds) {
    enum { SQUARINGS = 12, MOST_LOG_ODDS = 12 * WEIGHT_ONE };
    double odds =
        1 + clamp_int(log_odds, -MOST_LOG_ODDS, MOST_LOG_ODDS) / (double)(WEIGHT_ONE << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        odds *= odds;
    return clamp_int((int)(CERTAIN * odds / (1 + odds) + 0.5), 1, CERTAIN - 1);
}

Valuation forecast_value(const Forecast *forecast, Equity lead, int bag) {
    enum { FURTHEST = 100 * WEIGHT_ONE };
    lead += forecast->outputs[OUTPUT_POINTS] * (POINTS_PER_OUTPUT * EQUITY_PER_POINT / WEIGHT_ONE);
    int units = (int)fmax(-FURTHEST, fmin((double)lead * WEIGHT_ONE / lead_scale(bag), FURTHEST));
    int place = clamp_int(units + CURVE_REACH * WEIGHT_ONE, 0, 2 * CURVE_REACH * WEIGHT_ONE - 1);
    const int32_t *knot = &forecast->outputs[OUTPUT_CURVE + place / WEIGHT_ONE];
    int correction = knot[0] + (knot[1] - knot[0]) * (place % WEIGHT_ONE) / WEIGHT_ONE;
    return (Valuation){chance_of_odds(units + correction), lead};
}

static void afterstates_by_network(const Evaluator *evaluator, const Grid *grid, Grid *spare,
                                   const Afterstate *states, int count, Valuation *values) {
    enum { AT_ONCE = 64 };
    const Knowledge *knowledge = evaluator->knowledge;
    for (int first = 0; first < count; first += AT_ONCE) {
        Forecast forecasts[AT_ONCE];
        int batch = min_int(AT_ONCE, count - first);
        network_forecast(&knowledge->network->block->weights, knowledge->leaves, grid, spare,
                         states + first, batch, forecasts);
        for (int i = 0; i < batch; i++)
            values[first + i] =
                forecast_value(&forecasts[i], states[first + i].lead, states[first + i].bag);
    }
}

Evaluator best_evaluator(const Knowledge *knowledge) {
    Evaluator evaluator = table_evaluator(knowledge);
    if (knowledge->network) {
        evaluator.value_afterstates = afterstates_by_network;
        evaluator.usual_leaves = knowledge->network->block->usual_leaves;
        evaluator.sees_board = true;
    }
    return evaluator;
}
