// What the generator and its kernels share, and nobody else sees.
#pragma once

#include "movegen/hand.h"

// The numbering of the subsets of one size.
typedef struct {
    int16_t members[RACK_SIZE][SUBSET_PLACES]; // each subset's slots, counted from 1
    SubsetSet meeting[SLOT_SETS];              // the subsets that hold any of these slots
    uint8_t slots[MAX_SUBSETS];
    int count;
} SubsetTable;

// The bounded search resolves blanks by trying letters, which pays only for a few.
enum { MAX_BOUNDED_BLANKS = 2 };

// The subsets of the rack that may yet give one of the best moves in a span.
typedef struct {
    Span span;
    SubsetSet subsets;
} Prospect;

// Adds one to a list unless it has no subset, without a branch. Returns the new end.
static inline Prospect *keep_prospect(Prospect *end, Span span, SubsetSet subsets) {
    *end = (Prospect){span, subsets};
    return end + (subsets != 0);
}

enum { MAX_SPANS = MAX_LANES * MAX_SIZE * RACK_SIZE };

struct Generator {
    SubsetTable tables[RACK_SIZE]; // by size - 1
    const Kernel *kernel;
    MoveList scratch;
    Prospect prospects[MAX_SPANS];
    Prospect put_off[MAX_SPANS];
};

// The best moves so far, in order.
struct Shortlist {
    Move *moves;
    int count;
    int capacity;
};

static inline void shortlist_offer(Shortlist *shortlist, const Move *move) {
    int place = shortlist->count;
    if (shortlist->count < shortlist->capacity)
        shortlist->count++;
    for (; place > 0 && move_compare(move, &shortlist->moves[place - 1]) < 0; place--)
        if (place < shortlist->capacity)
            shortlist->moves[place] = shortlist->moves[place - 1];
    if (place < shortlist->capacity)
        shortlist->moves[place] = *move;
}
