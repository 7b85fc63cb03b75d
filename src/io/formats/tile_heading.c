#include "formats/tile_heading.h"

#include <string.h>

enum { NOT_NAMED = -1, SHORT_ROW = 4, FULL_ROW = 5, MAGPIES_WIDE_ROW = 7 };

// The first that fits wins, as in "letter count".
static const struct {
    const char *part;
    int field;
} known_names[] = {
    {"count", TILE_COUNT},    {"quantity", TILE_COUNT}, {"freq", TILE_COUNT},
    {"number", TILE_COUNT},   {"point", TILE_POINTS},   {"value", TILE_POINTS},
    {"score", TILE_POINTS},   {"vowel", TILE_VOWEL},    {"blank", TILE_AS_BLANK},
    {"lower", TILE_AS_BLANK}, {"tile", TILE_LABEL},     {"letter", TILE_LABEL},
    {"label", TILE_LABEL},
};

static int field_named(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(known_names); i++)
        if (strstr(lower, known_names[i].part))
            return known_names[i].field;
    return NOT_NAMED;
}

// MAGPIE's rows have 5 or 7 columns. Macondo's have 4, without the label as a blank.
static TileHeading usual_heading(int width) {
    int labels = width == SHORT_ROW ? 1 : 2;
    bool is_known = width == SHORT_ROW || width == FULL_ROW || width == MAGPIES_WIDE_ROW;
    return (TileHeading){is_known ? width : 0, {0, labels - 1, labels, labels + 1, labels + 2}};
}

bool tile_heading_read(TileHeading *heading, char **names, GError **error) {
    TileHeading found = {(int)g_strv_length(names),
                         {NOT_NAMED, NOT_NAMED, NOT_NAMED, NOT_NAMED, NOT_NAMED}};
    int *columns = found.columns;
    for (int column = found.width - 1; column >= 0; column--) {
        int field = field_named(names[column]);
        if (field != NOT_NAMED)
            columns[field] = column;
    }
    TileHeading usual = usual_heading(found.width);
    bool is_usual = usual.width && columns[TILE_LABEL] <= 1 &&
                    columns[TILE_COUNT] == usual.columns[TILE_COUNT] &&
                    columns[TILE_POINTS] == usual.columns[TILE_POINTS];
    if (is_usual || columns[TILE_COUNT] == NOT_NAMED || columns[TILE_POINTS] == NOT_NAMED)
        return true;
    if (columns[TILE_LABEL] == NOT_NAMED || columns[TILE_VOWEL] == NOT_NAMED)
        return columns[TILE_POINTS] == columns[TILE_COUNT] + 1 ||
               FAIL(error, ERROR_BAD_INPUT,
                    "a heading must name the columns tile, count, points and vowel");
    if (columns[TILE_AS_BLANK] == NOT_NAMED)
        columns[TILE_AS_BLANK] = columns[TILE_LABEL];
    *heading = found;
    return true;
}

bool tile_heading_pick(const TileHeading *heading, char **row, char *fields[TILE_FIELDS],
                       GError **error) {
    int width = (int)g_strv_length(row);
    TileHeading used = heading->width ? *heading : usual_heading(width);
    if (!used.width)
        return FAIL(error, ERROR_BAD_INPUT, "a row is label,label as a blank,count,points,vowel");
    for (int field = 0; field < TILE_FIELDS; field++) {
        if (used.columns[field] >= width || width > used.width)
            return FAIL(error, ERROR_BAD_INPUT, "the row has %d fields, and the heading %d", width,
                        used.width);
        fields[field] = row[used.columns[field]];
    }
    return true;
}
