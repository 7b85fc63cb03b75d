// What one move lost against the best, by a search that is the same whoever made the move: a
// simulation early, the pre-endgame with the last tiles in the bag, and the solver once it is
// empty.
//
// A first search picks the best move. A second, on other deals, compares it with the one
// played and the alternatives. Measuring
// the gap on the deals that picked the winner would count that winner's luck as a loss. So a
// single loss may be negative, and the mean of many is fair.
#pragma once

#include "grade/grade.h"
#include "player/player.h"

// With a time limit, the alternatives' own work may take one part in this many on top of it.
enum { EXTRAS_DIVISOR = 4 };

// The first four are of the simulations.
typedef struct {
    int plies; // 0 for no search: judge_turn() then goes by static equity
    int candidates;
    int choosing_iterations;
    int measuring_iterations;
    int preendgame_nodes; // for finding the best move there; 0 to simulate those turns too
    int simulating_ms; // for both searches, in place of the iterations and those nodes; 0 for none
    int solving_ms;    // likewise, in place of the fixed budgets of proofs
    int alternatives;  // to list, up to MAX_ALTERNATIVES. Each is one more move to measure.
} JudgeLimits;

#define DEFAULT_JUDGE_LIMITS                    \
    ((JudgeLimits){.plies = 4,                  \
                   .candidates = 15,            \
                   .choosing_iterations = 400,  \
                   .measuring_iterations = 800, \
                   .preendgame_nodes = 400000})

// The search's own figures, for taking a mean. The mover's rack must be wholly known, and the move
// legal with its score. A phony is valued as if it stayed, but is never the best. With NULL for
// `played`, the best move is taken to be.
Grade judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                 const JudgeLimits *limits, uint64_t seed);
