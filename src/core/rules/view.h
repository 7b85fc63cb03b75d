// All that a player is told: the rules, the position as far as it is known, and the last turn.
// A View is a player's only input, so what is not in it cannot sway a move.
#pragma once

#include "rules/position.h"

typedef struct {
    Rules rules;
    Position position;
    bool has_last_turn;
    Turn last_turn; // a play that stayed is on the board, with its score
} View;

static inline View view_start(const Rules *rules) {
    return (View){.rules = *rules, .position = position_start(rules)};
}

static inline const Rack *view_rack(const View *view) {
    return &view->position.racks[view->position.mover];
}

static inline const Rack *view_other_rack(const View *view) {
    return &view->position.racks[!view->position.mover];
}

// The turn must have passed position_check().
void view_apply(View *view, const Turn *turn);

// Whether the mover may answer with a challenge, even if the last play ended the game.
bool view_may_challenge(const View *view);

// The tiles that the mover cannot see: the bag and the other rack, revealed tiles included.
TileCounts view_unseen(const View *view);

// The same for the same board, racks and spread, however they were reached.
uint64_t view_hash(const View *view);
