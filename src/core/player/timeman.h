// How long a move may take.
#pragma once

#include "player/player.h"

// A deadline by clock_now(), or 0 if the limits set no time.
int64_t budget_deadline(const Limits *limits, const Position *position, int64_t now);
