// Sticking the Q: find the opponent's tiles that have few places, block those places when that
// pays, and collect from an opponent who is stuck. The other half of the strategy is shed.h.
#pragma once

#include "search/endgame/planner.h"

// The planner has been begun.
const EndgameLine *qstick_choose(Planner *planner, const Reporter *reporter);
