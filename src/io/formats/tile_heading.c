#include "formats/tile_heading.h"

#include <string.h>

enum { NOT_FOUND = -1, SHORT_ROW = 4, FULL_ROW = 5, MAGPIES_WIDE_ROW = 7 };

// The parts come surest first: beside "count", "number" is the row's.
static int column_named(char **names, const char *const *parts) {
    for (; *parts; parts++) {
        for (int column = 0; names[column]; column++) {
            g_autofree char *lower = g_ascii_strdown(names[column], -1);
            if (strstr(lower, *parts))
                return column;
        }
    }
    return NOT_FOUND;
}

void tile_heading_read(TileHeading *heading, const CsvRow *names) {
    char **cells = names->cells;
    int count = column_named(cells, (const char *[]){"count", "quantity", "freq", "number", NULL});
    int points = column_named(cells, (const char *[]){"point", "score", "value", NULL});
    int vowel = column_named(cells, (const char *[]){"vowel", NULL});
    if (count != NOT_FOUND && points != NOT_FOUND && count != points)
        *heading = (TileHeading){.width = (int)g_strv_length(cells),
                                 .columns = {NOT_FOUND, NOT_FOUND, count, points, vowel}};
}

static int next_blank(char **cells, int column) {
    while (cells[column] && !g_str_equal(cells[column], "?"))
        column++;
    return cells[column] ? column : NOT_FOUND;
}

// The first row is the blank's, so it shows where the labels are, whatever they are called. It also
// shows whether the title was a heading at all.
static bool fit_to_first_row(TileHeading *heading, char **cells, GError **error) {
    int *columns = heading->columns;
    int width = (int)g_strv_length(cells);
    bool names_vowel = columns[TILE_VOWEL] != NOT_FOUND;
    bool is_wider = width > heading->width;
    columns[TILE_LABEL] = next_blank(cells, 0);
    if (names_vowel && !is_wider && columns[TILE_LABEL] != NOT_FOUND) {
        columns[TILE_AS_BLANK] =
            MAX(columns[TILE_LABEL], next_blank(cells, columns[TILE_LABEL] + 1));
        return true;
    }
    heading->width = 0;
    if (columns[TILE_POINTS] == columns[TILE_COUNT] + 1 || (is_wider && !names_vowel))
        return true;
    return FAIL(error, ERROR_BAD_INPUT,
                "the heading must name every column, with count, points and vowel among them, and "
                "the blank, ?, must come first");
}

// MAGPIE's rows have 5 or 7 columns. Macondo's have 4, without the label as a blank.
static bool pick_usual(char **row, char *fields[TILE_FIELDS], GError **error) {
    int width = (int)g_strv_length(row);
    if (width != SHORT_ROW && width != FULL_ROW && width != MAGPIES_WIDE_ROW)
        return FAIL(error, ERROR_BAD_INPUT, "a row is label,label as a blank,count,points,vowel");
    for (int field = 0; field < TILE_FIELDS; field++)
        fields[field] = row[width == SHORT_ROW ? MAX(field - 1, 0) : field];
    return true;
}

bool tile_heading_pick(TileHeading *heading, const CsvRow *row, char *fields[TILE_FIELDS],
                       GError **error) {
    if (heading->width && !heading->has_seen_a_row && !fit_to_first_row(heading, row->cells, error))
        return false;
    heading->has_seen_a_row = true;
    if (!heading->width)
        return pick_usual(row->fields, fields, error);
    int width = (int)g_strv_length(row->cells);
    for (int field = 0; field < TILE_FIELDS; field++) {
        if (heading->columns[field] >= width || width > heading->width)
            return FAIL(error, ERROR_BAD_INPUT, "the row has %d fields, and the heading %d", width,
                        heading->width);
        fields[field] = row->cells[heading->columns[field]];
    }
    if (!*fields[TILE_AS_BLANK])
        fields[TILE_AS_BLANK] = fields[TILE_LABEL];
    return true;
}
