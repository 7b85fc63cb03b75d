// Slow play: plan the sequence of one's own plays that scores most, over as many turns as the
// opponent's fastest way out allows.
#pragma once

#include "search/endgame/planner.h"

// The planner has been begun.
const EndgameLine *slowplay_choose(Planner *planner, const Reporter *reporter);
