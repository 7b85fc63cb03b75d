// The text that a result folder holds for each game. docs/matches.md gives the format.
#pragma once

#include "client/lineup.h"
#include "match/result.h"

void records_write_line(GString *out, const Plan *plan, const Game *game, const GameResult *result);
void records_write_gcg(GString *out, const Plan *plan, const Game *game, const GameResult *result);

// Such as "maven forfeits: it exited with status 1".
char *records_describe_forfeit(const Plan *plan, const GameResult *result);
