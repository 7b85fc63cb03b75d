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
    Move move;
    int outcome; // an Outcome if it is the same on every draw, and otherwise -1
} KnownMove;

enum { KNOWN_MOVES = 1024, KNOWN_REFUTATIONS = 4096 };

// Set the first six, and zero the rest.
typedef struct {
    const SearchContext *search;
    Worker *worker;
    Planner *planner;
    Solver *solver;
    TranspositionTable *table;
    PlayCache *cache; // or NULL
    int64_t nodes;

    // A proof's limits.
    int depth;
    int64_t endgame_nodes; // for each endgame
    int64_t last_node;     // for the whole of it
    bool was_cut_short;    // by those two, or by the search's stop

    Grid *grids[MAX_PEG_BAG + 1];        // by the bag before the play, which shrinks with each
    KnownMove choices[KNOWN_MOVES];      // player 0's, by position
    Move refutations[KNOWN_REFUTATIONS]; // player 1's last, by rack
} Playout;

void playout_free(Playout *playout);

// It lasts until another play is made with as many tiles in the bag.
Scene scene_after(Playout *playout, const Scene *scene, const Move *move, int bag);

// For an endgame that starts on this scene.
Inheritance playout_inheritance(Playout *playout, const Scene *scene);

// Look 0 is by static moves, and look n by PlanningEffort n - 1.
enum { GLANCE, FIRST_PLANNED_LOOK, LOOKS = FIRST_PLANNED_LOOK + PLANNING_EFFORTS };

// While the bag lasts, both sides make their best static moves.
EndgameEstimate playout_estimate(Playout *playout, const Scene *scene, World world, int look);
