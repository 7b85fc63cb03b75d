// The shape of a board and its premium squares.
//
// A lane is a row or a column. Rows are lanes 0 to MAX_SIZE - 1 and columns follow, so code
// written for one direction serves both.
#pragma once

#include "rules/alphabet.h"

enum { MAX_SIZE = 21, MAX_LANES = 2 * MAX_SIZE };

enum { PADDED_SIZE = 32 }; // of a lane's bytes that are read as one vector

// Bit n stands for square n of one lane.
typedef uint32_t SquareSet;

// Bit n stands for lane n.
typedef uint64_t LaneSet;

typedef struct {
    char name[NAME_SIZE];
    int size;
    int start_row;
    int start_column;
    uint8_t letter_premiums[MAX_LANES][PADDED_SIZE];
    uint8_t word_premiums[MAX_LANES][PADDED_SIZE];
    SquareSet playable[MAX_LANES]; // on the board and not blocked
    bool symmetric;                // an opening play down has a twin across
} Layout;

static inline int row_lane(int row) {
    return row;
}

static inline int column_lane(int column) {
    return MAX_SIZE + column;
}

static inline bool lane_is_down(int lane) {
    return lane >= MAX_SIZE;
}

// The lane's row or column number, which is also its square in each lane that crosses it.
static inline int lane_index(int lane) {
    return lane_is_down(lane) ? lane - MAX_SIZE : lane;
}

static inline int crossing_lane(int lane, int square) {
    return lane_is_down(lane) ? row_lane(square) : column_lane(square);
}

// One number for a square, whichever of its two lanes names it.
static inline int square_number(int lane, int square) {
    return lane_is_down(lane) ? square * MAX_SIZE + lane_index(lane) : lane * MAX_SIZE + square;
}

static inline LaneSet layout_lanes(const Layout *layout) {
    return bits_below(layout->size) | bits_below(layout->size) << MAX_SIZE;
}

// A square that is never set stays blocked.
void layout_set_square(Layout *layout, int row, int column, int letter_premium, int word_premium);

// Call once every square is set.
void layout_finish(Layout *layout);
