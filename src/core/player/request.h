// What a player is asked to do, and within which limits.
#pragma once

#include "player/strategy.h"
#include "search/context.h"

typedef enum { MODE_AUTO, MODE_GEN, MODE_SIM, MODE_INFER, MODE_ENDGAME, MODE_PEG, MODES } Mode;

// The limits of one `go`. Zero means "not given" throughout.
typedef struct {
    int depth;
    int iterations;
    int stop_condition; // percent
    int top;            // lines to report; INT_MAX for all
    bool first_win;
    bool use_inference;
    bool infinite; // search on until stopped. It may return once solved: the caller then waits.
    bool has_movetime;
    int64_t movetime_ms;
    bool has_clock;
    int64_t clock_ms; // the mover's; negative in overtime
    int64_t increment_ms;
    MoveList only_moves;  // searchmoves: legal, with their scores
    MoveList extra_moves; // alsosearchmoves: likewise
} Limits;

// One flag for each limit that does not apply to every search.
typedef enum {
    LIMIT_DEPTH = 1 << 0,
    LIMIT_ITERATIONS = 1 << 1,
    LIMIT_STOP_CONDITION = 1 << 2,
    LIMIT_TOP = 1 << 3,
    LIMIT_FIRST_WIN = 1 << 4,
    LIMIT_USE_INFERENCE = 1 << 5,
    LIMIT_ONLY_MOVES = 1 << 6,
    LIMIT_EXTRA_MOVES = 1 << 7,
} LimitFlag;

enum { MAX_GAMES_AT_ONCE = 64 };

typedef struct {
    Mode mode;
    Strategy strategy;
    Limits limits;
    uint64_t seed;
    int threads; // at least 1
    int endgame_hash_mb;
    const atomic_bool *stop; // may be NULL
    Reporter reporter;
    const Evaluator *evaluator; // NULL for the one that the knowledge calls for
    int game; // which of the games that are played at once, so that each keeps its own grid
} Request;
