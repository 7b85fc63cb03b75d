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
} PegPlan;

// How many draws a move that empties the bag has.
int peg_draw_count(const View *view);

// The moves have their slots, and come likeliest first; the best one found is put first. There is a
// solver and a planner for each thread. Returns the positions searched.
int64_t peg_solve(const SearchContext *search, Solver *solvers, Planner *planners, MoveList *moves,
                  const PegPlan *plan);
