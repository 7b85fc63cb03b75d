// The text that a result folder holds for each game. docs/matches.md gives the format.
#pragma once

#include "match/plan.h"
#include "match/result.h"

void records_write_line(GString *out, const MatchPlan *plan, const Game *game,
                        const GameResult *result);
void records_write_gcg(GString *out, const MatchPlan *plan, const Game *game,
                       const GameResult *result);

// Such as "maven forfeits: it exited with status 1".
char *records_describe_forfeit(const MatchPlan *plan, const GameResult *result);
