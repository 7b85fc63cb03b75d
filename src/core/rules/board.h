// The tiles on the board, held twice so that rows and columns both read as lanes.
#pragma once

#include "rules/move.h"

// A zeroed Board is empty.
typedef struct {
    Tile tiles[MAX_LANES][MAX_SIZE];
    SquareSet occupied[MAX_LANES];
    int tile_count;
    int16_t placed[MAX_KINDS]; // of each kind, as it was on the rack
} Board;

// The squares from `first` up to, but not including, `end`.
typedef struct {
    int first;
    int end;
} Run;

static inline Tile board_tile(const Board *board, int row, int column) {
    return board->tiles[row_lane(row)][column];
}

static inline void board_put(Board *board, int lane, int square, Tile tile) {
    assert(!has_bit(board->occupied[lane], square) && tile_letter(tile) != EMPTY);
    int crossing = crossing_lane(lane, square);
    board->tiles[lane][square] = board->tiles[crossing][lane_index(lane)] = tile;
    board->occupied[lane] |= bit(square);
    board->occupied[crossing] |= bit(lane_index(lane));
    board->tile_count++;
    board->placed[tile_on_rack(tile)]++;
}

// The unbroken run of occupied squares through `square`, which is taken as occupied itself.
static inline Run run_through(SquareSet occupied, int square) {
    uint64_t gaps = ~(occupied | bit(square));
    return (Run){
        .first = highest_bit((gaps & bits_below(square)) << 1 | 1),
        .end = square + lowest_bit(gaps >> square),
    };
}

static inline int run_length(Run run) {
    return run.end - run.first;
}

static inline SquareSet run_squares(Run run) {
    return (SquareSet)(bit(run.end) - bit(run.first));
}

// The squares of a play's main word, whether or not the play is on the board yet.
static inline Run board_main_word(const Board *board, const Move *play) {
    return run_through(board->occupied[play->lane] | play->squares, lowest_bit(play->squares));
}

// The squares of the word that a tile on this square would make in the crossing lane.
static inline Run board_cross_word(const Board *board, int lane, int square) {
    return run_through(board->occupied[crossing_lane(lane, square)], lane_index(lane));
}

// Both do nothing for a move that is not a play.
void board_play(Board *board, const Move *move);
void board_take_back(Board *board, const Move *move);

int board_run_points(const Board *board, const Alphabet *alphabet, int lane, Run run);

// The tiles of the set that are not on the board. A count is negative if the board has too many.
TileCounts board_remaining(const Board *board, const Alphabet *alphabet);
