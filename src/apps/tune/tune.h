// Runs a tuning: plays each batch of pairs on all jobs, and learns from the pairs in their order,
// so that the values do not depend on the number of jobs.
#pragma once

#include "tune/spsa.h"

// Hears of each new game before it is learnt from, on the thread that calls tune_run().
typedef void TuneListener(void *context, const Spsa *spsa, const GameResult *result);

typedef struct {
    const char *folder; // may be NULL
    bool resume;
    atomic_bool *stop; // raised to abandon the games in progress
    TuneListener *listener;
    void *context;
} TuneHooks;

typedef enum { TUNE_REFUSED, TUNE_CUT_SHORT, TUNE_FINISHED } TuneOutcome;

// The plan has the player twice. `parameters` are the SPSA's own, and are looked up first. A run
// that is refused has an error, and one that is cut short has one unless it was stopped.
TuneOutcome tune_run(const MatchPlan *plan, Parameter *parameters, Spsa *spsa,
                     const TuneHooks *hooks, GError **error);
