#include "search/endgame/tt.h"

#include <string.h>

#include "base/memory.h"
#include <assert.h>

typedef struct {
    uint64_t check : 40; // of the position and of the values
    uint64_t generation : 12;
    uint64_t tiles : 4;
    uint64_t guess_depth : 6;
    uint64_t guess_kind : 2;
} Label;

typedef struct {
    _Atomic uint64_t label;
    _Atomic uint64_t values; // the first four fields of a TTEntry
} Slot;

enum { WAYS = CACHE_LINE / sizeof(Slot), GENERATIONS = 1 << 12, CHECK_SHIFT = 24 };

struct TTBucket {
    Slot slots[WAYS];
};

static void allocate_buckets(TranspositionTable *table, size_t bytes) {
    free(table->memory);
    table->bytes_asked = bytes;
    table->capacity = bytes / CACHE_LINE + 1;
    table->generation = 1;
    // A size that the machine cannot give is a wish, not a reason to stop.
    while (!(table->memory = calloc(table->capacity + 1, CACHE_LINE)) && table->capacity > 1)
        table->capacity /= 2;
    if (!table->memory)
        table->memory = allocate(2, CACHE_LINE);
    table->buckets = (TTBucket *)((char *)table->memory + -(uintptr_t)table->memory % CACHE_LINE);
}

void tt_reset(TranspositionTable *table, size_t bytes) {
    if (!table->memory || bytes != table->bytes_asked || ++table->generation == GENERATIONS)
        allocate_buckets(table, bytes);
    table->bucket_count = table->capacity;
}

void tt_confine(TranspositionTable *table, int64_t positions) {
    size_t needed = (size_t)positions / WAYS + 1;
    table->bucket_count = needed < table->capacity ? needed : table->capacity;
}

void tt_free(TranspositionTable *table) {
    free(table->memory);
    table->memory = NULL;
}

static Slot *slots_of(const TranspositionTable *table, uint64_t hash) {
    uint32_t low_bits_first = __builtin_bswap32((uint32_t)hash); // those that the check lacks
    return table->buckets[low_bits_first * (uint64_t)table->bucket_count >> 32].slots;
}

static inline Label label_of(const Slot *slot) {
    uint64_t word = atomic_load_explicit(&slot->label, memory_order_relaxed);
    Label label;
    memcpy(&label, &word, sizeof label);
    return label;
}

static inline uint64_t values_of(const Slot *slot) {
    return atomic_load_explicit(&slot->values, memory_order_relaxed);
}

static inline uint64_t check_of(uint64_t hash, uint64_t values) {
    return (hash ^ values * 0x9E3779B97F4A7C15U) >> CHECK_SHIFT;
}

void tt_prefetch(const TranspositionTable *table, uint64_t hash) {
    __builtin_prefetch(slots_of(table, hash));
}

TTEntry tt_read(const TranspositionTable *table, uint64_t hash) {
    TTEntry entry = {.lower = -INT16_MAX, .upper = INT16_MAX};
    const Slot *slots = slots_of(table, hash);
    for (const Slot *slot = slots; slot < slots + WAYS; slot++) {
        Label label = label_of(slot);
        uint64_t values = values_of(slot);
        if (label.check == check_of(hash, values) && label.generation == table->generation) {
            memcpy(&entry, &values, sizeof values);
            entry.guess_depth = label.guess_depth;
            entry.guess_kind = label.guess_kind;
            break;
        }
    }
    return entry;
}

// The position's own slot, or else the one that is cheapest to lose.
static Slot *slot_for(const TranspositionTable *table, uint64_t hash) {
    Slot *slots = slots_of(table, hash);
    Slot *cheapest = slots;
    int least_cost = INT16_MAX;
    for (Slot *slot = slots; slot < slots + WAYS; slot++) {
        Label label = label_of(slot);
        int cost = label.generation == table->generation ? label.tiles : 0;
        if (cost && label.check == check_of(hash, values_of(slot)))
            return slot;
        if (cost < least_cost) {
            least_cost = cost;
            cheapest = slot;
        }
    }
    return cheapest;
}

void tt_write(TranspositionTable *table, uint64_t hash, int tiles, TTEntry entry) {
    assert(tiles > 0 && entry.lower <= entry.upper);
    uint64_t values;
    memcpy(&values, &entry, sizeof values);
    Label label = {check_of(hash, values), table->generation, (unsigned)tiles, entry.guess_depth,
                   entry.guess_kind};
    uint64_t word;
    memcpy(&word, &label, sizeof word);
    Slot *slot = slot_for(table, hash);
    atomic_store_explicit(&slot->label, word, memory_order_relaxed);
    atomic_store_explicit(&slot->values, values, memory_order_relaxed);
}
