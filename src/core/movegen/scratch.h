// What the generator and its kernels share, and nobody else sees.
#pragma once

#include "movegen/hand.h"

// The numbering of the subsets of one size.
typedef struct {
    Numbers members[SUBSET_VECTORS][RACK_SIZE]; // each subset's slots, in order
    SubsetSet meeting[SLOT_SETS];               // the subsets that hold any of these slots
    uint8_t slots[MAX_SUBSETS];
    int count;
} SubsetTable;

struct Generator {
    SubsetTable tables[RACK_SIZE]; // by size - 1
    const Kernel *kernel;
    MoveList scratch;
};

// The best moves so far, in order.
struct Shortlist {
    Move *moves;
    int count;
    int capacity;
};

// The bounded search resolves blanks by trying letters, which pays only for a few.
enum { MAX_BOUNDED_BLANKS = 2 };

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
