#include "player/timeman.h"

// Time that a move costs outside the search, on a busy machine: pipes, scheduling, the referee.
#define OVERHEAD_NS (25 * NS_PER_MS)

// Each takes a share of what is left, so the clock shrinks but never runs out.
static int64_t share_of_clock(const Limits *limits, const Position *position) {
    enum { TILES_PER_ROUND = 9, TURNS_AFTER_THE_BAG = 3, SAFE_PERCENT = 95 };
    int turns = position->bag / TILES_PER_ROUND + TURNS_AFTER_THE_BAG;
    int64_t left = limits->clock_ms * (NS_PER_MS / 100 * SAFE_PERCENT) -
                   (turns + TURNS_AFTER_THE_BAG) * OVERHEAD_NS;
    int64_t share = left / turns + limits->increment_ms * (NS_PER_MS / 100 * SAFE_PERCENT);
    return share < left / 2 ? share : left / 2;
}

int64_t budget_deadline(const Limits *limits, const Position *position, int64_t now) {
    if (!limits->has_movetime && !limits->has_clock)
        return 0;
    // A search needs a moment to wind up and answer.
    int64_t movetime = limits->movetime_ms * (NS_PER_MS / 100 * 99) - NS_PER_MS / 2;
    int64_t allowed = limits->has_clock ? share_of_clock(limits, position) : movetime;
    if (limits->has_movetime && movetime < allowed)
        allowed = movetime;
    return allowed > 0 ? now + allowed : now;
}
