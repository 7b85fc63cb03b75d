// The state of a game between turns, with as much of each rack as is known, and how a turn
// changes it.
#pragma once

#include "rules/play.h"

// A move, with what else the record says about that turn.
typedef struct {
    Move move;
    Rack rack;         // tiles shown to have been on the rack before the move; may be empty
    bool tiles_hidden; // an exchange of which only move.count is known
    bool withdrawn;    // challenged off
    bool upheld;       // challenged, and it stayed
    bool costs_a_turn; // upheld, and the challenger lost the turn
    int bonus;         // for being upheld
} Turn;

// Players are numbered 0 and 1; 0 was on turn when the position was set up.
typedef struct {
    Board board;
    Rack racks[2]; // the tiles known to be on each rack
    int held[2];   // how many tiles are on each rack, known or not
    int scores[2]; // before the adjustments for tiles left at the end
    int mover;
    int bag; // how many tiles
    int scoreless_turns;
} Position;

// An empty board and two unknown racks.
Position position_start(const Rules *rules);

// Works out `bag` and `held` from the board and the known racks, which must fit the set of tiles.
// Once the bag is empty, a mover's rack that could be complete is taken to be.
void position_count_tiles(const Rules *rules, Position *position);

// With an empty bag, one rack that is wholly known gives away the other.
void position_deduce_racks(const Rules *rules, Position *position);

static inline bool position_rack_known(const Position *position, int player) {
    return position->racks[player].count == position->held[player];
}

static inline int position_spread(const Position *position) {
    return position->scores[position->mover] - position->scores[!position->mover];
}

static inline bool position_went_out(const Position *position) {
    return position->held[0] == 0 || position->held[1] == 0;
}

static inline bool position_is_over(const Rules *rules, const Position *position) {
    return position_went_out(position) || position->scoreless_turns >= rules->scoreless_limit;
}

// The most tiles that an exchange may take from a bag of this size; 0 if none is allowed.
static inline int exchange_limit(const Rules *rules, int bag) {
    return bag >= rules->exchange_minimum ? min_int(bag, RACK_SIZE) : 0;
}

// The tiles that are neither on the board nor known to be on a rack.
TileCounts position_unknown_tiles(const Rules *rules, const Position *position);

// Replaces what is known of the mover's rack.
Fault position_set_rack(const Rules *rules, Position *position, const Rack *rack);

// Tiles not known to be on the mover's rack are accepted wherever they could be there.
Fault position_check(const Rules *rules, const Position *position, const Turn *turn);

// The turn must have passed position_check(). Tiles drawn are unknown.
void position_apply(Position *position, const Turn *turn);

// What a player gains or loses for the tiles left in a finished game. Both racks must be known.
int position_final_adjustment(const Rules *rules, const Position *position, int player);
