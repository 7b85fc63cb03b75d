// Completions answer "which one letter more makes these tiles a word?" without touching the graph.
//
// One look-up stands for a filter's test of every letter: of each that the board might lend to a
// subset of the rack, that a blank might be, or that might fill the gap between two runs of tiles.
// Like a filter, they may name a letter that does not fit, but never miss one.
#pragma once

#include "lexicon/filter.h"

// What is added to some tiles is told by a code. Letters share codes only in large alphabets.
enum { NO_LETTER = 0, LETTER_CODES = 30, SEVERAL_LETTERS = LETTER_CODES + 1, CODES };

// Bit n stands for code n.
typedef uint32_t CodeSet;

static inline int letter_code(int letter) {
    return 1 + (letter - 1) % LETTER_CODES;
}

static inline CodeSet codes_of_letters(LetterSet letters) {
    LetterSet folded = letters | letters >> LETTER_CODES | letters >> 2 * LETTER_CODES;
    return (CodeSet)(folded & bits_below(LETTER_CODES) << 1);
}

static inline LetterSet letters_with_codes(CodeSet codes) {
    LetterSet first = codes & bits_below(LETTER_CODES) << 1;
    return first | first << LETTER_CODES | first << 2 * LETTER_CODES;
}

// A key's set is merged into both halves of one entry, turned by two amounts that the key picks.
// Another key's codes then seldom land in the same place in both.
typedef struct {
    const uint64_t *entries;
    uint64_t count;
} CompletionTable;

static inline CodeSet codes_turned(CodeSet codes, uint64_t places) {
    return codes >> (places % CODES) | codes << (-places % CODES);
}

static inline uint64_t completion_pattern(AnagramKey key, int code) {
    CodeSet codes = (CodeSet)bit(code);
    return codes_turned(codes, -key) | (uint64_t)codes_turned(codes, -(key / CODES)) << CODES;
}

static inline const uint64_t *completion_entry(const CompletionTable *table, AnagramKey key) {
    return &table->entries[key_bucket(key, table->count)];
}

static inline CodeSet completions_in(uint64_t entry, AnagramKey key) {
    return codes_turned((CodeSet)entry, key) & codes_turned((CodeSet)(entry >> CODES), key / CODES);
}
