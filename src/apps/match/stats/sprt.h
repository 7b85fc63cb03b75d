// Wald's sequential probability ratio test, between two win rates.
//
// The units of a sample are taken to be normal, with whatever variance fits each hypothesis best.
// That needs no model of how pairs end, so it serves for results with the luck taken out as well.
#pragma once

#include "match/schedule.h"
#include "match/stats/sample.h"

typedef enum { SPRT_UNDECIDED, SPRT_H0, SPRT_H1 } SprtVerdict;

typedef struct {
    double llr;   // the log of how much likelier the games are under elo1 than under elo0
    double lower; // H0 is accepted here
    double upper; // and H1 here
    SprtVerdict verdict;
} SprtState;

// A win counts `steps` in the sample. There is no verdict while a pair is half played.
SprtState sprt_state(const SprtTerms *terms, const Sample *sample, int steps);

// Such as "LLR +1.47, 50% of the way to H1".
char *sprt_describe_progress(SprtState state);

// "H0", "H1" or NULL.
const char *sprt_verdict_name(SprtVerdict verdict);
