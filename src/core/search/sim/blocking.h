// An allowance for the blocks that a rollout's late moves miss.
//
// With few tiles unseen, a player who searches sees the other's best play coming, and often takes
// its place. A rollout's moves do not, so a simulation would favour a threat that has only one
// place. Each is credited instead with a share of what such a block would have saved.
#pragma once

#include "search/context.h"

// It starts zeroed.
typedef struct {
    double points; // for player 0
    double doubt;  // to add to the scale of the result
} Allowance;

// The share for a move that was made with this many tiles in the bag. 0 without a network.
double blocking_share(const SearchContext *search, int bag);

// The move has been made in the world and on the grid. `replies` are the next mover's, from
// list_rollout_moves(), with a count of at least BlockingMoves.
void allow_for_blocking(Allowance *allowance, const SearchParams *params, const Grid *grid,
                        const World *world, const MoveList *replies, double share);

// The same for a caller with no other use for the replies. It overwrites the worker's hand and
// list.
void list_and_allow_for_blocking(Allowance *allowance, const SearchContext *search, Worker *worker,
                                 Grid *grid, const World *world, double share);
