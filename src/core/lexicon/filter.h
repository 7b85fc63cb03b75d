// Bloom filters that answer "can these tiles spell a word?" without touching the graph.
//
// Tiles are summed into an order-free key, so the key of rack tiles plus board letters is one
// addition. A filter only rejects: a "maybe" still has to be found among the anagrams.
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

// Each key sets a few bits of one block, so a test is a single load.
enum { PATTERN_BITS = 4 };

typedef struct {
    const uint64_t *blocks;
    uint64_t block_count;
} Filter;

static inline uint64_t filter_pattern(AnagramKey key) {
    uint64_t pattern = 0;
    for (int i = 0; i < PATTERN_BITS; i++)
        pattern |= bit(key >> 6 * i & 63);
    return pattern;
}

static inline const uint64_t *filter_block(const Filter *filter, AnagramKey key) {
    return &filter->blocks[key_bucket(key, filter->block_count)];
}

static inline bool block_may_hold(uint64_t block, AnagramKey key) {
    return (filter_pattern(key) & ~block) == 0;
}

static inline bool filter_may_hold(const Filter *filter, AnagramKey key) {
    return block_may_hold(*filter_block(filter, key), key);
}
