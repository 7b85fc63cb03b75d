// Numbers every collection of up to RACK_SIZE tiles, smaller ones first, to index tables by.
//
// The number is a sum with one term per tile, taken in sorted order. So the number of each subset
// of a rack is that of a smaller subset plus one term.
#pragma once

#include "rules/rack.h"

typedef struct {
    uint32_t terms[RACK_SIZE][MAX_KINDS]; // by slot and tile
    uint32_t ends[RACK_SIZE + 1];         // how many collections have at most this many tiles
} MultisetIndex;

void multiset_index_init(MultisetIndex *index, int kinds);

static inline uint32_t multiset_number(const MultisetIndex *index, const Rack *tiles) {
    uint32_t number = 0;
    for (int slot = 0; slot < tiles->count; slot++)
        number += index->terms[slot][tiles->tiles[slot]];
    return number;
}

// The number of each subset of the rack, by SlotSet. Slots past its count pass for blanks.
static inline void multiset_subset_numbers(const MultisetIndex *index, const Rack *rack,
                                           uint32_t numbers[restrict SLOT_SETS]) {
    numbers[0] = 0;
    UNROLLED
    for (int slot = 0; slot < RACK_SIZE; slot++) {
        UNROLLED
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            numbers[bit(slot) + lower] =
                numbers[lower] + index->terms[count_bits(lower)][rack->tiles[slot]];
    }
}

// `ways` is how many different draws from the supply give these tiles.
typedef void MultisetVisitor(void *context, const Rack *tiles, double ways);

// Visits each collection of `size` tiles that can be drawn from the supply, in sorted order.
void multiset_each(const TileCounts *supply, int size, MultisetVisitor *visit, void *context);
