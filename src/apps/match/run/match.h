// Runs a match: shares its games among jobs, and gathers their results.
#pragma once

#include "match/plan.h"
#include "match/run/restore.h"
#include "match/stats/standings.h"
#include "match/store/luck_ledger.h"

// Hears of each new game once it is in the standings. Calls come from any job, but one at a time.
typedef void MatchListener(void *context, const Standings *standings, const GameResult *result);

typedef struct {
    const char *folder;      // for the results; may be NULL
    bool resume;             // keep the games that the folder holds, and play only the rest
    atomic_bool *stop;       // raised, by either side, to abandon the games in progress
    MatchListener *listener; // may be NULL
    void *context;
    LedgerProgress *judging;                   // of saved games that lack their luck; may be NULL
    void (*restored)(Restoration restoration); // if GCG files were missing; may be NULL
} MatchHooks;

// NULL, with an error, if the match could not start. If a result could not be written it stops
// there, and gives both the error and the standings so far.
Standings *match_run(const MatchPlan *plan, const MatchHooks *hooks, GError **error);
