// Writes GCG, the record that other Scrabble programs read.
#pragma once

#include "game/game.h"
#include "gcg/record.h"

// Reading the text gives the same record again, but for its line numbers.
void gcg_write_record(GString *out, const GcgRecord *record, const Alphabet *alphabet);

// Any bytes may stand in the names, the title and the note: nothing in them can start a line or a
// field.
typedef struct {
    const char *names[2]; // by seat
    const char *title;    // may be NULL
    const char *note;     // closes the record; may be NULL
    const char *pragma;   // one more, without its #, and already clean; may be NULL
    bool shows_racks;     // as they are after the last turn
} GcgLabels;

void gcg_write(GString *out, const Game *game, const GcgLabels *labels);
