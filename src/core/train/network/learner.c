// Each function of the forward pass mirrors one in eval/network/forward.c.
#include "train/network/learner.h"

#include <math.h>

enum {
    EXAMPLES_PER_STEP = 32,
    STEPS_PER_AVERAGING = 8,
    LANES = 8, // of a sum, which fixes its order
};

// The level of a position is noisier than the differences between its moves, and matters less.
static const float level_weight = 0.12F;
static const float reply_weight = 0.5F;
static const float win_weight = 0.5F;
static const float late_weight = 0.7F;

static const float most_spot = (float)MOST_SPOT / WEIGHT_ONE;
static const float most_activation = (float)MOST_ACTIVATION / WEIGHT_ONE;

typedef struct {
    LaneInputs inputs;
    float values[MAX_SIZE][SPOT_WIDTH];
    float slopes[MAX_SIZE][SPOT_WIDTH]; // of the loss
} RealLane;

typedef struct {
    Afterstate state;
    Inputs inputs;
    RealLane *lanes[MAX_LANES];
    float pooled[POOLED_WIDTH];
    float first[FIRST_WIDTH];
    float second[SECOND_WIDTH];
    float outputs[OUTPUTS];
    float slopes[OUTPUTS];
} RealMove;

typedef struct {
    RealWeights gradient;
    const Lesson *lesson;
    const RealWeights *weights;
    Grid *grid;
    Grid *spare;
    Unseen unseen;
    Inputs unseen_inputs;
    float spot_start[SPOT_WIDTH];
    float first_start[FIRST_WIDTH];
    RealMove moves[MOVES_PER_EXAMPLE];
    int lane_count;
    RealLane lanes[(MOVES_PER_EXAMPLE + 1) * MAX_LANES];
} Backpropagation;

