// What one move lost against the best, by a search that is the same whoever made the move.
//
// A first search picks the best move. A second, on other deals, compares just the two. Measuring
// the gap on the deals that picked the winner would count that winner's luck as a loss. So a
// single loss may be negative, and the mean of many is fair.
#pragma once

#include "player/player.h"

// The first four are of the simulations. With an empty bag the solver takes over.
typedef struct {
    int plies;
    int candidates;
    int choosing_iterations;
    int measuring_iterations;
    int simulating_ms; // for both searches, in place of the iterations; 0 for none
    int solving_ms;    // likewise, in place of the solver's fixed budget
} JudgeLimits;

#define DEFAULT_JUDGE_LIMITS \
    ((JudgeLimits){          \
        .plies = 4, .candidates = 15, .choosing_iterations = 400, .measuring_iterations = 800})

typedef struct {
    bool was_best;
    double points;
    double win_chance; // a fraction
    Move best;
    double win_after;      // the mover's chance after the move played
    bool is_measured;      // false if the time was too short for any figure
    bool is_exact;         // both values were proven
    EndgameLine best_line; // with an empty bag
} Loss;

// The mover's rack must be wholly known, and the move legal with its score. A phony is valued as
// if it stayed, but is never the best.
Loss judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                const JudgeLimits *effort, uint64_t seed);
