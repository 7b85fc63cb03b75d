// What a move turns out to be worth on one deal: the reply and one more move are made, and the
// network values the position there. An endgame is played out.
//
// A line is followed for several standings of the game at once. The network's moves depend on who
// is ahead, so it branches where they differ.
#pragma once

#include "eval/network/network.h"
#include "search/sim/rollout.h"

enum { STANDINGS = 5, LINE_PLIES = 2 };

// One thread's tools.
typedef struct {
    const SearchContext *search;
    Worker *worker;
    Deal *deal;
    Grid *grids[LINE_PLIES];
    bool is_own_play;         // the network chooses the moves, and not static equity
    Equity aheads[STANDINGS]; // how much further ahead the mover is than in the deal
} LineFollower;

// For the player who made the move.
typedef struct {
    Valuation values[STANDINGS];
    double luck; // in points: what those owe to the tiles that the move drew
} LineEnd;

typedef struct {
    LineEnd at_end;
    LineEnd halfway; // if asked for: by the opponent after the reply, who cannot see that draw
    double reply;    // its equity in points, at the first standing
} LineValues;

// By the search's network. The states follow moves from one rack on the grid.
void forecast_states(const LineFollower *follower, const Grid *grid, const Afterstate *states,
                     int count, Forecast *forecasts);

LineValues follow_line(const LineFollower *follower, const Candidate *candidate,
                       bool wants_halfway);
