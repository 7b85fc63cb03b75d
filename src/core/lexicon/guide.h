// Guides answer "where in a word can each of these tiles stand?" without touching the graph.
//
// Letters are dealt into eight classes. A guide has one byte for each of a word's first eight
// places: the classes that some anagram has there. Keys that share an entry are merged, so a guide
// only rejects; but it rejects nearly every wrong turn, and a guided walk is one straight path.
#pragma once

#include "lexicon/filter.h"

enum { GUIDE_PLACES = 8, LETTER_CLASSES = 8, ANY_CLASS = 0xFF };

typedef uint8_t ClassSet;

// GUIDE_PLACES ClassSets, in memory order.
typedef uint64_t Guide;

typedef struct {
    const Guide *guides;
    uint64_t count;
} GuideTable;

static inline const Guide *guide_for(const GuideTable *table, AnagramKey key) {
    return &table->guides[key_bucket(key, table->count)];
}

// Whether two guides have a class in common at every place.
static inline bool guides_agree(Guide a, Guide b) {
    const Guide ones = UINT64_MAX / ANY_CLASS;
    Guide common = a & b;
    return ((common - ones) & ~common & ones << 7) == 0;
}
