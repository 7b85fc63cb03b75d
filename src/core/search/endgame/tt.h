// The endgame's transposition table. It keeps proven bounds apart from a depth-limited guess, so a
// guess never displaces a proof. Each thread has its own, which keeps results repeatable.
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
} TTEntry;

// A table starts zeroed.
typedef struct {
    void *memory;
    TTEntry *entries;
    size_t bytes_asked;
    size_t bucket_count;
    unsigned generation;
} TranspositionTable;

// Forgets everything. That costs nothing unless the size changes.
void tt_reset(TranspositionTable *table, size_t bytes);
void tt_free(TranspositionTable *table);

// NULL if the position is not in the table.
TTEntry *tt_find(const TranspositionTable *table, uint64_t hash);

// The position's entry, made empty in place of the cheapest one if it had none.
TTEntry *tt_claim(TranspositionTable *table, uint64_t hash, int tiles);
