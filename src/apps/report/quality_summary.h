// The quality of moves, for people and for programs.
#pragma once

#include "match/stats/standings.h"
#include "report/quality.h"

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
