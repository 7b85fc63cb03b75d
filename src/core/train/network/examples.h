// What the network learns from: positions of its own games, each with a few moves and what they
// turned out to be worth two plies later, by the network itself.
//
// The moves of a position are tried on the same deals. Most of the luck then cancels in their
// differences, which are what a choice rests on.
#pragma once

#include "eval/network/network.h"
#include "search/workers.h"

enum { MOVES_PER_EXAMPLE = 8, LEADS_PER_EXAMPLE = 4, MAX_EXAMPLES_PER_GAME = 64 };

// With no more unseen tiles than this, lines run into the endgame and scatter far more.
enum { LATE_UNSEEN = 3 * RACK_SIZE };

typedef struct {
    float points;                  // beyond score plus leave
    float reply;                   // what the opponent's next move gains; it only helps learning
    float wins[LEADS_PER_EXAMPLE]; // at each of the example's leads
} Target;

typedef struct {
    Move move;
    Rack leave;
    int bag; // after the draw
    Target target;
} TriedMove;

typedef struct {
    Board board;
    Equity leads[LEADS_PER_EXAMPLE]; // before the move, and imagined
    int count;
    TriedMove moves[MOVES_PER_EXAMPLE]; // the first is the best by static equity
    int chosen;                         // by the network that played the game
    int other_kept;                     // tiles
    Equity other_leave;
} Example;

// Threads only read it.
typedef struct {
    const Rules *rules;
    const Knowledge *knowledge; // with the network that plays and judges
    uint64_t seed;
    bool is_own_play; // the network chooses the moves that follow, and not static equity
} ExampleSource;

// One thread's scratch memory, beside its worker's.
typedef struct ExampleMaker ExampleMaker;

ExampleMaker *example_maker_new(Worker *worker);
void example_maker_free(ExampleMaker *maker);

// Plays a game that depends only on the source and the number. Returns how many examples it gave.
int examples_of_game(ExampleMaker *maker, const ExampleSource *source, int64_t number,
                     Example examples[MAX_EXAMPLES_PER_GAME]);

static inline Equity tried_equity(const TriedMove *tried, const Leaves *leaves) {
    return tried->move.score * EQUITY_PER_POINT + leave_value(leaves, &tried->leave);
}
