// Tables of leave values as files give them, and their text form: rows of LEAVE,POINTS, with the
// tiles and the rows in any order.
#pragma once

#include "eval/leaves.h"
#include "util/error.h"

enum { MAX_LEAVE_POINTS = INT16_MAX / EQUITY_PER_POINT };

// While a reader fills it in. A leave that is never set is worth nothing.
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

// Cuts the text up in place, and gives a leave table's values.
GBytes *leave_csv_parse(char *text, const Alphabet *alphabet, GPtrArray *warnings, GError **error);

// Every leave that the tiles can make, shorter ones first.
void leave_csv_write(GString *out, const Alphabet *alphabet, const Leaves *leaves);
