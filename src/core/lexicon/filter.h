// Bloom filters that answer "can these tiles spell a word?" without touching the graph.
//
// Tiles are summed into an order-free key, so the key of rack tiles plus board letters is one
// addition. A filter only rejects: a "maybe" still has to be found in the graph.
#pragma once

#include "base/random.h"
#include "rules/alphabet.h"

typedef uint64_t AnagramKey;

// A rack's blank adds nothing to a key; it selects the filter instead.
static inline AnagramKey anagram_key_of(Tile tile) {
    return scramble(tile_letter(tile) * 0x9E3779B97F4A7C15U);
}

// Spreads keys evenly over a table of any length.
static inline uint64_t key_bucket(AnagramKey key, uint64_t length) {
    return ((key >> 32) * length) >> 32;
}

// Each key sets four bits of one block, so a test is a single load.
typedef struct {
    const uint64_t *blocks;
    uint64_t block_count;
} Filter;

static inline uint64_t filter_pattern(AnagramKey key) {
    return bit(key & 63) | bit((key >> 6) & 63) | bit((key >> 12) & 63) | bit((key >> 18) & 63);
}

static inline bool filter_may_hold(const Filter *filter, AnagramKey key) {
    return (filter_pattern(key) & ~filter->blocks[key_bucket(key, filter->block_count)]) == 0;
}
