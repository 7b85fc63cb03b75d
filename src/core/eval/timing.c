#include "eval/timing.h"

enum { WORST_TIMING = -8 };

// In points, by the bag less the tiles played, as bench/timing.c fits them to the network.
static const int8_t worths[] = {18, 9, 4, 0, -4, -6, WORST_TIMING, 7, 7, 5, 2};

_Static_assert(COUNT_OF(worths) == MOST_TIMED_LEFT - FEWEST_TIMED_LEFT + 1,
               "one for each number left");

Equity timing_worth(int bag, int tiles, double weight) {
    assert(bag > 0);
    int left = bag - tiles;
    int points = left > MOST_TIMED_LEFT ? 0 : worths[left - FEWEST_TIMED_LEFT];
    if (tiles == 0) // so that the pass stays the last resort
        points = WORST_TIMING;
    return (Equity)(weight * points * EQUITY_PER_POINT);
}

void hand_add_timing(Hand *hand, int bag, double weight) {
    Equity by_count[RACK_SIZE + 1];
    for (int tiles = 0; tiles <= RACK_SIZE; tiles++)
        by_count[tiles] = timing_worth(bag, tiles, weight);
    for (SlotSet slots = 0; slots <= rack_slots(&hand->rack); slots++)
        hand->bonus[slots] += by_count[count_bits(slots)];
}
