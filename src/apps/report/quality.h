// The quality of each player's moves: a sample of them, read from the games' records and judged.
#pragma once

#include "grade/judge.h"
#include "match/stats/sample.h"
#include "report/picks.h"

typedef enum { PHASE_ALL, PHASE_MIDGAME, PHASE_ENDGAME, PHASES } Phase;

// Each move is a unit of the samples.
typedef struct {
    int64_t best_moves;
    Sample points;
    Sample win_chance;
} Losses;

typedef struct {
    JudgeLimits effort;
    Losses losses[MAX_PLAYERS][PHASES];
} Quality;

typedef struct {
    const Setup *setup;
    JudgeLimits effort;
    int threads;                                     // the result does not depend on them
    void (*progress)(void *context, int64_t judged); // may be NULL; runs on the calling thread
    void *context;
} Judging;

// Loads the data that the match was played with, and refuses a word list whose words differ.
// `lexicon` may be NULL for the name that the match gave it.
bool quality_load_setup(const Manifest *manifest, Catalog *catalog, const char *lexicon,
                        Setup *setup, GError **error);

// Every record is read before any search starts, so a bad one is reported at once. A phony that
// came off is judged as a pass, and one that stayed is left out. Free the result with g_free().
Quality *quality_measure(const GArray *picks, const Judging *judging, GError **error);

static inline int64_t losses_moves(const Losses *losses) {
    return losses->points.games;
}

// These are per move. The last two are fractions.
Estimate losses_points(const Losses *losses);
Estimate losses_win_chance(const Losses *losses);
double losses_best_rate(const Losses *losses);
