// The evidence that one generation of training gathers from static self-play.
//
// Every figure is an integer sum, and game n depends only on the seed and n, so the result is the
// same however many threads gather it.
#pragma once

#include <stdatomic.h>

#include "eval/model.h"
#include "search/workers.h"

enum { RACKS_PER_BOARD = 12 };

typedef struct {
    atomic_llong surprise; // Equity by which the best move beat the model's value for the rack
    atomic_llong count;
} RackTally;

typedef struct {
    atomic_int half_wins;
    atomic_int games;
} WinTally;

typedef struct {
    const Rules *rules;
    const Model *model;
    const BingoTraits *traits;
    Knowledge knowledge; // with the model's leaves
    uint64_t seed;
    RackTally *racks; // by multiset number
    WinTally *wins;   // laid out as a WinTable
} Samples;

// Plays one game. On each of its boards it tries RACKS_PER_BOARD racks from the tiles still to be
// played, and for each of its turns it notes who went on to win.
void samples_add_game(Samples *samples, Worker *worker, int64_t number);
