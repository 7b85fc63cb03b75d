// What one move lost against the best, by a search that is the same whoever made the move.
//
// A first search picks the best move. A second, on other deals, compares just the two. Measuring
// the gap on the deals that picked the winner would count that winner's luck as a loss. So a
// single loss may be negative, and the mean of many is fair.
#pragma once

#include "player/player.h"

// Of the simulations. With an empty bag the solver takes over, with a fixed budget of its own.
typedef struct {
    int plies;
    int candidates;
    int choosing_iterations;
    int measuring_iterations;
} Effort;

#define USUAL_EFFORT ((Effort){4, 15, 400, 800})

typedef struct {
    bool was_best;
    double points;
    double win_chance; // a fraction
} Loss;

// The mover's rack must be wholly known, and the move legal with its score.
Loss judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                const Effort *effort, uint64_t seed);
