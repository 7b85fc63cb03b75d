// What one move lost against the best, by a search that is the same whoever made the move: a
// simulation early, the pre-endgame with the last tiles in the bag, and the solver once it is
// empty.
//
// A first search picks the best move. A second, on other deals, compares just the two. Measuring
// the gap on the deals that picked the winner would count that winner's luck as a loss. So a
// single loss may be negative, and the mean of many is fair.
#pragma once

#include "player/player.h"

enum { BINGOS_SHOWN = 3 };

// The first four are of the simulations.
typedef struct {
    int plies; // 0 for no search: judge_turn() then goes by static equity
    int candidates;
    int choosing_iterations;
    int measuring_iterations;
    int preendgame_nodes; // for finding the best move there; 0 to simulate those turns too
    int simulating_ms; // for both searches, in place of the iterations and those nodes; 0 for none
    int solving_ms;    // likewise, in place of the fixed budgets of proofs
} JudgeLimits;

#define DEFAULT_JUDGE_LIMITS                    \
    ((JudgeLimits){.plies = 4,                  \
                   .candidates = 15,            \
                   .choosing_iterations = 400,  \
                   .measuring_iterations = 800, \
                   .preendgame_nodes = 400000})

typedef enum { METHOD_STATIC, METHOD_SIMULATION, METHOD_PREENDGAME, METHOD_ENDGAME } Method;

typedef struct {
    Method method;
    Move best;
    bool was_best; // or as good
    double points_lost;
    double win_chance_lost;    // a fraction
    double win_chance;         // the mover's, after the move played
    double points_noise;       // a loss no greater than this may be none at all
    double win_chance_noise;   // likewise
    bool is_searched;          // false if there was no search, or no time for any figure
    bool is_exact;             // both values were proven, and that no move is better
    bool win_chance_is_proven; // that of the move played, at least
    EndgameLine best_line;     // empty unless the endgame was searched
    Move bingos[BINGOS_SHOWN]; // the best that were missed, each with other tiles or another order
    int bingo_count;
} Grade;

// The search's own figures, for taking a mean. The mover's rack must be wholly known, and the move
// legal with its score. A phony is valued as if it stayed, but is never the best.
Grade judge_move(Player *judge, const Knowledge *knowledge, const View *view, const Move *played,
                 const JudgeLimits *limits, uint64_t seed);

// The same grade, for showing to the player: no loss is negative, missed bingos are listed, and
// static equity stands in for a search that gave nothing. A withdrawn play counts as a pass.
Grade judge_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const JudgeLimits *limits);

// "static", "simulation", "preendgame" or "endgame".
const char *method_name(Method method);

// The losses that stand out from the search's noise, and otherwise 0.
double grade_clear_points_lost(const Grade *grade);
double grade_clear_chance_lost(const Grade *grade);

// Another move came out better, but by too little to call this one a mistake.
bool grade_is_within_noise(const Grade *grade);

// Both losses as one figure, weighed as a simulation weighs them: winning comes first.
double grade_cost(const Grade *grade);

// The mover's chance after placing that many tiles and so leading by that many points. The table
// may be NULL.
double win_chance_after(const WinTable *wins, const Position *position, int placed, double lead);
