// Writes GCG, the record that other Scrabble programs read.
#pragma once

#include "game/game.h"
#include "gcg/record.h"

// Reading the text gives the same record again, but for its line numbers.
void gcg_write_record(GString *out, const GcgRecord *record, const Alphabet *alphabet);

// Any bytes may stand in these: nothing in them can start a line or a field.
typedef struct {
    const char *names[2]; // by seat
    const char *title;    // may be NULL
    const char *note;     // closes the record; may be NULL
} GcgLabels;

GcgRecord *gcg_record_of_game(const Game *game, const GcgLabels *labels);

// The two above, one after the other.
void gcg_write(GString *out, const Game *game, const GcgLabels *labels);
