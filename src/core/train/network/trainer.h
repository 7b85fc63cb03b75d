// Training a network: one thread learns from the last round's games while the others play the
// next, so each example is fresh and is seen once. The result is the same on any number of threads.
#pragma once

#include "base/clock.h"
#include "train/network/learner.h"

// Where training stands between generations. It has no pointers in it, so it can be saved as it is.
typedef struct {
    Learner learner;
    int64_t games;
    int64_t generation;
} NetworkTraining;

typedef struct {
    double error; // held out: the root mean square, in points, of the differences between moves
    double static_error; // the same for score plus leave; most of both is the luck of the deals
    double gain;         // points a move by which its choices beat the static ones
    double win_rate;     // against the last generation, which for the first is static play
    int match_games;
} GenerationReport;

typedef struct {
    int64_t games; // in all, those already played included
    int generations;
    uint64_t seed;
    int threads;
    Stop stop;

    void *context;
    void (*progress)(void *context, int generation, int64_t games_played);
    // False ends training.
    bool (*finished)(void *context, const NetworkTraining *training, const NetworkBlock *network,
                     const GenerationReport *report);

    bool is_own_play; // as in ExampleSource
} NetworkPlan;

// Small random weights that change no move yet. Release it with free().
NetworkTraining *network_training_new(uint64_t seed);

// Makes new training go on from a network that has had this many games.
void network_training_adopt(NetworkTraining *training, const NetworkBlock *block, int64_t games);

// Goes on from where `training` stands, and returns whether it reached the end of the plan.
bool train_network(NetworkTraining *training, const Rules *rules, const Knowledge *knowledge,
                   const NetworkPlan *plan);

void learner_export(const Learner *learner, NetworkBlock *block);