static inline void add_scaled(float *restrict sums, const float *restrict row, float amount,
                              int width) {
#pragma GCC unroll 1
    for (int i = 0; i < width; i += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[i + lane] += amount * row[i + lane];
}

typedef float Floats __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

static inline float dot(const float *a, const float *b, int width) {
    Floats even = {0};
    Floats odd = {0};
    for (int i = 0; i < width; i += 2 * LANES) {
        even += *(const Floats *)(a + i) * *(const Floats *)(b + i);
        odd += *(const Floats *)(a + i + LANES) * *(const Floats *)(b + i + LANES);
    }
    Floats sum = even + odd;
    return ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
}

static inline void clip(float *values, int count, float most) {
    for (int i = 0; i < count; i++) {
        float positive = values[i] > 0 ? values[i] : 0;
        values[i] = positive < most ? positive : most;
    }
}

// A clipped value passes no slope back.
static inline void unclip(float *restrict slopes, const float *restrict values, int count,
                          float most) {
    for (int i = 0; i < count; i++)
        slopes[i] = ((values[i] > 0) & (values[i] < most)) ? slopes[i] : 0;
}

static inline void add_rows(const float *rows, int width, const Inputs *inputs, float *sums) {
    for (int i = 0; i < inputs->count; i++)
        add_scaled(sums, rows + (ptrdiff_t)inputs->rows[i] * width,
                   (float)inputs->amounts[i] / INPUT_ONE, width);
}

static inline void blame_rows(float *rows, int width, const Inputs *inputs, const float *slopes) {
    for (int i = 0; i < inputs->count; i++)
        add_scaled(rows + (ptrdiff_t)inputs->rows[i] * width, slopes,
                   (float)inputs->amounts[i] / INPUT_ONE, width);
}

static inline void add_products(const float *rows, int count, const float *inputs, int width,
                                float *sums) {
    for (int row = 0; row < count; row++)
        sums[row] += dot(rows + (ptrdiff_t)row * width, inputs, width);
}

static inline void blame_products(const float *rows, float *gradient, int count,
                                  const float *inputs, int width, const float *slopes,
                                  float *input_slopes) {
    for (int row = 0; row < count; row++) {
        if (slopes[row] == 0)
            continue;
        add_scaled(gradient + (ptrdiff_t)row * width, inputs, slopes[row], width);
        add_scaled(input_slopes, rows + (ptrdiff_t)row * width, slopes[row], width);
    }
}

static RealLane *value_lane(Backpropagation *pass, int lane) {
    RealLane *real = &pass->lanes[pass->lane_count++];
    describe_lane(pass->spare, &pass->unseen, lane, &real->inputs);
    for (int i = 0; i < real->inputs.spot_count; i++) {
        const Spot *spot = &real->inputs.spots[i];
        Floats sums[SPOT_WIDTH / LANES];
        memcpy(sums, pass->spot_start, sizeof sums);
        for (int fact = spot->first; fact < spot->end; fact++) {
            const Floats *row =
                (const Floats *)pass->weights->spot[real->inputs.facts[fact] + spot->origin];
            for (int part = 0; part < SPOT_WIDTH / LANES; part++)
                sums[part] += row[part];
        }
        memcpy(real->values[i], sums, sizeof sums);
        clip(real->values[i], SPOT_WIDTH, most_spot);
        memset(real->slopes[i], 0, sizeof real->slopes[i]);
    }
    return real;
}

// The shares in which a spot goes into the two gated pools.
typedef struct {
    float suited;
    float by_points;
} Gates;

static inline Gates gates_of(const Backpropagation *pass, const RealMove *move, const Spot *spot) {
    int suits = spot_suits(pass->lesson->rules->alphabet, &move->state.leave, spot->letters);
    return (Gates){(float)(suits > 0) / (1 << SUITED_POOL_BITS),
                   (float)max_int(suits - 1, 0) / (1 << POINTS_POOL_BITS)};
}

static void pool_spots(Backpropagation *pass, RealMove *move, RealLane *before[MAX_LANES]) {
    LaneSet changed = lanes_changed_by(pass->grid, move->state.move);
    grid_branch(pass->spare, pass->grid);
    grid_play(pass->spare, move->state.move);
    memset(move->pooled, 0, sizeof move->pooled);
    FOR_EACH_BIT (lane, layout_lanes(pass->lesson->rules->layout)) {
        if (!has_bit(changed, lane) && !before[lane])
            before[lane] = value_lane(pass, lane);
        const RealLane *real = move->lanes[lane] =
            has_bit(changed, lane) ? value_lane(pass, lane) : before[lane];
        for (int i = 0; i < real->inputs.spot_count; i++) {
            Gates gates = gates_of(pass, move, &real->inputs.spots[i]);
            add_scaled(move->pooled, real->values[i], 1.0F / (1 << POOL_BITS), SPOT_WIDTH);
            add_scaled(move->pooled + SPOT_WIDTH, real->values[i], gates.suited, GATED_WIDTH);
            add_scaled(move->pooled + SPOT_WIDTH + GATED_WIDTH, real->values[i], gates.by_points,
                       GATED_WIDTH);
        }
    }
    clip(move->pooled, POOLED_WIDTH, most_activation);
}

static void run_dense_layers(const Backpropagation *pass, RealMove *move) {
    const RealWeights *weights = pass->weights;
    int phase = phase_of(move->state.bag);
    memcpy(move->first, pass->first_start, sizeof move->first);
    add_rows(weights->first_move[0], FIRST_WIDTH, &move->inputs, move->first);
    add_products(weights->first[0], FIRST_WIDTH, move->pooled, POOLED_WIDTH, move->first);
    clip(move->first, FIRST_WIDTH, most_activation);
    memcpy(move->second, weights->second_bias[phase], sizeof move->second);
    add_products(weights->second[phase][0], SECOND_WIDTH, move->first, FIRST_WIDTH, move->second);
    clip(move->second, SECOND_WIDTH, most_activation);
    memcpy(move->outputs, weights->output_bias[phase], sizeof move->outputs);
    add_products(weights->output[phase][0], OUTPUTS, move->second, SECOND_WIDTH, move->outputs);
}

static void run_forwards(Backpropagation *pass, const Example *example) {
    const Lesson *lesson = pass->lesson;
    grid_catch_up(pass->grid, lesson->rules, lesson->knowledge->lexicon, &example->board);
    for (int i = 0; i < example->count; i++) {
        const TriedMove *tried = &example->moves[i];
        pass->moves[i].state = (Afterstate){
            &tried->move, tried->leave, tried_equity(tried, lesson->knowledge->leaves), tried->bag};
    }
    pass->unseen = unseen_by(pass->grid, &pass->moves[0].state);
    describe_unseen(&pass->unseen, &pass->unseen_inputs);
    memset(pass->spot_start, 0, sizeof pass->spot_start);
    memset(pass->first_start, 0, sizeof pass->first_start);
    add_rows(pass->weights->spot_unseen[0], SPOT_WIDTH, &pass->unseen_inputs, pass->spot_start);
    add_rows(pass->weights->first_unseen[0], FIRST_WIDTH, &pass->unseen_inputs, pass->first_start);
    pass->lane_count = 0;
    RealLane *before[MAX_LANES] = {0};
    for (RealMove *move = pass->moves; move < pass->moves + example->count; move++) {
        describe_move(pass->grid, lesson->knowledge->leaves, &pass->unseen, &move->state,
                      &move->inputs);
        pool_spots(pass, move, before);
        run_dense_layers(pass, move);
    }
}

// Turns errors into the slopes of a loss that weighs their differences fully and their mean less.
// Returns the sum of the squares of the differences.
static float discount_level(float *errors, int count) {
    float mean = 0;
    for (int i = 0; i < count; i++)
        mean += errors[i] / (float)count;
    float squares = 0;
    for (int i = 0; i < count; i++) {
        squares += (errors[i] - mean) * (errors[i] - mean);
        errors[i] -= (1 - level_weight) * mean;
    }
    return squares;
}

static void judge_points(Backpropagation *pass, const Example *example) {
    float points[MOVES_PER_EXAMPLE];
    float replies[MOVES_PER_EXAMPLE];
    float statics[MOVES_PER_EXAMPLE];
    for (int i = 0; i < example->count; i++) {
        const TriedMove *tried = &example->moves[i];
        statics[i] = tried->target.points / POINTS_PER_OUTPUT;
        points[i] = pass->moves[i].outputs[OUTPUT_POINTS] - statics[i];
        replies[i] = pass->moves[i].outputs[OUTPUT_REPLY] - tried->target.reply / POINTS_PER_OUTPUT;
    }
    HeldOutError *error = pass->lesson->error;
    error->moves += example->count - 1;
    error->static_error +=
        POINTS_PER_OUTPUT * POINTS_PER_OUTPUT * discount_level(statics, example->count);
    error->error += POINTS_PER_OUTPUT * POINTS_PER_OUTPUT * discount_level(points, example->count);
    discount_level(replies, example->count);
    for (int i = 0; i < example->count; i++) {
        memset(pass->moves[i].slopes, 0, sizeof pass->moves[i].slopes);
        pass->moves[i].slopes[OUTPUT_POINTS] = points[i];
        pass->moves[i].slopes[OUTPUT_REPLY] = reply_weight * replies[i];
    }
}

// Only the curve answers for a wrong win chance: the points have a steadier teacher.
static void judge_wins(Backpropagation *pass, const Example *example, int lead) {
    float errors[MOVES_PER_EXAMPLE];
    float places[MOVES_PER_EXAMPLE];
    for (int i = 0; i < example->count; i++) {
        const RealMove *move = &pass->moves[i];
        Forecast forecast;
        for (int output = 0; output < OUTPUTS; output++)
            forecast.outputs[output] = (int32_t)(move->outputs[output] * WEIGHT_ONE);
        Valuation value =
            forecast_value(&forecast, example->leads[lead] + move->state.lead, move->state.bag);
        errors[i] = (float)value.win / CERTAIN - example->moves[i].target.wins[lead];
        places[i] = (float)value.lead / (float)lead_scale(move->state.bag) + CURVE_REACH;
    }
    discount_level(errors, example->count);
    // In the points' units, at a level game, so that the two losses weigh alike.
    float scale = (float)equity_to_points(lead_scale(example->moves[0].bag)) / POINTS_PER_OUTPUT;
    float weight = win_weight * 4 * scale * scale / LEADS_PER_EXAMPLE;
    for (int i = 0; i < example->count; i++) {
        float place = fmaxf(0, fminf(places[i], 2 * CURVE_REACH - 0.001F));
        float *knot = &pass->moves[i].slopes[OUTPUT_CURVE + (int)place];
        knot[0] += weight * errors[i] * (1 - (place - floorf(place)));
        knot[1] += weight * errors[i] * (place - floorf(place));
    }
}

static void blame_move(Backpropagation *pass, const RealMove *move, float first_sum[FIRST_WIDTH]) {
    const RealWeights *weights = pass->weights;
    RealWeights *gradient = &pass->gradient;
    int phase = phase_of(move->state.bag);
    float second[SECOND_WIDTH] = {0};
    float first[FIRST_WIDTH] = {0};
    float pooled[POOLED_WIDTH] = {0};
    add_scaled(gradient->output_bias[phase], move->slopes, 1, OUTPUTS);
    blame_products(weights->output[phase][0], gradient->output[phase][0], OUTPUTS, move->second,
                   SECOND_WIDTH, move->slopes, second);
    unclip(second, move->second, SECOND_WIDTH, most_activation);
    add_scaled(gradient->second_bias[phase], second, 1, SECOND_WIDTH);
    blame_products(weights->second[phase][0], gradient->second[phase][0], SECOND_WIDTH, move->first,
                   FIRST_WIDTH, second, first);
    unclip(first, move->first, FIRST_WIDTH, most_activation);
    add_scaled(first_sum, first, 1, FIRST_WIDTH);
    blame_rows(gradient->first_move[0], FIRST_WIDTH, &move->inputs, first);
    blame_products(weights->first[0], gradient->first[0], FIRST_WIDTH, move->pooled, POOLED_WIDTH,
                   first, pooled);
    unclip(pooled, move->pooled, POOLED_WIDTH, most_activation);
    FOR_EACH_BIT (lane, layout_lanes(pass->lesson->rules->layout)) {
        RealLane *real = move->lanes[lane];
        for (int i = 0; i < real->inputs.spot_count; i++) {
            Gates gates = gates_of(pass, move, &real->inputs.spots[i]);
            add_scaled(real->slopes[i], pooled, 1.0F / (1 << POOL_BITS), SPOT_WIDTH);
            add_scaled(real->slopes[i], pooled + SPOT_WIDTH, gates.suited, GATED_WIDTH);
            add_scaled(real->slopes[i], pooled + SPOT_WIDTH + GATED_WIDTH, gates.by_points,
                       GATED_WIDTH);
        }
    }
}

static void blame_lane(Backpropagation *pass, RealLane *real, float spot_sum[SPOT_WIDTH]) {
    for (int i = 0; i < real->inputs.spot_count; i++) {
        const Spot *spot = &real->inputs.spots[i];
        unclip(real->slopes[i], real->values[i], SPOT_WIDTH, most_spot);
        add_scaled(spot_sum, real->slopes[i], 1, SPOT_WIDTH);
        Floats slopes[SPOT_WIDTH / LANES];
        memcpy(slopes, real->slopes[i], sizeof slopes);
        for (int fact = spot->first; fact < spot->end; fact++) {
            Floats *row = (Floats *)pass->gradient.spot[real->inputs.facts[fact] + spot->origin];
            for (int part = 0; part < SPOT_WIDTH / LANES; part++)
                row[part] += slopes[part];
        }
    }
}

static void add_gradient(Backpropagation *pass, const Example *example) {
    run_forwards(pass, example);
    judge_points(pass, example);
    for (int lead = 0; lead < LEADS_PER_EXAMPLE; lead++)
        judge_wins(pass, example, lead);
    bool is_late = pass->unseen.tiles.total <= LATE_UNSEEN;
    float first_sum[FIRST_WIDTH] = {0};
    float spot_sum[SPOT_WIDTH] = {0};
    for (RealMove *move = pass->moves; move < pass->moves + example->count; move++) {
        for (int output = 0; is_late && output < OUTPUTS; output++)
            move->slopes[output] *= late_weight;
        blame_move(pass, move, first_sum);
    }
    for (int i = 0; i < pass->lane_count; i++)
        blame_lane(pass, &pass->lanes[i], spot_sum);
    blame_rows(pass->gradient.first_unseen[0], FIRST_WIDTH, &pass->unseen_inputs, first_sum);
    blame_rows(pass->gradient.spot_unseen[0], SPOT_WIDTH, &pass->unseen_inputs, spot_sum);
}

// Adam with weight decay. The floor under the scale keeps a row that is seldom used from leaping.
static void take_step(Learner *learner, RealWeights *gradients, float full_rate) {
    enum { WARM_UP_STEPS = 1000 };
    const float floor = 0.02F;
    const float decay = 0.02F;
    const float most = (float)MOST_WEIGHT / WEIGHT_ONE;
    float rate = full_rate * fminf(1, (float)++learner->steps / WARM_UP_STEPS);
    float *restrict weights = (float *)&learner->weights;
    float *restrict momentum = (float *)&learner->momentum;
    float *restrict squares = (float *)&learner->squares;
    float *restrict gradient = (float *)gradients;
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        // The small terms keep idle weights' figures from becoming denormal, which is slow.
        momentum[i] = 0.9F * momentum[i] + 0.1F * gradient[i] + 1e-15F;
        squares[i] = 0.998F * squares[i] + 0.002F * gradient[i] * gradient[i] + 1e-15F;
        float weight =
            weights[i] - rate * (momentum[i] / (sqrtf(squares[i]) + floor) + decay * weights[i]);
        weight = weight < most ? weight : most;
        weights[i] = weight > -most ? weight : -most;
        gradient[i] = 0;
    }
}

