// The generator's inner loops. They are compiled once for each kind of CPU from the same source,
// in kernel/, and chosen at run time. Only movegen/ includes this.
#pragma once

#include "movegen/generator.h"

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
typedef struct {
    Move *moves;
    int count;
    int capacity;
} Shortlist;

// The bounded search resolves blanks by trying letters, which pays only for a few.
enum { MAX_BOUNDED_BLANKS = 2 };

struct Kernel {
    const char *name;
    void (*play)(Grid *grid, const Move *play);
    void (*refresh)(Grid *grid);
    void (*prepare)(const Generator *generator, const Grid *grid, Hand *hand);
    void (*walk)(const Grid *grid, const RackIndex *rack, SlotSet slots, const Footprint *footprint,
                 MoveList *list);
    // Adds to the shortlist the plays that belong on it. The footprint may be NULL.
    void (*search)(const Generator *generator, const Grid *grid, const Hand *hand,
                   const Footprint *footprint, Shortlist *shortlist);
};

extern const Kernel portable_kernel;
extern const Kernel avx2_kernel;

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
