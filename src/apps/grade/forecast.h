// The two turns after a move: what the opponent replies with, and what the mover then scores.
#pragma once

#include "base/clock.h"
#include "eval/knowledge.h"
#include "grade/grade.h"
#include "rules/view.h"

// Sets each one's forecast, by static play on the same deals for all. The mover's rack must be
// wholly known. Unless it is stopped, the figures depend only on the position and the move.
void forecast_by_dealing(const Knowledge *knowledge, const View *view, Alternative *const *moves,
                         int count, int deals, Stop stop);

// Of the first move of an endgame.
MoveForecast forecast_of_line(const EndgameLine *line);
