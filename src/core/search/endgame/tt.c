#include "search/endgame/tt.h"

#include "base/bits.h"
#include "base/memory.h"

enum { WAYS = CACHE_LINE / sizeof(TTEntry), GENERATIONS = 1 << 12, CHECK_SHIFT = 24 };

void tt_reset(TranspositionTable *table, size_t bytes) {
    if (bytes == table->bytes_asked && ++table->generation < GENERATIONS)
        return;
    free(table->memory);
    *table = (TranspositionTable){
        .bytes_asked = bytes, .bucket_count = bytes / CACHE_LINE + 1, .generation = 1};
    // A size that the machine cannot give is a wish, not a reason to stop.
    while (!(table->memory = calloc(table->bucket_count + 1, CACHE_LINE)) &&
           table->bucket_count > 1)
        table->bucket_count /= 2;
    if (!table->memory)
        table->memory = allocate(2, CACHE_LINE);
    table->entries = (TTEntry *)((char *)table->memory + -(uintptr_t)table->memory % CACHE_LINE);
}

void tt_free(TranspositionTable *table) {
    free(table->memory);
}

static TTEntry *bucket_of(const TranspositionTable *table, uint64_t hash) {
    uint32_t low_bits_first = __builtin_bswap32((uint32_t)hash); // those that the check lacks
    return table->entries + (low_bits_first * (uint64_t)table->bucket_count >> 32) * WAYS;
}

TTEntry *tt_find(const TranspositionTable *table, uint64_t hash) {
    TTEntry *bucket = bucket_of(table, hash);
    for (TTEntry *entry = bucket; entry < bucket + WAYS; entry++)
        if (entry->check == hash >> CHECK_SHIFT && entry->generation == table->generation)
            return entry;
    return NULL;
}

static int replacement_cost(const TranspositionTable *table, const TTEntry *entry) {
    return entry->generation == table->generation ? entry->tiles : 0;
}

TTEntry *tt_claim(TranspositionTable *table, uint64_t hash, int tiles) {
    assert(tiles > 0);
    TTEntry *entry = tt_find(table, hash);
    if (entry)
        return entry;
    TTEntry *bucket = entry = bucket_of(table, hash);
    for (TTEntry *other = bucket + 1; other < bucket + WAYS; other++)
        if (replacement_cost(table, other) < replacement_cost(table, entry))
            entry = other;
    *entry = (TTEntry){hash >> CHECK_SHIFT, table->generation, (unsigned)tiles, .lower = -INT16_MAX,
                       .upper = INT16_MAX};
    return entry;
}
