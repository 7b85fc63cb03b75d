// The network's forward pass, compiled once for each instruction set.
#include "eval/network/channels.h"
#include "eval/network/network.h"

enum { SPOT_PARTS = SPOT_WIDTH / CHANNELS, FIRST_PARTS = FIRST_WIDTH / CHANNELS };

// One lane's spots, once they have been through the first step.
typedef struct {
    uint16_t sums[SPOT_WIDTH];
    int16_t gated[MAX_SIZE][GATED_WIDTH];
    LetterSet letters[MAX_SIZE];
    int count;
} LaneValues;

// What the moves of one position share.
typedef struct {
    const Weights *weights;
    Unseen unseen;
    int16_t spot_start[SPOT_WIDTH];
    int16_t first_start[FIRST_WIDTH];
    LaneSet known;
    LaneValues lanes[MAX_LANES]; // before any move
} SharedValues;

typedef struct {
    int32_t all[SPOT_WIDTH];
    int32_t suited[GATED_WIDTH];
    int32_t by_points[GATED_WIDTH];
} Pools;

// The sums stay in registers until the end.
static inline void add_rows(const int16_t *rows, int parts, const Inputs *inputs, int16_t *totals) {
    enum { HEADROOM = 4, AMOUNT_SCALE = (1 << 15) / INPUT_ONE / HEADROOM };
    Channels sums[FIRST_PARTS];
    for (int part = 0; part < parts; part++)
        sums[part] = ((Channels *)totals)[part];
    for (int i = 0; i < inputs->count; i++) {
        const Channels *row = (const Channels *)rows + (ptrdiff_t)inputs->rows[i] * parts;
        int16_t amount = (int16_t)(inputs->amounts[i] * AMOUNT_SCALE);
        for (int part = 0; part < parts; part++)
            sums[part] += channels_scale(row[part] * HEADROOM, amount);
    }
    for (int part = 0; part < parts; part++)
        ((Channels *)totals)[part] = sums[part];
}

static void share_unseen(SharedValues *shared) {
    Inputs inputs;
    describe_unseen(&shared->unseen, &inputs);
    memset(shared->spot_start, 0, sizeof shared->spot_start);
    memset(shared->first_start, 0, sizeof shared->first_start);
    add_rows(shared->weights->spot_unseen[0], SPOT_PARTS, &inputs, shared->spot_start);
    add_rows(shared->weights->first_unseen[0], FIRST_PARTS, &inputs, shared->first_start);
}

static inline void value_spot(const SharedValues *shared, const LaneInputs *inputs,
                              const Spot *spot, Channels *restrict parts) {
    for (int part = 0; part < SPOT_PARTS; part++)
        parts[part] = ((const Channels *)shared->spot_start)[part];
    for (int fact = spot->first; fact < spot->end; fact++) {
        const Channels *row =
            (const Channels *)shared->weights->spot[inputs->facts[fact] + spot->origin];
        for (int part = 0; part < SPOT_PARTS; part++)
            parts[part] += row[part];
    }
    for (int part = 0; part < SPOT_PARTS; part++)
        parts[part] = channels_clip(parts[part], MOST_SPOT);
}

static void value_lane(const SharedValues *shared, const Grid *grid, int lane,
                       LaneValues *restrict values) {
    LaneInputs inputs;
    describe_lane(grid, &shared->unseen, lane, &inputs);
    values->count = inputs.spot_count;
    Channels sums[SPOT_PARTS] = {0};
    for (int i = 0; i < inputs.spot_count; i++) {
        Channels spot[SPOT_PARTS];
        value_spot(shared, &inputs, &inputs.spots[i], spot);
        for (int part = 0; part < SPOT_PARTS; part++)
            sums[part] += spot[part];
        memcpy(values->gated[i], spot, sizeof values->gated[i]);
        values->letters[i] = inputs.spots[i].letters;
    }
    memcpy(values->sums, sums, sizeof sums);
}

static inline void pool_lane(const LaneValues *values, const Alphabet *alphabet, const Rack *leave,
                             Pools *restrict pools) {
    if (values->count == 0)
        return;
    for (int channel = 0; channel < SPOT_WIDTH; channel++)
        pools->all[channel] += values->sums[channel];
    for (int i = 0; i < values->count; i++) {
        int suits = spot_suits(alphabet, leave, values->letters[i]);
        int16_t is_suited = (int16_t)(suits > 0);
        int16_t points = (int16_t)(suits - is_suited);
#pragma GCC unroll 1
        for (int channel = 0; channel < GATED_WIDTH; channel++) {
            pools->suited[channel] += (int16_t)(values->gated[i][channel] * is_suited);
            pools->by_points[channel] += (int16_t)(values->gated[i][channel] * points);
        }
    }
}

