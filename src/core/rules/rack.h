// Collections of tiles off the board: a rack, and counts by kind for anything larger.
#pragma once

#include <limits.h>
#include <string.h>

#include "rules/alphabet.h"

enum { RACK_SIZE = 7 };

// Sorted, so blanks come first. Slots past the count are zero, so equal racks are equal bytes.
typedef struct {
    Tile tiles[RACK_SIZE];
    uint8_t count;
} Rack;

// Bit n stands for slot n of one rack.
typedef unsigned SlotSet;

enum { SLOT_SETS = 1 << RACK_SIZE };

typedef struct {
    int16_t counts[MAX_KINDS];
    int total;
} TileCounts;

// A rack is changed as one word, with slot 0 as its lowest byte, since a loop over the slots would
// be mispredicted for most tiles.
_Static_assert(sizeof(Rack) == sizeof(uint64_t), "");

static inline uint64_t rack_word(const Rack *rack) {
    uint64_t word;
    memcpy(&word, rack, sizeof word);
    return word & bits_below(CHAR_BIT * RACK_SIZE);
}

static inline Rack rack_of_word(uint64_t word, int count) {
    word |= (uint64_t)count << CHAR_BIT * RACK_SIZE;
    Rack rack;
    memcpy(&rack, &word, sizeof rack);
    return rack;
}

// All the bits of the slots whose tiles sort before this one.
static inline uint64_t rack_bytes_before(const Rack *rack, Tile tile) {
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint64_t before = (ones * (INT8_MAX + tile) - rack_word(rack)) >> (CHAR_BIT - 1) & ones;
    return before * UINT8_MAX & bits_below(CHAR_BIT * rack->count);
}

static inline void rack_add(Rack *rack, Tile tile) {
    assert(rack->count < RACK_SIZE && tile < MAX_KINDS);
    uint64_t word = rack_word(rack);
    uint64_t before = rack_bytes_before(rack, tile);
    *rack = rack_of_word((word & before) | tile * (before + 1) | (word & ~before) << CHAR_BIT,
                         rack->count + 1);
}

static inline SlotSet rack_slots(const Rack *rack) {
    return (SlotSet)bits_below(rack->count);
}

// Subsets come in rising order, so each comes after its own subsets. After the last comes 0.
static inline SlotSet next_subset(SlotSet subset, SlotSet slots) {
    return (subset - slots) & slots;
}

// Returns false, and changes nothing, if the rack has no such tile.
bool rack_remove(Rack *rack, Tile tile);

// The tiles of `rack` that are left after taking away those of `taken` that it has.
Rack rack_without(const Rack *rack, const Rack *taken);

// `a`, with the tiles of `b` that it lacks, as far as there is room.
Rack rack_union(const Rack *a, const Rack *b);

Rack rack_subset(const Rack *rack, SlotSet slots);
bool rack_contains(const Rack *rack, const Rack *part);
bool rack_equal(const Rack *a, const Rack *b);
int rack_count_of(const Rack *rack, Tile tile);
int rack_points(const Rack *rack, const Alphabet *alphabet);

static inline void counts_add(TileCounts *counts, Tile tile, int amount) {
    assert(tile < MAX_KINDS);
    counts->counts[tile] = (int16_t)(counts->counts[tile] + amount);
    counts->total += amount;
}

TileCounts counts_of_alphabet(const Alphabet *alphabet);
void counts_remove_rack(TileCounts *counts, const Rack *rack);

// Writes the tiles out in order, and returns how many.
int counts_list(const TileCounts *counts, Tile *tiles);
