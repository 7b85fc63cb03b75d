// A board together with all that the generator knows about it whatever the rack.
//
// A play updates only the lanes that it changes. A grid can branch from another and then shares
// its other lanes, so trying a move costs little and needs no undo.
#pragma once

#include "base/memory.h"
#include "lexicon/lexicon.h"
#include "movegen/kernel.h"

// What the crossing words ask of each empty square of one lane.
typedef struct {
    LetterSet allowed[MAX_SIZE];
    int16_t cross_points[MAX_SIZE]; // of the tiles already in the crossing word
    ClassSet classes[MAX_SIZE];     // of the allowed letters
    SquareSet hooks;                // where a tile makes a crossing word
} Checks;

// A span is a place for a play: `count` consecutive empty squares of a lane, and the tiles between
// and beside them. It is named by its count and its start, the number of empty squares before it.
// Arrays run over starts, so that one vector instruction handles VECTOR_WIDTH spans.
enum {
    VECTOR_WIDTH = 16,
    SPAN_BLOCKS = (MAX_SIZE + VECTOR_WIDTH - 1) / VECTOR_WIDTH,
    SPAN_WEIGHTS = RACK_SIZE * (RACK_SIZE + 1) / 2,
};

typedef int16_t Numbers[VECTOR_WIDTH];

// A set of letters folded into 32 bits. Large alphabets then share bits, which only rejects less.
typedef uint32_t LetterHint;

typedef struct {
    LetterHint inner[VECTOR_WIDTH]; // by empty square: what may go there
    LetterHint first[VECTOR_WIDTH]; // the same, for a span that starts there
    Numbers fixed[RACK_SIZE];       // by count - 1: what the span scores with worthless tiles
    Numbers weights[SPAN_WEIGHTS];  // for each count: what its squares multiply by, heaviest first
} SpanBlock;

typedef struct {
    _Alignas(CACHE_LINE) uint32_t starts[RACK_SIZE]; // by count - 1: spans that touch an anchor
    uint32_t through[RACK_SIZE];                     // by count - 1: spans that hold board tiles
    uint32_t restricted;                             // empty squares that refuse some letters
    int block_count;
    AnagramKey keys[MAX_SIZE + 2];             // of the board tiles before each edge
    int8_t edges[MAX_SIZE + 2];                // -1, then each empty square, then the board's size
    ClassSet classes[MAX_SIZE + GUIDE_PLACES]; // by square: what is there or may go there
    _Alignas(CACHE_LINE) SpanBlock blocks[SPAN_BLOCKS];
} Spans;

struct Grid {
    const Kernel *kernel;
    Rules rules;
    const Lexicon *lexicon;
    LetterSet letters; // those that cross-checks are worked out for
    bool scores_fit;   // every score fits in Numbers; if not, spans are not used
    LaneSet stale;     // lanes whose spans are out of date
    Board board;
    const Checks *checks[MAX_LANES]; // each points below, or into a grid branched from
    const Spans *spans[MAX_LANES];
    Checks own_checks[MAX_LANES];
    Spans own_spans[MAX_LANES];
};

// Release it with free().
Grid *grid_new(const Kernel *kernel);

void grid_load(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board);

// As grid_load(), but quick if the board has only gained tiles. The grid must not be a branch.
void grid_catch_up(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board);

// The parent must not change while the child is in use. Its spans are shared only if they are
// fresh; see grid_refresh().
void grid_branch(Grid *child, const Grid *parent);

// Does nothing for a move that is not a play.
void grid_play(Grid *grid, const Move *move);

// Brings the spans up to date. After that a search for the best move only reads the grid, so
// threads can share it.
void grid_refresh(Grid *grid);

// The empty squares of a lane of which a play must cover at least one.
static inline SquareSet grid_anchors(const Grid *grid, int lane) {
    const Layout *layout = grid->rules.layout;
    if (grid->board.tile_count == 0) {
        if (lane == row_lane(layout->start_row))
            return (SquareSet)bit(layout->start_column);
        bool also_down = lane == column_lane(layout->start_column) && !layout->symmetric;
        return also_down ? (SquareSet)bit(layout->start_row) : 0;
    }
    SquareSet occupied = grid->board.occupied[lane];
    return (occupied << 1 | occupied >> 1 | grid->checks[lane]->hooks) & layout->playable[lane] &
           ~occupied;
}
