// Writes a game as GCG, the record that other Scrabble programs read.
#pragma once

#include "game/game.h"

// Any bytes may stand in these: nothing in them can start a line or a field.
typedef struct {
    const char *names[2]; // by seat
    const char *title;    // may be NULL
    const char *note;     // closes the record; may be NULL
} GcgLabels;

void gcg_write(GString *out, const Game *game, const GcgLabels *labels);
