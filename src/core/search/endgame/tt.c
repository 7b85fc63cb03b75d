#include "search/endgame/tt.h"

#include "base/bits.h"
#include "base/memory.h"

enum { WAYS = CACHE_LINE / sizeof(Entry), GENERATIONS = 1 << 12, CHECK_SHIFT = 24 };

void table_reset(Table *table, size_t bytes) {
    if (bytes == table->bytes_asked && ++table->generation < GENERATIONS)
        return;
    free(table->memory);
    *table = (Table){.bytes_asked = bytes, .bucket_count = bytes / CACHE_LINE + 1, .generation = 1};
    // A size that the machine cannot give is a wish, not a reason to stop.
    while (!(table->memory = calloc(table->bucket_count + 1, CACHE_LINE)) &&
           table->bucket_count > 1)
        table->bucket_count /= 2;
    if (!table->memory)
        table->memory = allocate(2, CACHE_LINE);
    table->entries = (Entry *)((char *)table->memory + -(uintptr_t)table->memory % CACHE_LINE);
}

void table_free(Table *table) {
    free(table->memory);
}

static Entry *bucket_of(const Table *table, uint64_t hash) {
    uint32_t low_bits_first = __builtin_bswap32((uint32_t)hash); // those that the check lacks
    return table->entries + (low_bits_first * (uint64_t)table->bucket_count >> 32) * WAYS;
}

Entry *table_find(const Table *table, uint64_t hash) {
    Entry *bucket = bucket_of(table, hash);
    for (Entry *entry = bucket; entry < bucket + WAYS; entry++)
        if (entry->check == hash >> CHECK_SHIFT && entry->generation == table->generation)
            return entry;
    return NULL;
}

static int worth(const Table *table, const Entry *entry) {
    return entry->generation == table->generation ? entry->tiles : 0;
}

Entry *table_claim(Table *table, uint64_t hash, int tiles) {
    Entry *entry = table_find(table, hash);
    if (entry)
        return entry;
    Entry *bucket = entry = bucket_of(table, hash);
    for (Entry *other = bucket + 1; other < bucket + WAYS; other++)
        if (worth(table, other) < worth(table, entry))
            entry = other;
    *entry = (Entry){hash >> CHECK_SHIFT, table->generation, (unsigned)tiles, .lower = -INT16_MAX,
                     .upper = INT16_MAX};
    return entry;
}
