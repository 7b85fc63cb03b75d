// A file of positions for games to start from. Each line is a CGP, or moves separated by spaces.
#pragma once

#include "data/catalog.h"
#include "game/game.h"

typedef struct {
    GPtrArray *lines; // at least one, each with single spaces; comments and empty lines are gone
    uint64_t hash;    // of those, so it does not depend on how the file was saved
} Openings;

// Tries every line under these rules and words. An error names the first that is bad.
Openings *openings_load(const char *path, Catalog *catalog, const Setup *setup, GError **error);
void openings_free(Openings *openings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Openings, openings_free)

// Leaves the game ready to be dealt. The lines repeat, so any index will do. The setup must be the
// one that they were loaded with.
void openings_set_up(const Openings *openings, int64_t index, const Setup *setup, Game *game);
