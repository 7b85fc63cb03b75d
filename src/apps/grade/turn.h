// The grade of a turn as its player is shown it.
#pragma once

#include "grade/judge.h"

enum { USUAL_ALTERNATIVES = 3 };

// As judge_move(), but no loss is negative, missed bingos are listed, each alternative has its
// forecast, and static equity stands in for a search that gave nothing. A withdrawn play counts as
// a pass. With NULL for `turn`, it grades the best move: that gives a position's alternatives.
Grade judge_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const JudgeLimits *limits);
