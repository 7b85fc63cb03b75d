// What the tiles kept after a move are worth, in points gained on later turns.
#pragma once

#include "eval/multiset.h"
#include "rules/move.h"

enum { MAX_LEAVE = RACK_SIZE - 1 };

typedef struct {
    char name[NAME_SIZE];
    MultisetIndex index;
    const int16_t *values; // Equity, by multiset number; NULL if every leave is worth nothing
} Leaves;

static inline size_t leaves_table_length(const MultisetIndex *index) {
    return index->ends[MAX_LEAVE];
}

// The sum of the values of the leaves that lack one tile of a full rack.
static inline Equity leave_values_lacking_one(const Leaves *leaves, const Rack *rack) {
    assert(rack->count == RACK_SIZE);
    if (!leaves->values)
        return 0;
    uint32_t number = multiset_number(&leaves->index, rack) -
                      leaves->index.terms[MAX_LEAVE][rack->tiles[MAX_LEAVE]];
    Equity sum = leaves->values[number];
    for (int slot = MAX_LEAVE - 1; slot >= 0; slot--) { // the next tile takes its place
        const uint32_t *terms = leaves->index.terms[slot];
        number += terms[rack->tiles[slot + 1]] - terms[rack->tiles[slot]];
        sum += leaves->values[number];
    }
    return sum;
}

// A full rack is no leave, and is worth nothing.
static inline Equity leave_value(const Leaves *leaves, const Rack *leave) {
    if (!leaves->values || leave->count > MAX_LEAVE)
        return 0;
    return leaves->values[multiset_number(&leaves->index, leave)];
}
