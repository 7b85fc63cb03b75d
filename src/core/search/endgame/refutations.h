// The moves with which a set of tiles last made a short proof.
//
// Most moves change little, so what refuted one usually refutes the next. It is checked against the
// board itself, which costs far less than listing and ordering every play.
#pragma once

#include "search/endgame/state.h"

enum { REFUTING_RACKS = 512, REFUTATIONS_KEPT = 2 };

typedef struct {
    uint64_t tiles; // their hash
    int count;
    Move latest_first[REFUTATIONS_KEPT];
} RackRefutations;

// It starts zeroed.
typedef struct {
    RackRefutations racks[REFUTING_RACKS];
} Refutations;

// Those of the mover's tiles. They may not be legal here.
RackRefutations refutations_of(const Refutations *refutations, const EndgameState *state);

void refutations_add(Refutations *refutations, const EndgameState *state, const Move *move);
void refutations_drop(Refutations *refutations, const EndgameState *state);

// Whether a play from another position can be made here from these slots. If so, it becomes what
// the generator would list.
bool refit_play(const Grid *grid, const RackIndex *rack, SlotSet slots, Move *play);
