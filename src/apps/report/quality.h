// The quality of each player's moves: a sample of them, read from the games' records, judged, and
// summed up for people and for programs.
#pragma once

#include "grade/judge_pool.h"
#include "match/stats/sample.h"
#include "match/stats/standings.h"
#include "report/move_sample.h"

typedef enum { PHASE_ALL, PHASE_MIDGAME, PHASE_ENDGAME, PHASES } Phase;

// Each move is a unit of the samples.
typedef struct {
    int64_t best_moves;
    int64_t proven_moves;
    Sample points;
    Sample win_chance;
} Losses;

typedef struct {
    JudgeLimits limits;
    bool has_network;
    Losses losses[MAX_PLAYERS][PHASES];
} Quality;

// Every record is read before any search starts, so a bad one is reported at once. A phony that
// came off is judged as a pass, and one that stayed is left out. Free the result with g_free().
Quality *quality_measure(const GArray *sample, const Setup *setup, const JudgeLimits *limits,
                         JudgePool *judges, GError **error);

static inline int64_t losses_moves(const Losses *losses) {
    return losses->points.games;
}

// These are per move. The last two are fractions.
Estimate losses_points(const Losses *losses);
Estimate losses_win_chance(const Losses *losses);
double losses_best_rate(const Losses *losses);

// "all moves", "with a bag" or "bag empty".
const char *phase_label(Phase phase);

// How the moves were judged, in a few words.
char *quality_describe_judge(const Quality *quality);

// As "1.25 (0.80 to 1.70)", with each figure scaled and followed by the unit.
char *describe_estimate(Estimate estimate, double scale, int decimals, const char *unit);

// A section to follow the summary of the standings.
void quality_write_text(GString *out, const Quality *quality, const Standings *standings);

// The summary of the standings, with `judge` added to it and `quality` to each player.
void quality_write_json(GString *out, const Quality *quality, const Standings *standings);
