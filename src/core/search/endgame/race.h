// What each part of a rack could score over the next turns, if the board stayed as it is.
// Plays get in each other's way, so these are estimates.
#pragma once

#include "search/endgame/state.h"

// Plans come in three lengths: one turn, at most two, and any number.
enum { ONE_TURN, TWO_TURNS, ANY_TURNS, PLAN_LENGTHS, NEVER = PLAN_LENGTHS };

enum { NO_PLAN = -10000 };

typedef struct {
    // By slots. Only the subsets of the side's present rack are filled in.
    int16_t going_out[SLOT_SETS][PLAN_LENGTHS]; // the most for playing them all, or under 0
    int16_t unloading[SLOT_SETS][PLAN_LENGTHS]; // the most, less twice the tiles left over
} RaceTable;

void race_table_fill(RaceTable *race, const EndgameSide *side, SlotSet slots,
                     const MoveList *plays);

// The shortest length of plan that plays these slots off, or NEVER.
static inline int race_turns_to_go_out(const RaceTable *race, SlotSet slots) {
    int length = ONE_TURN;
    while (length < NEVER && race->going_out[slots][length] < 0)
        length++;
    return length;
}

// The gain of the side that moves second, in a race in which the first cannot go out at once.
int race_gain(const RaceTable *first, SlotSet first_slots, const RaceTable *second,
              SlotSet second_slots);
