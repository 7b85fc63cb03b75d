#include "game/bag.h"

#include <string.h>

Bag bag_of_tiles(const TileCounts *tiles, uint64_t seed) {
    Bag bag = {.places = {random_stream(seed, 1), random_stream(seed, 2)}};
    bag.end = counts_list(tiles, bag.tiles);
    Random order = random_stream(seed, 0);
    random_shuffle(&order, bag.tiles, bag.end);
    return bag;
}

Bag bag_shuffled(const Alphabet *alphabet, uint64_t seed) {
    TileCounts all = counts_of_alphabet(alphabet);
    return bag_of_tiles(&all, seed);
}

void bag_draw_up_to(Bag *bag, int seat, Rack *rack, int size) {
    while (rack->count < size && bag_count(bag) > 0)
        rack_add(rack, bag->tiles[seat == 0 ? bag->first++ : --bag->end]);
}

void bag_refill(Bag *bag, int seat, Rack *rack) {
    bag_draw_up_to(bag, seat, rack, RACK_SIZE);
}

bool bag_swap(Bag *bag, Tile wanted, Tile other) {
    Tile *found = memchr(&bag->tiles[bag->first], wanted, (size_t)bag_count(bag));
    if (found)
        *found = other;
    return found != NULL;
}

// The `depth` tiles nearest the seat move out into the room that its draw has left.
static void insert(Bag *bag, int seat, int depth, Tile tile) {
    if (seat == 0) {
        Tile *nearest = &bag->tiles[--bag->first];
        memmove(nearest, nearest + 1, (size_t)depth);
        nearest[depth] = tile;
    } else {
        Tile *place = &bag->tiles[bag->end++ - depth];
        memmove(place + 1, place, (size_t)depth);
        *place = tile;
    }
}

void bag_put_back(Bag *bag, int seat, const Rack *tiles) {
    for (int slot = 0; slot < tiles->count; slot++)
        insert(bag, seat, random_below(&bag->places[seat], bag_count(bag) + 1), tiles->tiles[slot]);
}
