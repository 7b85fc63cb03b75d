#include "formats/leave_table.h"

#include <math.h>
#include <string.h>

#include "eval/model.h"
#include "notation/tiles.h"
#include "util/csv.h"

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

typedef struct {
    const Alphabet *alphabet;
    LeaveTable *table;
    bool *listed; // by multiset number
    int count;
} LeaveRowReader;

static bool is_number(const char *field) {
    return field && strpbrk(field, G_CSET_DIGITS) && csv_number(field, &(double){0});
}

// The two may change places, follow a row's number, or be followed by a remark. A further number
// may be the rest of one with a decimal comma.
static bool pick_fields(char **row, char *picked[2]) {
    bool starts_with_number = is_number(row[0]) && row[1] && !is_number(row[1]);
    bool is_numbered = starts_with_number && is_number(row[2]);
    bool is_swapped = starts_with_number && !is_numbered;
    row += is_numbered;
    picked[0] = row[is_swapped];
    picked[1] = row[!is_swapped];
    return row[1] && !is_number(row[2]);
}

static bool read_row(void *context, const CsvRow *row, GError **error) {
    LeaveRowReader *reader = context;
    Rack leave;
    double points = 0;
    char *fields[2];
    if (!pick_fields(row->fields, fields))
        return FAIL(error, ERROR_BAD_INPUT, "a row is LEAVE,POINTS, such as ?ES,31.5");
    if (!rack_parse(reader->alphabet, fields[0], &leave, error))
        return false;
    if (leave.count > MAX_LEAVE)
        return FAIL(error, ERROR_BAD_INPUT, "a leave has at most %d tiles", MAX_LEAVE);
    if (!csv_number(fields[1], &points) || !leave_table_set(reader->table, &leave, points))
        return FAIL(error, ERROR_BAD_INPUT, "the points must be from -%d to %d, not \"%s\"",
                    MAX_LEAVE_POINTS, MAX_LEAVE_POINTS, fields[1]);
    bool *listed = &reader->listed[multiset_number(&reader->table->index, &leave)];
    if (*listed)
        return FAIL(error, ERROR_BAD_INPUT, "the leave %s is listed twice", fields[0]);
    *listed = true;
    reader->count++;
    return true;
}

GBytes *leave_csv_parse(char *text, const Alphabet *alphabet, GPtrArray *warnings, GError **error) {
    g_auto(LeaveTable) table = {0};
    if (!leave_table_init(&table, alphabet, error))
        return NULL;
    g_autofree bool *listed = g_new0(bool, leaves_table_length(&table.index));
    LeaveRowReader reader = {alphabet, &table, listed, 0};
    bool read = csv_read(text, NULL, read_row, &reader, warnings, error) &&
                (reader.count > 0 || FAIL(error, ERROR_BAD_INPUT, "it has no row of LEAVE,POINTS"));
    return read ? leave_table_finish(&table) : NULL;
}

typedef struct {
    GString *out;
    const Alphabet *alphabet;
    const Leaves *leaves;
} LeaveRowWriter;

static void write_row(void *context, const Rack *leave, double ways) {
    (void)ways;
    const LeaveRowWriter *writer = context;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double points = equity_to_points(leave_value(writer->leaves, leave));
    rack_write(writer->out, writer->alphabet, leave);
    g_string_append_printf(writer->out, ",%s\n",
                           g_ascii_formatd(number, sizeof number, "%.6f", points));
}

void leave_csv_write(GString *out, const Alphabet *alphabet, const Leaves *leaves) {
    TileCounts supply = counts_of_alphabet(alphabet);
    for (int size = 1; size <= MAX_LEAVE; size++)
        multiset_each(&supply, size, write_row, &(LeaveRowWriter){out, alphabet, leaves});
}
