// The network in floating point, and its gradient. It is compiled once for each kind of CPU, with
// sums taken in the same order, so that training repeats on any machine.
#pragma once

#include "train/network/examples.h"

typedef NETWORK_WEIGHTS(float) RealWeights;

// All that training has learned. It has no pointers in it, so it can be saved as it is.
typedef struct {
    RealWeights weights;
    RealWeights average; // over recent steps, which is steadier: this is what plays
    RealWeights momentum;
    RealWeights squares;
    double leave_sums[RACK_SIZE + 1];
    double leave_counts[RACK_SIZE + 1];
    int64_t steps;
} Learner;

// On examples before they were learned from. All are sums of squares, in points.
typedef struct {
    double moves;
    double static_error; // of the differences between moves, by score plus leave
    double error;        // the same, by the network
} HeldOutError;

typedef struct {
    Learner *learner;
    const Rules *rules;
    const Knowledge *knowledge;
    const Example *const *examples;
    int count;
    float rate;
    HeldOutError *error; // is added to
} Lesson;

// Takes one step of Adam for each few examples, in order.
typedef void Learning(const Lesson *lesson, const Kernel *kernel);

Learning INSTANCES(learn);
