// One way that the hidden tiles might lie, and a game played on from there.
// The player who was on turn when it was dealt is player 0.
#pragma once

#include "base/random.h"
#include "rules/view.h"

typedef struct {
    Rack racks[2];
    Rack leaves[2];         // what each player last kept
    Equity leave_values[2]; // of those; the caller keeps these up
    int spread;             // player 0's
    int mover;
    int scoreless_turns;
    // Each player draws from their own end, so one's draws do not depend on the other's moves.
    int front;
    int back;
    bool one_end; // unless the order of the bag was chosen
    Tile bag[MAX_TILES];
} World;

// Draws `size` of the tiles, whose order it changes.
Rack random_rack(Random *random, Tile *tiles, int count, int size);

// Copies a bag in the order that it comes out. The tiles that the move draws come all at once, so
// they are sorted, and orders that differ only among those give the same copy.
void bag_as_drawn(Tile *copy, const Tile *bag, int size, const Move *move);

// Deals the tiles that the view leaves unknown. `kept` goes on the other rack first, and is made
// of unknown tiles.
void world_deal(World *world, const View *view, const TileCounts *unknown, const Rack *kept,
                Random *random);

// The move's slots must be set. Only an exchange uses random numbers.
void world_play(World *world, const Move *move, Random *random);

static inline int world_bag(const World *world) {
    return world->back - world->front;
}

// What the mover cannot see.
static inline int world_unseen(const World *world) {
    return world_bag(world) + world->racks[!world->mover].count;
}

static inline bool world_is_over(const World *world, const Rules *rules) {
    return world->racks[!world->mover].count == 0 ||
           world->scoreless_turns >= rules->scoreless_limit;
}

// The mover's lead, counting what both players kept.
static inline Equity world_lead(const World *world) {
    Equity lead =
        world->spread * EQUITY_PER_POINT + world->leave_values[0] - world->leave_values[1];
    return world->mover ? -lead : lead;
}

// Player 0's spread in a finished game.
int world_final_spread(const World *world, const Alphabet *alphabet);

// All that the mover knows while the bag has tiles, apart from the board.
typedef struct {
    Rack rack;
    Rack revealed; // of the other rack
    TileCounts unknown;
    int bag;
    int spread;
    int scoreless_turns;
} Outlook;

Outlook outlook_of(const View *view);
Outlook outlook_in(const World *world, const Rack *revealed);
