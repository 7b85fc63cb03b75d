// The heading of a table of tiles, which may put its columns in any order and add others.
#pragma once

#include "util/csv.h"

enum { TILE_LABEL, TILE_AS_BLANK, TILE_COUNT, TILE_POINTS, TILE_VOWEL, TILE_FIELDS };

// It starts zeroed.
typedef struct {
    int width;                // 0 while the columns are the usual ones
    int columns[TILE_FIELDS]; // from 0
    bool has_seen_a_row;
} TileHeading;

// Any title may be given. One that does not name both the count and the points changes nothing.
void tile_heading_read(TileHeading *heading, const CsvRow *names);

// Picks a row's fields, in the usual order.
bool tile_heading_pick(TileHeading *heading, const CsvRow *row, char *fields[TILE_FIELDS],
                       GError **error);
