// The most that the one or two tiles kept by a play could score after it, if nobody else plays.
//
// The play is only sketched in. The tiles score either as they could have before it, or in its
// footprint, where any word that it has changed is taken to be valid.
#pragma once

#include "search/endgame/state.h"

// All that scoring needs of a board.
typedef struct {
    const Grid *grid;
    SquareSet occupied[MAX_LANES];
    SquareSet unchecked[MAX_LANES];              // their crossing words have changed
    int16_t run_points[MAX_LANES][MAX_SIZE + 1]; // as in Checks
} Sketch;

// It serves one position.
typedef struct {
    const Grid *grid;
    const EndgameSide *side;
    const MoveList *plays;
    int16_t top_scores[SLOT_SETS]; // of one play, by its slots
    int16_t pairs[SLOT_SETS];      // the most for two tiles, in one turn or two; 0 until needed
    Sketch sketch;                 // its grid is NULL until needed
} LastTiles;

// Of the plays that can be made now, only those listed are counted.
void last_tiles_begin(LastTiles *last, const Grid *grid, const EndgameSide *side,
                      const MoveList *plays);

// False only if the leave, of one tile or two, cannot score more than `enough` after the play.
bool last_tiles_may_exceed(LastTiles *last, const Move *play, SlotSet leave, int enough);
