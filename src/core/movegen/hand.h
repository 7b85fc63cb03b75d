// A rack together with all that the generator knows about it whatever the board.
#pragma once

#include "movegen/grid.h"

// For walking the graph: which tiles are left is one SlotSet, and nothing has to be put back.
// Of equal tiles the lowest free slot is always taken, so equal plays use equal slots.
struct RackIndex {
    uint8_t slots_of[MAX_KINDS]; // by tile
    LetterSet letters[SLOT_SETS];
};

static inline void rack_index_init(RackIndex *index, const Rack *rack) {
    memset(index->slots_of, 0, sizeof index->slots_of);
    index->letters[0] = 0;
    UNROLLED
    for (int slot = 0; slot < RACK_SIZE; slot++) {
        LetterSet letter = bit(rack->tiles[slot]) & ALL_LETTERS;
        index->slots_of[rack->tiles[slot]] |= bit(slot) & rack_slots(rack);
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            index->letters[bit(slot) + lower] = index->letters[lower] | letter;
    }
}

// The subsets of a rack that have one size are numbered, so a set of them is one word and their
// figures fill a few vectors.
typedef uint64_t SubsetSet;

enum {
    MAX_SUBSETS = 35,
    SUBSET_VECTORS = 3,
    SUBSET_PLACES = SUBSET_VECTORS * VECTOR_WIDTH,
    MOST_SHORTFALL = UINT8_MAX
};

static inline int subsets_of_size(int size) {
    return (const int[RACK_SIZE + 1]){1, 7, 21, MAX_SUBSETS, MAX_SUBSETS, 21, 7, 1}[size];
}

typedef struct {
    int16_t bonus[SUBSET_PLACES];   // rounded up to whole points
    int16_t dearest[SUBSET_PLACES]; // the points of each subset's dearest tile
    int16_t others[SUBSET_PLACES];  // and of all its others
    int16_t completions[CODES / VECTOR_WIDTH][SUBSET_PLACES]; // the halves of each CodeSet
    // Together these cover any subset. Each has one number in every place.
    Numbers most_dearest;
    Numbers most_others;
    Numbers best_bonus;
    // By code: how far below that the subsets are that spell a word with those board letters.
    Bytes shortfalls;
    AnagramKey keys[MAX_SUBSETS]; // a blank adds nothing
    SubsetSet distinct;           // those that exist and repeat no other
} SubsetsOfSize;

struct Hand {
    // Set these three, then call hand_prepare().
    Rack rack;
    Equity bonus[SLOT_SETS]; // what a move is worth beyond its score, by the slots that it uses
    int exchange_limit;      // the most tiles that may be exchanged

    SlotSet blanks;
    LetterHint letters;
    LetterHint slot_letters[RACK_SIZE + 1]; // what each slot can be played as
    RackIndex index;
    Move best_other;                // exchange or pass
    SubsetsOfSize sizes[RACK_SIZE]; // by size - 1
};

_Static_assert(_Alignof(Hand) <= _Alignof(max_align_t), "a hand may lie in any allocation");

// The exchange of these slots, or the pass if there are none.
static inline Move hand_exchange(const Hand *hand, SlotSet slots) {
    Rack tiles = rack_subset(&hand->rack, slots);
    Move move = slots ? move_exchange(&tiles) : move_pass();
    move.slots = (uint8_t)slots;
    move.equity = hand->bonus[slots];
    return move;
}

// Of equal tiles, takes the lowest slots: the form in which the generator names a subset.
SlotSet rack_lowest_slots(const Rack *rack, SlotSet slots);

// The slots that a move takes from the rack, which must hold its tiles.
SlotSet rack_slots_used(const Rack *rack, const Move *move);
