// The pre-endgame: ranking moves by the share of draws that they win, and then by spread.
//
// Estimates come first: a glance at every move, and ever closer looks at those that lead. Then come
// proofs (proof.h), with ever more positions for each: that the leader wins what it seems to, and
// that no other move can catch it. Last come the runners-up, and the spreads. With one or two
// in the bag, an analysis goes to the best move's proof before the closer looks.
#pragma once

#include "search/preendgame/peg.h"

// One thread's solver and planner each, and an empty table for all.
typedef struct {
    Solver *solvers;
    Planner *planners;
    TranspositionTable *table;
} PegTools;

// How many draws a move that empties the bag has.
int peg_draw_count(const View *view);

// The moves have their slots, and come likeliest first. Adds the positions searched to `nodes`.
Move peg_solve(const SearchContext *search, PegTools tools, const MoveList *moves,
               const PegPlan *plan, int64_t *nodes);
