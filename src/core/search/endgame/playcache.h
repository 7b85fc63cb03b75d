// The plays that a set of tiles has along a stretch of a lane, remembered from other positions.
//
// A stretch ends at the board's edge, or at a square that takes none of the tiles. Its plays depend
// on nothing outside it, and a search meets the same few stretches on thousands of boards.
#pragma once

#include "movegen/generator.h"

typedef struct PlayCache PlayCache;

// It serves one thread. Release it with free().
PlayCache *play_cache_new(void);

// Call it when the rules or the lexicon may have changed. It costs nothing.
void play_cache_empty(PlayCache *cache);

// Appends what generate_plays() would, in the same order. The cache may be NULL.
void recall_plays(PlayCache *cache, const Grid *grid, const Rack *rack, const RackIndex *index,
                  SlotSet slots, const Footprint *footprint, MoveList *list);
