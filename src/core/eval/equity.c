#include "eval/equity.h"

void hand_value_nothing(Hand *hand, const Rack *rack, int exchange_limit) {
    hand->rack = *rack;
    hand->exchange_limit = exchange_limit;
    memset(hand->bonus, 0, sizeof hand->bonus);
    hand->bonus[0] = -EQUITY_PER_POINT;
}

void hand_value_leaves(Hand *hand, const Leaves *leaves, const Rack *rack, int exchange_limit) {
    if (!leaves->values) {
        hand_value_nothing(hand, rack, exchange_limit);
        return;
    }
    hand->rack = *rack;
    hand->exchange_limit = exchange_limit;
    uint32_t numbers[SLOT_SETS];
    multiset_subset_numbers(&leaves->index, rack, numbers);
    SlotSet all = rack_slots(rack);
    Equity least = 0;
    for (SlotSet kept = 0; kept < all; kept++) {
        hand->bonus[all - kept] = leaves->values[numbers[kept]];
        least = min_int(least, hand->bonus[all - kept]);
    }
    hand->bonus[0] = least - EQUITY_PER_POINT;
}

void hand_value_endgame(Hand *hand, const Alphabet *alphabet, const Rack *rack, int other_points) {
    hand->rack = *rack;
    hand->exchange_limit = 0;
    hand->bonus[0] = -(NOT_OUT_PENALTY + 2 * rack_points(rack, alphabet)) * EQUITY_PER_POINT;
    for (int slot = 0; slot < rack->count; slot++)
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            hand->bonus[bit(slot) + lower] =
                hand->bonus[lower] + 2 * alphabet->points[rack->tiles[slot]] * EQUITY_PER_POINT;
    hand->bonus[rack_slots(rack)] = 2 * other_points * EQUITY_PER_POINT;
}
