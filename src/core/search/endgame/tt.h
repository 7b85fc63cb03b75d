// The endgame's transposition table. It keeps proven bounds apart from a depth-limited guess, so a
// guess never displaces a proof.
//
// Threads share it without locks: an entry's two words check each other, so one that was torn by a
// race is not found.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { GUESS_NONE, GUESS_AT_LEAST, GUESS_AT_MOST, GUESS_EXACT } GuessKind;

typedef struct {
    int16_t lower;
    int16_t upper;
    int16_t guess;
    uint16_t move; // a move_tag()
    uint8_t guess_depth;
    uint8_t guess_kind;
} TTEntry;

typedef struct TTBucket TTBucket;

enum { TT_VISITS = 1 << 12 };

// A table starts zeroed.
typedef struct {
    void *memory;
    TTBucket *buckets;
    size_t bytes_asked;
    size_t capacity;     // in buckets
    size_t bucket_count; // in use
    unsigned generation;
    _Atomic uint64_t visits[TT_VISITS]; // positions that some thread is searching now
} TranspositionTable;

// Forgets everything. That costs nothing unless the size changes.
void tt_reset(TranspositionTable *table, size_t bytes);

// Keeps an empty table to the part that so many positions need. The rest is not touched, and so
// takes no memory.
void tt_confine(TranspositionTable *table, int64_t positions);

// It can be reset afterwards.
void tt_free(TranspositionTable *table);

// An entry that says nothing, if the position is not in the table.
TTEntry tt_read(const TranspositionTable *table, uint64_t hash);

// Starts fetching the position's part of the table, so that a read soon after need not wait.
void tt_prefetch(const TranspositionTable *table, uint64_t hash);

// `tiles` are those on both racks: the more, the dearer the entry is to work out again.
void tt_write(TranspositionTable *table, uint64_t hash, int tiles, TTEntry entry);

// These only steer threads apart, so a collision does no harm.
static inline bool tt_is_visited(const TranspositionTable *table, uint64_t hash) {
    return atomic_load_explicit(&table->visits[hash % TT_VISITS], memory_order_relaxed) == hash;
}

static inline void tt_set_visited(TranspositionTable *table, uint64_t hash, bool visited) {
    atomic_store_explicit(&table->visits[hash % TT_VISITS], visited ? hash : 0,
                          memory_order_relaxed);
}
