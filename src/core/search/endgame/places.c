#include "search/endgame/places.h"

Places places_of(const MoveList *plays, Tile tile) {
    Places places = {0};
    bool seen[MAX_SIZE * MAX_SIZE] = {0};
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++) {
        const Tile *placed = play->tiles;
        FOR_EACH_BIT (square, play->squares) {
            int number = square_number(play->lane, square);
            if (tile_on_rack(*placed++) != tile || seen[number])
                continue;
            seen[number] = true;
            if (places.count < NAMED_PLACES)
                places.squares[places.count] = number;
            places.count++;
        }
    }
    return places;
}

SlotSet stuck_slots(const MoveList *plays, const Rack *rack) {
    SlotSet used = 0;
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        used |= play->slots;
    for (int slot = 1; slot < rack->count; slot++)
        if (rack->tiles[slot] == rack->tiles[slot - 1] && has_bit(used, slot - 1))
            used |= bit(slot);
    return rack_slots(rack) & ~used;
}
