// The ways that the last tiles in the bag can lie, and the game that follows a move in each.
//
// Until the bag is empty each player makes their best static move, which rests only on their own
// rack. From then on both racks can be deduced, and a search takes over. So no choice depends on
// a tile that the chooser cannot see.
#pragma once

#include "search/endgame/estimate.h"
#include "search/endgame/solver.h"

enum { MAX_ENUMERATED_BAG = 4, MAX_PEG_BAG = RACK_SIZE };

typedef struct {
    Tile bag[MAX_PEG_BAG]; // in the order drawn
    double weight;
    int gain;     // the mover's, from here to the end
    bool proven;  // never, if a static move had to stand in for best play
    bool settled; // more effort would change nothing
} Draw;

typedef struct {
    Draw *draws;
    int count;
    int capacity;
} DrawList;

// The tiles that a move draws come all at once, so their order makes no new draw. Beyond
// MAX_ENUMERATED_BAG the list is a sample, the same for every move.
DrawList draws_for(const View *view, const Move *move, uint64_t seed);

typedef struct {
    int level; // a PlanningEffort, and past those the solver's, with four times the positions at
               // each
    int depth; // the solver's most
} DrawLimits;

// One thread's means of playing a draw out.
typedef struct {
    Worker *worker;
    Planner *planner;
    Solver *solver;
} DrawTools;

// Improves on what lower levels found for the draw, and returns the positions searched.
int64_t draw_play_out(const SearchContext *search, Draw *draw, const Move *move, DrawLimits limits,
                      DrawTools tools);
