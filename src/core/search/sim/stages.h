// A simulation in stages, each with more careful rollouts than the last, and fewer candidates.
//
// Late in a game, static moves misjudge a candidate by several points however many deals are tried.
// So once a stage's own noise is well below that, its results become the prior of a dearer one.
#pragma once

#include "search/sim/sim.h"

// As simulate(), for choosing a move. It is one stage unless the evaluator sees the board.
int64_t simulate_in_stages(const SearchContext *search, Simulator *simulator, MoveList *moves,
                           SimPlan plan);
