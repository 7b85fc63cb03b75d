// The pre-endgame: ranking moves by the share of draws that they win, and then by spread.
//
// Every candidate first gets a glance at each draw's endgame. Then, level by level, whichever moves
// lead get more effort, until those that lead have all had it: the planner's, then the solver's.
#pragma once

#include "search/preendgame/draws.h"

typedef struct {
    int top;     // lines to report
    int leaders; // moves that must be proven for the search to be done
    int depth;   // of each endgame search; 0 for no limit
    bool first_win;
    int64_t node_budget; // no move gets a further look beyond it; 0 for none
    uint64_t seed;
    Stop stop;
} PegPlan;

// How many draws a move that empties the bag has.
int peg_draw_count(const View *view);

// The moves have their slots, and come likeliest first; the best one found is put first. The grid
// holds the view's board, and `solvers` has one for each thread. Returns the positions searched.
int64_t peg_solve(Team *team, Solver *solvers, const Knowledge *knowledge, const View *view,
                  Grid *grid, MoveList *moves, const PegPlan *plan, const Reporter *reporter);
