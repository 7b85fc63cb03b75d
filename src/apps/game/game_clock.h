// One player's clock: the time used, and under a time control the time left and its penalty.
#pragma once

#include "base/clock.h"

enum { PENALTY_PER_MINUTE = 10 };

// A zeroed TimeControl is none: time is only counted.
typedef struct {
    int64_t initial_ms;
    int64_t increment_ms;
    bool has_no_overtime; // running out is for the referee to punish, and costs no points
} TimeControl;

typedef struct {
    TimeControl control;
    int64_t used_ns;
    int64_t left_ns;     // negative in overtime
    int64_t overtime_ns; // the deepest so far: an increment does not undo it
} GameClock;

static inline GameClock game_clock_start(TimeControl control) {
    return (GameClock){.control = control, .left_ns = control.initial_ms * NS_PER_MS};
}

static inline bool game_clock_runs(const GameClock *clock) {
    return clock->control.initial_ms > 0;
}

static inline int64_t game_clock_left_ms(const GameClock *clock) {
    return clock->left_ns / NS_PER_MS;
}

static inline void game_clock_charge(GameClock *clock, int64_t spent_ns) {
    clock->used_ns += spent_ns;
    if (!game_clock_runs(clock))
        return;
    clock->left_ns -= spent_ns;
    if (clock->left_ns < 0 && clock->control.has_no_overtime)
        clock->left_ns = 0;
    if (-clock->left_ns > clock->overtime_ns)
        clock->overtime_ns = -clock->left_ns;
}

// Charges the time that one answer took, then adds the increment.
static inline void game_clock_press(GameClock *clock, int64_t spent_ns) {
    game_clock_charge(clock, spent_ns);
    clock->left_ns += clock->control.increment_ms * NS_PER_MS;
}

// The points lost for each minute of overtime begun.
static inline int game_clock_penalty(const GameClock *clock) {
    const int64_t minute = 60 * NS_PER_SECOND;
    return PENALTY_PER_MINUTE * (int)((clock->overtime_ns + minute - 1) / minute);
}
