// The squares through which a play changes what else can be played: its own, and the empty square
// at each end of each word that it makes.
//
// A play with no tile in the footprint is as legal, and scores as much, after as before. Every
// play that is new or changed has a tile in it.
#pragma once

#include "rules/board.h"

// A zeroed Footprint is empty. Each square is in its row and in its column.
typedef struct {
    SquareSet squares[MAX_LANES];
    LaneSet lanes;
} Footprint;

static inline void footprint_add_square(Footprint *footprint, int lane, int square) {
    int crossing = crossing_lane(lane, square);
    footprint->squares[lane] |= bit(square);
    footprint->squares[crossing] |= bit(lane_index(lane));
    footprint->lanes |= bit(lane) | bit(crossing);
}

// The squares just outside a run that are on the board.
static inline SquareSet run_ends(Run run, int size) {
    return (SquareSet)((bit(run.first) >> 1 | bit(run.end)) & bits_below(size));
}

// Adds a move to the footprint, whether or not it is on the board yet.
static inline void footprint_add(Footprint *footprint, const Board *board, int size,
                                 const Move *move) {
    if (move->kind != MOVE_PLAY)
        return;
    FOR_EACH_BIT (square, move->squares | run_ends(board_main_word(board, move), size))
        footprint_add_square(footprint, move->lane, square);
    FOR_EACH_BIT (square, move->squares)
        FOR_EACH_BIT (end, run_ends(board_cross_word(board, move->lane, square), size))
            footprint_add_square(footprint, crossing_lane(move->lane, square), end);
}

// The footprint of all that differs between two boards.
Footprint footprint_between(const Board *a, const Board *b, int size);

static inline bool footprint_touches(const Footprint *footprint, const Move *move) {
    return footprint->squares[move->lane] & move->squares;
}
