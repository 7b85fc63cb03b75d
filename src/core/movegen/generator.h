// Finding moves: all of them, or just the best.
//
// Each placement comes once: a one-tile play in one lane, and on an empty symmetric board across
// only. The best moves are always exactly the top of the complete list under move_compare().
#pragma once

#include "movegen/hand.h"

// The instruction set must be cpu_in_use() or a slower one.
const Kernel *kernel_for(Cpu cpu);
const Kernel *kernel_for_this_cpu(void);

// One thread's scratch memory. It has no effect on results.
Generator *generator_new(const Kernel *kernel);
void generator_free(Generator *generator);

// The hand then serves for any grid with the same tiles and lexicon.
void hand_prepare(Generator *generator, const Grid *grid, Hand *hand);

// Replaces the list with every play and exchange and the pass, in no order. The hand need not be
// prepared.
void generate_all(const Grid *grid, const Hand *hand, MoveList *list);

// Replaces the list with the best `count` moves, in order.
void generate_top(Generator *generator, Grid *grid, const Hand *hand, int count, MoveList *list);

Move generate_best(Generator *generator, Grid *grid, const Hand *hand);

// As generate_best(), given the hand's best move on the board before the footprint's moves.
Move generate_best_after(Generator *generator, Grid *grid, const Hand *hand, const Move *earlier,
                         const Footprint *footprint);

// A hand's best move on some board. A zeroed one is none.
typedef struct {
    Board board;
    Move best;
} Precedent;

static inline void precedent_forget(Precedent *precedent) {
    precedent->board.tile_count = 0;
}

// As generate_best(), but searches only where the boards differ if the hand's precedent still
// stands. The result becomes the precedent.
Move generate_best_again(Generator *generator, Grid *grid, const Hand *hand, Precedent *precedent);

// Appends the plays that use only these slots, and that have a tile in the footprint if one is
// given. It leaves their equity unset.
void generate_plays(const Grid *grid, const RackIndex *rack, SlotSet slots,
                    const Footprint *footprint, MoveList *list);
