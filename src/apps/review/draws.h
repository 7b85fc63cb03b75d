// What each player's draws were worth in a recorded game.
#pragma once

#include "gcg/record.h"
#include "luck/luck.h"

typedef struct {
    bool is_known; // it takes all of the player's own racks, but none of the other's
    Luck luck;
} DrawLuck;

// The game must be finished. Players are in the record's order.
void judge_draws(const GcgRecord *record, const Rules *rules, const Knowledge *knowledge,
                 DrawLuck players[2]);
