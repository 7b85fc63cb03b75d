// One line of plain words that explains a choice.
#pragma once

#include "search/reporter.h"

// A note starts zeroed. Text that does not fit is dropped.
typedef struct {
    char text[320];
    size_t length;
} Note;

void note_add(Note *note, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Such as "one turn" or "three places".
void note_add_count(Note *note, int count, const char *noun);

void note_add_tiles(Note *note, const Alphabet *alphabet, const Rack *tiles);

// Takes a square_number(), and writes its column and row: J6.
void note_add_square(Note *note, int square);

void note_send(const Note *note, const Reporter *reporter);
