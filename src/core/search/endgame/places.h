// The squares on which one kind of tile can be played. A tile with none is stuck.
#pragma once

#include "rules/move.h"

enum { NAMED_PLACES = 3 };

typedef struct {
    int count;
    int squares[NAMED_PLACES]; // the first few, by square_number()
} Places;

Places places_of(const MoveList *plays, Tile tile);

// The slots of the rack that no play uses.
SlotSet stuck_slots(const MoveList *plays, const Rack *rack);
