// Remembers the words that the DAWG gave for a set of letters. The same few thousand sets come up
// in position after position, and a look-up is far quicker than a walk.
#pragma once

#include "lexicon/lexicon.h"

enum { MEMO_BITS = 17 };

typedef struct {
    AnagramKey key;
    uint32_t first; // offset of its words, which lie end to end
    uint32_t end;
} Anagrams;

// A memo starts zeroed.
typedef struct {
    uint64_t words_hash; // of the lexicon that it holds for
    Anagrams *entries;
    Tile *letters;
    uint32_t size;
    uint32_t capacity;
} AnagramMemo;

// Call before each search: forgets everything if the lexicon is another, or the memo is full.
void memo_use_lexicon(AnagramMemo *memo, const Lexicon *lexicon);
void memo_free(AnagramMemo *memo);

// It holds the key's words only if its own key is equal.
static inline Anagrams *memo_entry(const AnagramMemo *memo, AnagramKey key) {
    return &memo->entries[key >> (64 - MEMO_BITS)];
}

void memo_fill(AnagramMemo *memo, const Lexicon *lexicon, AnagramKey key, const Word *letters);
