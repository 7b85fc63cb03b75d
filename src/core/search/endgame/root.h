// The first moves of an endgame, as its rankings (endgame.c) and the proof of its best move
// (narrowing.c) share them.
#pragma once

#include <pthread.h>

#include "search/context.h"
#include "search/endgame/solver.h"

typedef struct {
    Move move;
    int ceiling;
    int order; // by promise before any search, which settles ties whatever the threads do
    int rank;  // in the last ranking
    int value; // exact if `line` is set, and otherwise at most
    bool proven;
    atomic_bool searched; // in this iteration
    EndgameLine *line;
} RootMove;

// What is known of the best move. It starts zeroed.
typedef struct {
    bool has_begun;
    bool descends;
    bool is_reached; // some move is proven to gain `target`
    int target;
    int order;        // of that move
    int64_t patience; // the positions that a move may take before the others have their turn
} Narrowing;

typedef struct {
    const SearchContext *search;
    const struct EndgamePlan *plan;
    Solver *solvers;
    int threads;
    RootMove *moves;
    int count;
    int top;
    int depth;          // of the last iteration that was no attempt at a proof
    bool is_proving;    // in this one
    EndgameLine *lines; // the last ranking
    int line_count;

    pthread_mutex_t lock;     // for results, and for the three below
    const RootMove **leaders; // the best `top` so far
    const RootMove **weakest; // of those; NULL until they all have values
    Narrowing narrowing;
} Root;

// The solver then stops when another thread has finished the move. That may be NULL.
static inline void root_join(const Root *root, const RootMove *entry, Solver *solver) {
    solver->finished = entry && root->threads > 1 ? &entry->searched : NULL;
    solver->stopped = false;
    solver->next_check = 0;
}

// Works on one move, and sets its `searched` if it is done. Returns false if a limit was reached.
typedef bool RootTask(Root *root, RootMove *entry, Solver *solver);

// Runs the task on all threads, for the moves from `first` up to `end` that are not searched yet.
// Returns whether they all are now.
bool root_share(Root *root, RootTask *task, int first, int end);

// Proves which move is best, with no exact value for any other, and puts it first. Returns false if
// a limit was reached; it may then be called again.
bool root_narrow(Root *root);
