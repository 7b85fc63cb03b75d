// Negamax with alpha-beta that knows when its answer is proven.
//
// Beyond the depth limit only the most promising move is followed, to the end of the game. So every
// value is that of a real line, and it is proven if no move was passed over on the way to it.
//
// Nearly any move refutes a poor one, and the proofs differ in size a thousandfold. So where any
// refutation will do, the solver takes the one that leaves the fewest tiles and replies.
#pragma once

#include "base/clock.h"
#include "search/endgame/movepick.h"
#include "search/endgame/refutations.h"
#include "search/endgame/solitaire.h"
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

// One thread's. A solver starts zeroed.
typedef struct {
    EndgameState state;
    TranspositionTable *table;
    const SearchParams *params;
    Stop stop;
    int64_t node_limit; // 0 for none
    // If other threads are on the same search: raised when one of them has finished it.
    const atomic_bool *finished;
    bool stopped; // results mean nothing once this is set
    int64_t next_check;
    uint16_t killers[MAX_ENDGAME_PLIES];
    Refutations refutations;
    Solitaire solitaire;
    PlayCache *cache; // for its starts to inherit
    MovePicker pickers[MAX_ENDGAME_PLIES];
} Solver;

// Call it before each search, so that nothing is left from the last.
void solver_reset(Solver *solver);

// Starts alone and with no limit. The table's entries and the refutations are kept.
void solver_begin(Solver *solver, const SearchParams *params, const EndgameStart *start,
                  TranspositionTable *table);
void solver_free(Solver *solver);

// Call it after a search, or its lists each stay as long as they have ever been.
void solver_trim(Solver *solver);

// Gives back its cache of plays too, until it is next reset.
void solver_drop_cache(Solver *solver);

// Sets `stopped` if any limit has been reached, and returns it.
bool solver_must_stop(Solver *solver);

// Allows no more than this many further positions. Returns the limit to resume with, after which
// the solver is not stopped until it next checks.
int64_t solver_hurry(Solver *solver, int64_t nodes);
void solver_resume(Solver *solver, int64_t node_limit);

// The mover's gain with best play. If `line` is given and the value is inside the window, it gets
// the moves that add up to it.
SearchResult solver_search(Solver *solver, Window window, int depth, EndgameLine *line);

// The same, for one move. It tries the cheaper question "is it any better than alpha?" first.
SearchResult solver_try(Solver *solver, const Move *move, Window window, int depth,
                        EndgameLine *line);

// The proven value, by a series of yes-or-no questions that starts from a guess. It is that of the
// move if one is given.
int solver_converge(Solver *solver, const Move *move, int guess);