static void update_average(Learner *learner) {
    enum { LONGEST_MEMORY = 2000 };
    float memory = fminf(LONGEST_MEMORY, STEPS_PER_AVERAGING + (float)learner->steps / 10);
    float *restrict average = (float *)&learner->average;
    const float *restrict weights = (const float *)&learner->weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        average[i] += (weights[i] - average[i]) * (STEPS_PER_AVERAGING / memory);
}

void INSTANCE(learn)(const Lesson *lesson, const Kernel *kernel) {
    Learner *learner = lesson->learner;
    Backpropagation *pass = allocate_aligned(1, sizeof *pass);
    memset(&pass->gradient, 0, sizeof pass->gradient);
    pass->lesson = lesson;
    pass->weights = &learner->weights;
    pass->grid = grid_new(kernel);
    pass->spare = grid_new(kernel);
    for (int i = 0; i < lesson->count; i++) {
        const Example *example = lesson->examples[i];
        add_gradient(pass, example);
        learner->leave_sums[example->other_kept] += example->other_leave;
        learner->leave_counts[example->other_kept]++;
        if ((i + 1) % EXAMPLES_PER_STEP != 0 && i + 1 < lesson->count)
            continue;
        take_step(learner, &pass->gradient, lesson->rate);
        if (learner->steps % STEPS_PER_AVERAGING == 0)
            update_average(learner);
    }
    free(pass->grid);
    free(pass->spare);
    free(pass);
}
