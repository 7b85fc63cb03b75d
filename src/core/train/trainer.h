// Learning leave values and win chances from nothing. Each generation plays with the leaves of the
// one before, so a leave comes to be credited with what it earns on later turns too.
#pragma once

#include "base/clock.h"
#include "eval/model.h"
#include "rules/rules.h"

typedef struct {
    int generations;
    int64_t games; // in the last generation; earlier ones only have to get close, and play fewer
    uint64_t seed;
    int threads;
    Stop stop;

    void *context;
    void (*progress)(void *context, int generation, int64_t games_played); // over all generations
    bool (*finished)(void *context, int generation, const Model *model);   // false ends training
} TrainingPlan;

int64_t training_total_games(const TrainingPlan *plan);

// The alphabet may have at most MAX_MODEL_KINDS. Returns how many generations were finished.
int train(const Rules *rules, const Lexicon *lexicon, const TrainingPlan *plan);
