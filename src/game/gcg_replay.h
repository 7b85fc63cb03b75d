// Plays a GCG record through, to recover each turn and what its player could see at the time.
#pragma once

#include "game/gcg_read.h"
#include "rules/view.h"

typedef struct {
    View view; // before the move, with as much of the mover's rack as was recorded
    Turn turn; // with any ruling on it
    int event; // its index in the record
} ReplayedTurn;

// Gives an array of ReplayedTurn. A turn lost to a challenge is part of the ruling, as in a Game.
// Refuses a move that is out of turn or against the rules; its words are not looked up.
GArray *gcg_replay(const GcgRecord *record, const Rules *rules, GError **error);
