// Solving an endgame: two plies to find a good move, and then attempts at a proof, with a little
// more depth after each that fails.
#pragma once

#include "search/context.h"
#include "search/endgame/solver.h"

typedef struct EndgamePlan {
    int depth; // 0 for no limit
    int top;   // lines wanted, at least 1
    bool first_win;
    int64_t node_limit;         // 0 for none
    const MoveList *only_moves; // with their slots; empty for all
} EndgamePlan;

// Both racks are known, `solvers` has one for each thread, and the table is empty. Adds the
// positions searched to `nodes`.
EndgameLine endgame_solve(const SearchContext *search, Solver *solvers, TranspositionTable *table,
                          const EndgamePlan *plan, int64_t *nodes);
