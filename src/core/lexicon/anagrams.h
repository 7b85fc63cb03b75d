// The words of one length, filed by anagram key: "which words do these tiles spell?" is one cache
// line away, and that line can be sent for ahead of need. A walk of the graph waits for each node.
#pragma once

#include <string.h>

#include "base/memory.h"
#include "lexicon/filter.h"
#include "rules/layout.h"

// The first HEAD_LENGTH letters of a word, a byte each in memory order, and zeros past its end. The
// two spare bits of each byte are those of its key, to tell it from the other words in its bucket.
typedef uint64_t WordHead;

enum { HEAD_LENGTH = sizeof(WordHead), BUCKET_WORDS = CACHE_LINE / sizeof(WordHead) };

#define HEAD_LETTERS (UINT64_MAX / UINT8_MAX * (MAX_KINDS - 1))

// A word lies at or after the start of its key's bucket, with no empty slot between. The table's
// last slot is empty.
typedef struct {
    const WordHead *heads; // by slot
    const Tile *tails;     // the rest of each word
    uint64_t bucket_count; // that keys lead to
} AnagramTable;

static inline int tail_length(int length) {
    return max_int(0, length - HEAD_LENGTH);
}

static inline const WordHead *anagram_bucket(const AnagramTable *table, AnagramKey key) {
    return table->heads + key_bucket(key, table->bucket_count) * BUCKET_WORDS;
}

// Then the next may hold more words with the same key.
static inline bool bucket_is_full(const WordHead *bucket) {
    return bucket[BUCKET_WORDS - 1] != 0;
}

static inline const Tile *anagram_tail(const AnagramTable *table, const WordHead *head,
                                       int length) {
    return table->tails + (head - table->heads) * tail_length(length);
}

static inline WordHead head_at(const Tile *letters) {
    WordHead head;
    memcpy(&head, letters, sizeof head);
    return head;
}

// How far a head is shifted down to bring the letter at this place to its lowest byte.
static inline uint64_t head_shift(int place) {
    return (uint64_t)place * 8;
}

// A word as the tables file it.
typedef struct {
    AnagramKey key;
    WordHead head;
    Tile letters[MAX_SIZE];
} FiledWord;

static inline FiledWord filed_word(const Tile *tiles, int length) {
    FiledWord word = {0};
    for (int i = 0; i < length; i++) {
        word.letters[i] = tile_letter(tiles[i]);
        word.key += anagram_key_of(tiles[i]);
    }
    word.head = head_at(word.letters) | (word.key & ~HEAD_LETTERS);
    return word;
}

// What a place on the board asks of a word's head: some letters, and a choice at up to two hooks.
enum { PATTERN_HOOKS = 2 };

typedef struct {
    WordHead mask; // the spare bits, and the bytes of `letters` that count
    WordHead letters;
    LetterSet allowed[PATTERN_HOOKS];
    uint64_t shifts[PATTERN_HOOKS]; // head_shift() of each hook
} HeadPattern;