static inline void activate(const int32_t *sums, int count, int bits,
                            int16_t *restrict activations) {
    for (int i = 0; i < count; i++)
        activations[i] =
            (int16_t)clamp_int((sums[i] + (1 << bits >> 1)) >> bits, 0, MOST_ACTIVATION);
}

// Only the lanes that the move changes are worked out for it alone.
static void pool_spots(SharedValues *shared, const Grid *grid, Grid *spare, const Afterstate *state,
                       int16_t pooled[POOLED_WIDTH]) {
    LaneSet changed = lanes_changed_by(grid, state->move);
    grid_branch(spare, grid);
    grid_play(spare, state->move);
    Pools pools = {0};
    FOR_EACH_BIT (lane, layout_lanes(grid->rules.layout)) {
        LaneValues own;
        LaneValues *values = has_bit(changed, lane) ? &own : &shared->lanes[lane];
        if (has_bit(changed | ~shared->known, lane))
            value_lane(shared, spare, lane, values);
        pool_lane(values, grid->rules.alphabet, &state->leave, &pools);
    }
    shared->known |= ~changed;
    activate(pools.all, SPOT_WIDTH, POOL_BITS, pooled);
    activate(pools.suited, GATED_WIDTH, SUITED_POOL_BITS, pooled + SPOT_WIDTH);
    activate(pools.by_points, GATED_WIDTH, POINTS_POOL_BITS, pooled + SPOT_WIDTH + GATED_WIDTH);
}

// Adds to sums that are out of WEIGHT_ONE.
static inline void add_products(const int16_t *rows, int count, const int16_t *inputs, int width,
                                int32_t *restrict sums) {
    for (int row = 0; row < count; row += ROWS_AT_ONCE) {
        RowSums products = rows_times(rows + (ptrdiff_t)row * width, inputs, width);
        *(RowSums *)(sums + row) += (products + WEIGHT_ONE / 2) >> WEIGHT_BITS;
    }
}

static void run_dense_layers(const SharedValues *shared, const Inputs *move, int phase,
                             const int16_t pooled[POOLED_WIDTH], Forecast *forecast) {
    const Weights *weights = shared->weights;
    int16_t start[FIRST_WIDTH];
    memcpy(start, shared->first_start, sizeof start);
    add_rows(weights->first_move[0], FIRST_PARTS, move, start);
    int32_t sums[FIRST_WIDTH];
    for (int i = 0; i < FIRST_WIDTH; i++)
        sums[i] = start[i];
    add_products(weights->first[0], FIRST_WIDTH, pooled, POOLED_WIDTH, sums);
    int16_t first[FIRST_WIDTH];
    activate(sums, FIRST_WIDTH, 0, first);

    for (int i = 0; i < SECOND_WIDTH; i++)
        sums[i] = weights->second_bias[phase][i];
    add_products(weights->second[phase][0], SECOND_WIDTH, first, FIRST_WIDTH, sums);
    int16_t second[SECOND_WIDTH];
    activate(sums, SECOND_WIDTH, 0, second);

    for (int i = 0; i < OUTPUTS; i++)
        forecast->outputs[i] = weights->output_bias[phase][i];
    add_products(weights->output[phase][0], OUTPUTS, second, SECOND_WIDTH, forecast->outputs);
}

void INSTANCE(forward)(const Weights *weights, const Leaves *leaves, const Grid *grid, Grid *spare,
                       const Afterstate *states, int count, Forecast *forecasts) {
    SharedValues shared;
    shared.weights = weights;
    shared.unseen = unseen_by(grid, states);
    shared.known = 0;
    share_unseen(&shared);
    for (int i = 0; i < count; i++) {
        Inputs move;
        describe_move(grid, leaves, &shared.unseen, &states[i], &move);
        int16_t pooled[POOLED_WIDTH];
        pool_spots(&shared, grid, spare, &states[i], pooled);
        run_dense_layers(&shared, &move, phase_of(states[i].bag), pooled, &forecasts[i]);
    }
}
