#include "formats/leave_table.h"

#include <math.h>

#include "eval/model.h"

bool leave_table_init(LeaveTable *table, const Alphabet *alphabet, GError **error) {
    if (alphabet->kinds > MAX_MODEL_KINDS)
        return FAIL(error, ERROR_BAD_INPUT, "leave values take up to %d letters, and %s has %d",
                    MAX_MODEL_KINDS - 1, alphabet->name, alphabet->kinds - 1);
    multiset_index_init(&table->index, alphabet->kinds);
    table->values = g_new0(int16_t, leaves_table_length(&table->index));
    return true;
}

void leave_table_clear(LeaveTable *table) {
    g_free(table->values);
}

bool leave_table_set(LeaveTable *table, const Rack *leave, double points) {
    if (!(fabs(points) <= MAX_LEAVE_POINTS))
        return false;
    table->values[multiset_number(&table->index, leave)] =
        (int16_t)lround(points * EQUITY_PER_POINT);
    return true;
}

GBytes *leave_table_finish(LeaveTable *table) {
    size_t size = leaves_table_length(&table->index) * sizeof *table->values;
    return g_bytes_new_take(g_steal_pointer(&table->values), size);
}
