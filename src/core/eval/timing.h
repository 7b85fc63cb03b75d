// What a late move gains or loses by the number of tiles that it leaves in the bag.
//
// Whoever empties the bag shows the opponent their rack and gives up the endgame's first move.
// Score plus leave knows nothing of that, and it can be worth 20 points.
#pragma once

#include "movegen/hand.h"

enum {
    FEWEST_TIMED_LEFT = 1 - RACK_SIZE, // the bag less the tiles played
    MOST_TIMED_LEFT = 4,               // leaving more tiles than this is worth nothing in itself
    MOST_TIMED_BAG = MOST_TIMED_LEFT + RACK_SIZE,
};

// For a move that takes this many tiles from the rack, out of a bag that is not empty.
Equity timing_worth(int bag, int tiles, double weight);

// Adds that to the hand's bonuses. An exchange shares its bonus with the play of the same tiles.
void hand_add_timing(Hand *hand, int bag, double weight);
