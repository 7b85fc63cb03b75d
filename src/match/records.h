// The text of what a result folder holds. docs/matches.md gives the format. It has been released:
// a key may be added, but any other change needs a new version.
#pragma once

#include "match/plan.h"
#include "match/result.h"

enum { RESULTS_VERSION = 1 };

// All that decides which games are played, and nothing that does not, such as the number of jobs.
void records_write_settings(GString *out, const Plan *plan);

void records_write_line(GString *out, const Plan *plan, const Game *game, const GameResult *result);
void records_write_gcg(GString *out, const Plan *plan, const Game *game, const GameResult *result);

// Such as "maven forfeits: it exited with status 1".
char *records_describe_forfeit(const Plan *plan, const GameResult *result);
