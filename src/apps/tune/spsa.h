// Spall's simultaneous perturbation stochastic approximation.
//
// Each pair of games is between two copies of the player, with every parameter nudged up for one
// and down for the other, each in a direction of its own. The values then move towards the
// winner's. Nothing here depends on how many pairs are to come, so a run can be made longer.
#pragma once

#include "tune/parameter.h"

typedef struct {
    const Parameter *parameters;
    int count;
    uint64_t seed;
    int batch;      // the pairs that are played from the same values, and so can be played at once
    int64_t pairs;  // learnt from so far
    double squares; // of their leads
    double values[MAX_PARAMETERS];
    double centre[MAX_PARAMETERS]; // the values as this batch began
    GArray *path;                  // the values after each pair, `count` at a time
} Spsa;

Spsa spsa_start(const Parameter *parameters, int count, uint64_t seed, int batch);
void spsa_clear(Spsa *spsa);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spsa, spsa_clear)

// The values for each side of a pair, which counts from 0 and must be in the present batch.
void spsa_trial(const Spsa *spsa, int64_t pair, int side, double *values);

// Takes the next pair's result: the wins of side 0 less those of side 1, over 2.
void spsa_learn(Spsa *spsa, double lead);

// After that many pairs.
double spsa_value_after(const Spsa *spsa, int64_t pairs, int parameter);

// The mean over the last third of the pairs, which is steadier than the last value.
double spsa_tuned_value(const Spsa *spsa, int parameter);
