#include "movegen/hand.h"

void rack_index_init(RackIndex *index, const Rack *rack) {
    memset(index->slots_of, 0, sizeof index->slots_of);
    index->letters[0] = 0;
    for (int slot = 0; slot < rack->count; slot++) {
        index->slots_of[rack->tiles[slot]] |= bit(slot);
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            index->letters[bit(slot) + lower] =
                (index->letters[lower] | bit(rack->tiles[slot])) & ALL_LETTERS;
    }
}

static SlotSet slots_holding(const Rack *rack, const Rack *tiles) {
    SlotSet slots = 0;
    for (int slot = 0, next = 0; slot < rack->count && next < tiles->count; slot++) {
        if (rack->tiles[slot] == tiles->tiles[next]) {
            slots |= bit(slot);
            next++;
        }
    }
    return slots;
}

SlotSet rack_lowest_slots(const Rack *rack, SlotSet slots) {
    Rack tiles = rack_subset(rack, slots);
    return slots_holding(rack, &tiles);
}

SlotSet rack_slots_used(const Rack *rack, const Move *move) {
    Rack tiles = move_tiles(move);
    return slots_holding(rack, &tiles);
}
