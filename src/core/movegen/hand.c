#include "movegen/hand.h"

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
