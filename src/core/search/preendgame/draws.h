// The ways that the last unseen tiles can lie. A split says which are in the bag and which on the
// other rack, and a draw says in what order that bag comes out.
#pragma once

#include "search/inference/inference.h"
#include "search/world.h"

enum {
    MAX_ENUMERATED_BAG = 4,
    MAX_PEG_BAG = RACK_SIZE,
    MAX_DRAWS = 24, // of one split: the orders of MAX_ENUMERATED_BAG tiles
};

typedef struct {
    Rack bag;
    Rack other_rack;
    int weight; // the ways to choose those tiles, unless the list is inferred
} Split;

typedef struct {
    Split *splits; // release it with free()
    int count;
    int capacity;
    int weight;       // of them all
    bool is_inferred; // so the weights are estimates
} SplitList;

typedef struct {
    Tile bag[MAX_PEG_BAG];
    int weight; // the orders that it stands for
} Draw;

// They come shuffled, so the first few are a fair sample. Beyond MAX_ENUMERATED_BAG the whole list
// is a sample.
SplitList splits_of(const Outlook *outlook, uint64_t seed);

// Weighs a whole list by what the opponent seems to have kept. No split is ruled out.
void splits_infer(SplitList *list, const Outlook *outlook, const Inference *inference);

// The weights of a split's draws add up to this.
static inline int orders_of_bag(int bag) {
    return bag > MAX_ENUMERATED_BAG ? 1 : (const int[]){1, 1, 2, 6, 24}[bag];
}

// Returns how many there are. The tiles that the move draws come all at once, so their order makes
// no new draw, and they are sorted. Beyond MAX_ENUMERATED_BAG there is one, in a random order.
int draws_of(const Split *split, const Move *move, Draw draws[MAX_DRAWS]);

// Where the world's bag comes among those.
int draw_number(const World *world, const Move *move, const Draw *draws, int count);

Split split_in(const World *world);

// The mover is player 0, and has made the move.
World world_after(const Outlook *outlook, const Split *split, const Draw *draw, const Move *move);
