// One thread's means of playing the last tiles out: boards to make moves on, each rack's plays from
// before those moves, and estimates of how a world will end.
#pragma once

#include "search/endgame/estimate.h"
#include "search/endgame/solver.h"
#include "search/preendgame/draws.h"

// A board, and the move that made it.
typedef struct Scene {
    Grid *grid;
    uint64_t hash;
    const struct Scene *before; // NULL at the root
    Footprint footprint;
} Scene;

typedef struct {
    uint64_t key;
    MoveList plays;
} CachedPlays;

typedef struct {
    uint64_t key;
    Move move;
    int outcome; // an Outcome if it is the same on every draw, and otherwise -1
} KnownMove;

enum { CACHED_RACKS = 2048, KNOWN_MOVES = 1024 };

// Set the first five, and zero the rest.
typedef struct {
    const SearchContext *search;
    Worker *worker;
    Planner *planner;
    Solver *solver;
    TranspositionTable *table;
    int64_t nodes;

    // A proof's limits.
    int depth;
    int64_t endgame_nodes; // for each endgame
    int64_t last_node;     // for the whole of it
    bool was_cut_short;    // by those two, or by the search's stop

    Grid *grids[MAX_PEG_BAG + 1]; // by the bag before the play, which shrinks with each
    CachedPlays cache[2][CACHED_RACKS];
    int64_t cached_moves;
    KnownMove choices[KNOWN_MOVES];     // player 0's, by position
    KnownMove refutations[KNOWN_MOVES]; // player 1's last, by rack
} Playout;

void playout_free(Playout *playout);

// It lasts until another play is made with as many tiles in the bag.
Scene scene_after(Playout *playout, const Scene *scene, const Move *move, int bag);

// The world's bag is empty. The lists last until the next call.
Inheritance playout_inheritance(Playout *playout, const Scene *scene, const World *world);

// Look 0 is by static moves, and look n by PlanningEffort n - 1.
enum { GLANCE, FIRST_PLANNED_LOOK, LOOKS = FIRST_PLANNED_LOOK + PLANNING_EFFORTS };

// While the bag lasts, both sides make their best static moves.
EndgameEstimate playout_estimate(Playout *playout, const Scene *scene, World world, int look);
