// Negamax with alpha-beta, on one thread, that knows when its answer is proven.
//
// Beyond the depth limit only the most promising move is followed, to the end of the game. So every
// value is that of a real line, and it is proven if no move was passed over on the way to it.
#pragma once

#include "base/clock.h"
#include "search/endgame/movepick.h"
#include "search/endgame/tt.h"
#include "search/params.h"

enum { UNLIMITED_DEPTH = MAX_ENDGAME_PLIES };

// A value at or beyond an end of the window is only a bound.
typedef struct {
    int value;
    bool proven;
} SearchResult;

typedef struct {
    int alpha;
    int beta;
} Window;

// A solver starts zeroed.
typedef struct {
    EndgameState state;
    TranspositionTable table;
    const SearchParams *params;
    Stop stop;
    int64_t node_limit; // 0 for none
    bool stopped;       // results mean nothing once this is set
    uint16_t killers[MAX_ENDGAME_PLIES];
    MovePicker pickers[MAX_ENDGAME_PLIES];
} Solver;

// Starts with no limit and nothing remembered.
void solver_begin(Solver *solver, const SearchParams *params, const Grid *grid, const Rack racks[2],
                  int scoreless_turns, size_t table_bytes);
void solver_free(Solver *solver);

// The mover's gain with best play. If `line` is given and the value is inside the window, it gets
// the moves that add up to it.
SearchResult solver_search(Solver *solver, Window window, int depth, EndgameLine *line);

// The same, for one move. It tries the cheaper question "is it any better than alpha?" first.
SearchResult solver_try(Solver *solver, const Move *move, Window window, int depth,
                        EndgameLine *line);
