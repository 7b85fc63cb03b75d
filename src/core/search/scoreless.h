// The last scoreless turns. When one more ends the game, each side loses its rack: an exchange or a
// pass is then worth its chance of winning that count, whatever it keeps.
#pragma once

#include "search/context.h"

static inline bool is_last_scoreless_turn(const Rules *rules, int scoreless_turns) {
    return scoreless_turns + 1 >= rules->scoreless_limit;
}

// A move that ends the game so.
typedef struct {
    Move move;
    double win;    // a fraction; exactly 1 only if it is sure
    double spread; // the mean, at the end
} Finish;

// The pass, or the exchange of the dearest tiles, that wins most. The bag must not be empty.
Finish best_finish(const Rules *rules, const Outlook *outlook);

// The best play by a hand whose bonuses are set, or the pass if there is none.
Move best_static_play(Worker *worker, Grid *grid, Hand *hand);

// Each of these takes a move that was chosen with no thought of the count, and returns it or a
// better one. They overwrite the worker's hand.

// For the world's mover, by what they can see. The bag must not be empty.
Move heed_last_turn(const SearchContext *search, Worker *worker, Grid *grid, const World *world,
                    Move chosen);

// For the view's mover, who also weighs handing that choice to the opponent.
Move heed_scoreless_turns(const SearchContext *search, Move chosen);
