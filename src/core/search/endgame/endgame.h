// Solving an endgame: deepen a ply at a time until the value is proven or a limit is reached.
#pragma once

#include "search/context.h"
#include "search/endgame/solver.h"

typedef struct {
    int depth; // 0 for no limit
    int top;   // lines wanted, at least 1
    bool first_win;
    int64_t node_limit;         // per thread; 0 for none
    size_t table_bytes;         // shared out between the threads
    const MoveList *only_moves; // with their slots; empty for all
} EndgamePlan;

// Both racks are known, and `solvers` has one for each thread. Adds the positions searched to
// `nodes`.
EndgameLine endgame_solve(const SearchContext *search, Solver *solvers, const EndgamePlan *plan,
                          int64_t *nodes);
