// The heading of a table of tiles, which may put its columns in any order and add others.
#pragma once

#include "util/error.h"

enum { TILE_LABEL, TILE_AS_BLANK, TILE_COUNT, TILE_POINTS, TILE_VOWEL, TILE_FIELDS };

typedef struct {
    int width;                // 0 while the columns are the usual ones
    int columns[TILE_FIELDS]; // from 0
} TileHeading;

// Any title may be given. One that does not name both the count and the points changes nothing.
bool tile_heading_read(TileHeading *heading, char **names, GError **error);

// Picks a row's fields, in the usual order.
bool tile_heading_pick(const TileHeading *heading, char **row, char *fields[TILE_FIELDS],
                       GError **error);
