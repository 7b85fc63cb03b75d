// What the mover can gain if the opponent only ever passes, which bounds what it can gain at all.
//
// Against a stuck tile, nearly all of a proof is showing that no order of plays scores more. With
// one player, plays outside each other's footprints can be made in any order. So once a play has
// been shown to fall short, it is left out of the positions after the others, until one of them
// changes it (a sleep set), and each set of such plays is met once.
#pragma once

#include "search/endgame/state.h"
#include "search/endgame/tt.h"

typedef struct {
    Grid *grid;
    MoveList plays;
    MoveList hopeful; // those that are not yet known to fall short
} SolitaireTurn;

// Set the first four, and zero the rest.
typedef struct {
    EndgameState *state; // counts the positions searched
    TranspositionTable *table;
    bool (*must_stop)(void *context); // once true, it stays so
    void *context;
    SolitaireTurn turns[RACK_SIZE + 1]; // by the tiles left
} Solitaire;

// It may be used again.
void solitaire_free(Solitaire *solitaire);

// Whether the state's mover can gain more than `floor` that way. If so, `first` may get the
// move_tag() of a play that does. It says true if it was stopped.
bool solitaire_exceeds(Solitaire *solitaire, int floor, uint16_t *first);
