// The quality of each player's moves: a sample of them, read from the games' records and judged.
#pragma once

#include "grade/judge_pool.h"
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
    JudgeLimits limits;
    Losses losses[MAX_PLAYERS][PHASES];
} Quality;

// Loads the data that the match was played with, and refuses a word list whose words differ.
// `lexicon` may be NULL for the name that the match gave it.
bool quality_load_setup(const Manifest *manifest, Catalog *catalog, const char *lexicon,
                        Setup *setup, GError **error);

// Every record is read before any search starts, so a bad one is reported at once. A phony that
// came off is judged as a pass, and one that stayed is left out. Free the result with g_free().
Quality *quality_measure(const GArray *picks, const Setup *setup, const JudgeLimits *limits,
                         JudgePool *judges, GError **error);

static inline int64_t losses_moves(const Losses *losses) {
    return losses->points.games;
}

// These are per move. The last two are fractions.
Estimate losses_points(const Losses *losses);
Estimate losses_win_chance(const Losses *losses);
double losses_best_rate(const Losses *losses);
