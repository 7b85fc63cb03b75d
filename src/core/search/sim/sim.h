// Simulation: choosing among the best static moves by playing each out on many deals.
//
// Iteration n depends only on the seed, the position and n, and results are added up in order, so
// without a deadline the outcome is the same on any number of threads.
#pragma once

#include "search/sim/ranking.h"

// With no more tiles than this in the bag, the deals are so few that many more moves can be tried.
enum { LAST_TILES = 2 };

typedef struct {
    int plies;
    int iterations;
    int stop_condition;         // percent; 0 for none
    bool until_decided;         // only the choice matters, so stop once one candidate is left
    const MoveList *kept[2];    // moves that are never dropped; either may be NULL
    const Inference *inference; // may be NULL
    int top;                    // lines to report

    // For a stage: see stages.h.
    Care care;
    Planner *planners;       // one for each thread
    double enough_precision; // it ends once no standard error is larger, in points
    double earlier_error;    // if not 0, the simulator's results are the prior, and err by this
} SimPlan;

// A move against the leader.
typedef struct {
    double utility;
    double points;
    double error; // in points
} SimResult;

// Memory that is kept from one simulation to the next. It starts zeroed.
typedef struct {
    Candidate *candidates;
    Grid *grids;        // theirs, in one block so that the system gets it all back
    SimResult *results; // of the last simulation, in the order found
    int capacity;
    Deal *deals[MAX_THREADS];
} Simulator;

// It can be used again afterwards.
void simulator_free(Simulator *simulator);

// The moves have their slots and static equity, best first, and are put in the order found.
// Returns the number of moves that rollouts had to find.
int64_t simulate(const SearchContext *search, Simulator *simulator, MoveList *moves,
                 const SimPlan *plan);
