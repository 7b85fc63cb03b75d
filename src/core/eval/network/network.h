// A small network that values the position after a move, in points and in win chance.
//
//   1. Each spot on the board (inputs.h) adds up its rows of weights, and is clipped.
//   2. The spots are summed, and some channels again over just those that the leave suits.
//   3. Those sums, the unseen tiles and the leave go through two dense layers.
//   4. Out come the points to add to score plus leave, and the curve from lead to win chance.
//
// The lead is no input, so one pass serves for any. All of it is in integers, so every machine
// gets the same bits.
#pragma once

#include "eval/network/inputs.h"

enum {
    SPOT_WIDTH = 64,
    GATED_WIDTH = 16, // the first channels of a spot
    POOLED_WIDTH = SPOT_WIDTH + 2 * GATED_WIDTH,
    FIRST_WIDTH = 192,
    SECOND_WIDTH = 32,
};

// The log-odds of a win are the expected lead, in units of the bag's scale, plus a correction. That
// is given at each whole unit out to CURVE_REACH.
enum { CURVE_REACH = 5, CURVE_KNOTS = 2 * CURVE_REACH + 1 };

enum { OUTPUT_POINTS, OUTPUT_REPLY, OUTPUT_CURVE, OUTPUTS = 16, POINTS_PER_OUTPUT = 16 };

// An empty bag, a low one and the rest ask different questions, so each has its own last layers.
enum { PHASES = 3 };

static inline int phase_of(int bag) {
    return (bag > 0) + (bag > RACK_SIZE);
}

// One layout serves for the integers that play and for the floats that learn.
#define NETWORK_WEIGHTS(Number)                           \
    struct {                                              \
        Number spot[SPOT_ROWS][SPOT_WIDTH];               \
        Number spot_unseen[UNSEEN_ROWS][SPOT_WIDTH];      \
        Number first_unseen[UNSEEN_ROWS][FIRST_WIDTH];    \
        Number first_move[MOVE_ROWS][FIRST_WIDTH];        \
        Number first[FIRST_WIDTH][POOLED_WIDTH];          \
        Number second[PHASES][SECOND_WIDTH][FIRST_WIDTH]; \
        Number second_bias[PHASES][SECOND_WIDTH];         \
        Number output[PHASES][OUTPUTS][SECOND_WIDTH];     \
        Number output_bias[PHASES][OUTPUTS];              \
    }

typedef NETWORK_WEIGHTS(int16_t) Weights;

// Fixed point. With these limits no sum overflows.
enum {
    WEIGHT_BITS = 10,
    WEIGHT_ONE = 1 << WEIGHT_BITS,
    MOST_WEIGHT = 2 * WEIGHT_ONE - 1,
    MOST_SPOT = 2 * WEIGHT_ONE - 1,
    MOST_ACTIVATION = 5 * WEIGHT_ONE - 1,
    WEIGHT_COUNT = sizeof(Weights) / sizeof(int16_t),
};

_Static_assert((int64_t)FIRST_WIDTH *MOST_WEIGHT *MOST_ACTIVATION < INT32_MAX - WEIGHT_ONE, "");

// The sums over spots are divided by these powers of two.
enum { POOL_BITS = 3, SUITED_POOL_BITS = 2, POINTS_POOL_BITS = 4 };

// One block with no pointers in it, so that it can be mapped from a file.
struct NetworkBlock {
    Weights weights;
    // By the tiles kept: the mean value of an opponent's leave, for when it is not known.
    int16_t usual_leaves[RACK_SIZE + 1];
};

// Whether every weight is within the limits above.
bool network_block_is_valid(const NetworkBlock *block);

// Out of WEIGHT_ONE.
typedef struct {
    int32_t outputs[OUTPUTS];
} Forecast;

// The states follow moves from one rack on the grid. `spare` is overwritten.
typedef void ForwardPass(const Weights *weights, const Leaves *leaves, const Grid *grid,
                         Grid *spare, const Afterstate *states, int count, Forecast *forecasts);

// The first runs the instance that goes with the grid's kernel.
ForwardPass network_forecast, INSTANCES(forward);

// The lead that multiplies the odds of a win by about e.
Equity lead_scale(int bag);

Valuation forecast_value(const Forecast *forecast, Equity lead, int bag);

// By the network if the knowledge has one, and otherwise by its tables.
Evaluator best_evaluator(const Knowledge *knowledge);
