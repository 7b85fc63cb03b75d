// The bag: a shuffled row of tiles, from which each seat draws at its own end. What one seat
// draws then hardly depends on how the other plays, so two games on one bag share their luck.
#pragma once

#include "base/random.h"
#include "rules/rack.h"

typedef struct {
    Tile tiles[MAX_TILES];
    int first;        // seat 0 draws here
    int end;          // and seat 1 just before here
    Random places[2]; // where each seat's exchanged tiles go
} Bag;

Bag bag_of_tiles(const TileCounts *tiles, uint64_t seed);
Bag bag_shuffled(const Alphabet *alphabet, uint64_t seed);

static inline int bag_count(const Bag *bag) {
    return bag->end - bag->first;
}

// Each fills the rack, as far as the tiles go.
void bag_draw_up_to(Bag *bag, int seat, Rack *rack, int size);
void bag_refill(Bag *bag, int seat, Rack *rack);

// Takes out a tile that is wanted, and leaves another in its place. False if there is none.
bool bag_swap(Bag *bag, Tile wanted, Tile other);

// Puts back tiles for which the seat has just drawn others. The rest keep their order.
void bag_put_back(Bag *bag, int seat, const Rack *tiles);
