#include "search/sim/memo.h"

enum { MOST_IN_BAG = 5, ENTRIES = 1 << 14, MOST_ENTRIES = ENTRIES / 4 * 3 };

struct MemoEntry {
    MemoKey key;
    Payoff payoff;
};

void memo_free(Memo *memo) {
    free(memo->entries);
}

// The bag decides the other rack.
MemoKey memo_key(const Rules *rules, const World *dealt, const Move *move, int candidate) {
    int bag = world_bag(dealt);
    if (bag > MOST_IN_BAG || exchange_limit(rules, bag) > 0)
        return NO_MEMO_KEY;
    Tile tiles[MOST_IN_BAG];
    bag_as_drawn(tiles, dealt->bag + dealt->front, bag, move);
    MemoKey key = (MemoKey)candidate + 1;
    for (int i = 0; i < bag; i++)
        key = key << 8 | tiles[i];
    return key;
}

// The key's own entry, or else the empty one where it belongs.
static MemoEntry *entry_for(const Memo *memo, MemoKey key) {
    size_t place = scramble(key) % ENTRIES;
    while (memo->entries[place].key != key && memo->entries[place].key != NO_MEMO_KEY)
        place = (place + 1) % ENTRIES;
    return &memo->entries[place];
}

const Payoff *memo_find(const Memo *memo, MemoKey key) {
    if (key == NO_MEMO_KEY || memo->count == 0)
        return NULL;
    const MemoEntry *entry = entry_for(memo, key);
    return entry->key == key ? &entry->payoff : NULL;
}

void memo_add(Memo *memo, MemoKey key, Payoff payoff) {
    if (key == NO_MEMO_KEY || memo->count == MOST_ENTRIES)
        return;
    if (!memo->entries)
        memo->entries = allocate(ENTRIES, sizeof *memo->entries);
    *entry_for(memo, key) = (MemoEntry){key, payoff};
    memo->count++;
}
