#include "player/timeman.h"

// Time that a move costs outside the search, on a busy machine: pipes, scheduling, the referee.
#define OVERHEAD_NS (25 * NS_PER_MS)

enum { TILES_PER_ROUND = 9, TURNS_AFTER_THE_BAG = 3 };

static int turns_to_come(int bag) {
    return bag / TILES_PER_ROUND + TURNS_AFTER_THE_BAG;
}

static int64_t share_of(int64_t left, int64_t increment, int shares, int turns) {
    int64_t share = left / turns * shares + increment;
    return share < left / 2 ? share : left / 2;
}

int64_t time_share(int64_t left, int64_t increment, int bag) {
    return share_of(left, increment, 1, turns_to_come(bag));
}

// A simulation ends early unless the choice is close, so its deadline may be several shares off.
static int64_t most_of_clock(const Limits *limits, const Position *position) {
    enum { SHARES_FOR_A_CLOSE_CHOICE = 3 };
    const int64_t safe_ns_per_ms = NS_PER_MS / 100 * 95;
    int turns = turns_to_come(position->bag);
    int64_t left = limits->clock_ms * safe_ns_per_ms - (turns + TURNS_AFTER_THE_BAG) * OVERHEAD_NS;
    return share_of(left, limits->increment_ms * safe_ns_per_ms,
                    limits->has_movetime ? 1 : SHARES_FOR_A_CLOSE_CHOICE, turns);
}

int64_t budget_deadline(const Limits *limits, const Position *position, int64_t now) {
    if (!limits->has_movetime && !limits->has_clock)
        return 0;
    // A search needs a moment to wind up and answer.
    int64_t movetime = limits->movetime_ms * (NS_PER_MS / 100 * 99) - NS_PER_MS / 2;
    int64_t allowed = limits->has_clock ? most_of_clock(limits, position) : movetime;
    if (limits->has_movetime && movetime < allowed)
        allowed = movetime;
    return allowed > 0 ? now + allowed : now;
}
