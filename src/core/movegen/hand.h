// A rack together with all that the generator knows about it whatever the board.
#pragma once

#include "movegen/grid.h"

// For walking the graph: which tiles are left is one SlotSet, and nothing has to be put back.
// Of equal tiles the lowest free slot is always taken, so equal plays use equal slots.
struct RackIndex {
    uint8_t slots_of[MAX_KINDS]; // by tile
    LetterSet letters[SLOT_SETS];
};

void rack_index_init(RackIndex *index, const Rack *rack);

// The subsets of a rack that have one size are numbered, so a set of them is one word and their
// figures fill a few vectors.
typedef uint64_t SubsetSet;

enum { MAX_SUBSETS = 35, SUBSET_VECTORS = (MAX_SUBSETS + VECTOR_WIDTH - 1) / VECTOR_WIDTH };

typedef struct {
    Numbers bonus[SUBSET_VECTORS];             // rounded up to whole points
    Numbers points[SUBSET_VECTORS][RACK_SIZE]; // of each subset's tiles, dearest first
    SubsetSet distinct;                        // those that exist and repeat no other
    SubsetSet words;                           // those that may spell a word by themselves
    // Added to the dearest tiles' points, these cover any subset's own points and bonus.
    int16_t best_bonus;
    int16_t best_word_bonus;
} SubsetsOfSize;

struct Hand {
    // Set these three, then call hand_prepare().
    Rack rack;
    Equity bonus[SLOT_SETS]; // what a move is worth beyond its score, by the slots that it uses
    int exchange_limit;      // the most tiles that may be exchanged

    SlotSet blanks;
    LetterHint letters;
    LetterHint slot_letters[RACK_SIZE + 1]; // what each slot can be played as
    int16_t dearest[RACK_SIZE];
    AnagramKey keys[SLOT_SETS];
    Move best_other;                // exchange or pass
    SubsetsOfSize sizes[RACK_SIZE]; // by size - 1
};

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
