// Plays a GCG record through, to recover each turn and what its player could see at the time.
#pragma once

#include "gcg/read.h"
#include "rules/view.h"

typedef struct {
    View view; // before the move, with as much of the mover's rack as was recorded and can be so
    Turn turn; // with any ruling on it
    int event; // its index in the record
} ReplayedTurn;

// Gives an array of ReplayedTurn, with our scores. A turn lost to a challenge is part of the
// ruling, as in a Game, and the pass that accepts the last play is no turn.
//
// It refuses a move that cannot have been made, and lets stand what players let stand: any word,
// an exchange from too small a bag, play after the last scoreless turn, a tile too many.
GArray *gcg_replay(const GcgRecord *record, const Rules *rules, GError **error);

typedef struct {
    GArray *turns;
    View end;   // after the last of them, with only the tiles that both players were shown
    int events; // how many were played through
} Replay;

// Always gives turns: if it sets `damage`, those before the line at fault. `warnings` may be NULL.
Replay gcg_replay_partly(const GcgRecord *record, const Rules *rules, GArray *warnings,
                         GError **damage);

// False once the board has more of a tile than the set. Such a view is given no racks, so that
// nothing searches it.
bool tiles_add_up(const View *view);
