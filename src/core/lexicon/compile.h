// Turns a list of words into the block of bytes that lexicon_attach() reads.
#pragma once

#include "lexicon/lexicon.h"

// Each word is its length, then its letters. A list starts zeroed.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
    size_t count;
} WordList;

// Takes 2 to MAX_SIZE letters. Order and repeats make no difference to the result.
void word_list_add(WordList *list, const Tile *letters, int length);
void word_list_free(WordList *list);

// A word is given as its length, with its letters after it. NULL comes before the first word, and
// after the last.
static inline const uint8_t *word_list_next(const WordList *list, const uint8_t *word) {
    size_t next = word ? (size_t)(word - list->bytes) + 1 + *word : 0;
    return next < list->size ? list->bytes + next : NULL;
}

// Puts the words in the alphabet's order, and drops repeats.
void word_list_sort(WordList *list);

// Release the block with free().
void *lexicon_compile(const WordList *words, size_t *size);
