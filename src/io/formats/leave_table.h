// A table of leave values while a reader fills it in. A leave that is never set is worth nothing.
#pragma once

#include "eval/leaves.h"
#include "util/error.h"

enum { MAX_LEAVE_POINTS = INT16_MAX / EQUITY_PER_POINT };

typedef struct {
    MultisetIndex index;
    int16_t *values;
} LeaveTable;

// Fails for a set with too many kinds of tile.
bool leave_table_init(LeaveTable *table, const Alphabet *alphabet, GError **error);
void leave_table_clear(LeaveTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LeaveTable, leave_table_clear)

// The leave has at most MAX_LEAVE tiles. False if the points are out of range, or not a number.
bool leave_table_set(LeaveTable *table, const Rack *leave, double points);

// Takes the values away, as the bytes that Leaves point into.
GBytes *leave_table_finish(LeaveTable *table);
