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

// A full rack is no leave, and is worth nothing.
static inline Equity leave_value(const Leaves *leaves, const Rack *leave) {
    if (!leaves->values || leave->count > MAX_LEAVE)
        return 0;
    return leaves->values[multiset_number(&leaves->index, leave)];
}
