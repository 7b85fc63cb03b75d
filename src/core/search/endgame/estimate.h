// How an endgame will turn out, judged in far less time than solving it takes.
#pragma once

#include "search/context.h"
#include "search/endgame/planner.h"

typedef struct {
    double spread; // player 0's, at the end of the game
    double scale;  // the lead, in points, that multiplies the odds of a win by e; 0 if certain
} EndgameEstimate;

// Player 0's, out of CERTAIN.
int estimate_win_chance(EndgameEstimate estimate);

// In all of these the world's bag is empty, its game is not over, and the grid holds its board.
// They add the positions that they searched to `nodes`.

// Plays static moves to the end, and allows for the ways in which that misleads. It does so on the
// worker's spare grid.
EndgameEstimate estimate_by_static_play(const SearchContext *search, Worker *worker, Grid *grid,
                                        World *world, int64_t *nodes);

// The same, where the first of those moves is already known.
EndgameEstimate estimate_from_static_move(const SearchContext *search, Worker *worker, Grid *grid,
                                          World *world, Move move, int64_t *nodes);

// Each costs two to four times the one before.
typedef enum {
    PLANNING_LIGHT,
    PLANNING_MEDIUM,
    PLANNING_THOROUGH,
    PLANNING_EFFORTS
} PlanningEffort;

// The scale of an estimate by planning.
static inline double planning_scale(const SearchParams *params, PlanningEffort effort) {
    return params->planning_scale / (1 + effort / 2.0);
}

// `inheritance` may be NULL.
static inline EndgameStart endgame_start_in(const World *world, const Grid *grid,
                                            const Inheritance *inheritance) {
    return (EndgameStart){grid,
                          {world->racks[world->mover], world->racks[!world->mover]},
                          world->scoreless_turns,
                          inheritance ? *inheritance : (Inheritance){0}};
}

// Player 0's at the end of the game, when both sides try a few of their best moves.
int spread_by_planning(const SearchContext *search, Planner *planner, const Grid *grid,
                       const Inheritance *inheritance, const World *world, PlanningEffort effort,
                       int64_t *nodes);
