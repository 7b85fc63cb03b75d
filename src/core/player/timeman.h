// How long a move may take.
#pragma once

#include "player/request.h"

// One move's share of a clock, in the clock's own unit. It shrinks but never runs out.
int64_t time_share(int64_t left, int64_t increment, int bag);

// A deadline by clock_now(), or 0 if the limits set no time.
int64_t budget_deadline(const Limits *limits, const Position *position, int64_t now);
