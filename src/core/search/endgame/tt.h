// The endgame's hash table. It keeps proven bounds apart from a depth-limited guess, so a guess
// never displaces a proof. Each thread has its own, which keeps results repeatable.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef enum { GUESS_NONE, GUESS_AT_LEAST, GUESS_AT_MOST, GUESS_EXACT } GuessKind;

typedef struct {
    uint64_t check : 40;
    uint64_t generation : 12;
    uint64_t tiles : 4; // on both racks: the more, the dearer the entry is to work out again
    uint64_t guess_depth : 6;
    uint64_t guess_kind : 2;
    int16_t guess;
    int16_t lower;
    int16_t upper;
    uint16_t move; // a move_tag()
} Entry;

// A table starts zeroed.
typedef struct {
    void *memory;
    Entry *entries;
    size_t bytes_asked;
    size_t bucket_count;
    unsigned generation;
} Table;

// Forgets everything. That costs nothing unless the size changes.
void table_reset(Table *table, size_t bytes);
void table_free(Table *table);

// NULL if the position is not in the table.
Entry *table_find(const Table *table, uint64_t hash);

// The position's entry, made empty in place of the cheapest one if it had none.
Entry *table_claim(Table *table, uint64_t hash, int tiles);
