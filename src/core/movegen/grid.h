// A board together with all that the generator knows about it whatever the rack.
//
// A play updates only the lanes that it changes. A grid can branch from another and then shares
// its other lanes, so trying a move costs little and needs no undo.
#pragma once

#include "base/memory.h"
#include "lexicon/lexicon.h"
#include "movegen/kernel.h"

// A set of letters folded into 32 bits. Large alphabets then share bits, which only rejects less.
typedef uint32_t LetterHint;

// A run of tiles has a tally. The sum of those in a span gives the code of all its board letters,
// once it is capped at SEVERAL_TALLY and CODES is taken off.
enum { SEVERAL_TALLY = CODES + SEVERAL_LETTERS };

static inline uint8_t tally_of(int length, int first_letter) {
    return (uint8_t)(CODES + (length > 1 ? SEVERAL_LETTERS : letter_code(first_letter)));
}

// A table for vector_look_up(), by code or by square.
typedef uint8_t Bytes[CODES];

_Static_assert(sizeof(Bytes) == PADDED_SIZE, "a layout's premiums are such tables");

// No two runs of tiles start, or end, on squares side by side. So what is known of runs takes one
// entry for each pair of squares. Keys have a further one, for before the lane.
enum { PAIRS = MAX_SIZE / 2 + 1 };

static inline int pair_of(int square) {
    return square >> 1;
}

// What the tiles on the board ask of each empty square of one lane.
typedef struct {
    // Of the crossing word:
    _Alignas(CACHE_LINE) LetterSet allowed[MAX_SIZE];
    int16_t cross_points[MAX_SIZE]; // of the tiles already in it
    // Of the run of tiles before the square in this lane, and zero if there is none:
    int16_t run_points[MAX_SIZE + 1];
    Bytes tallies;
    Bytes cross_premiums; // 0 where there is none
    // By pair:
    AnagramKey keys[1 + PAIRS];       // of all the lane's tiles before the square
    LetterHint cannot_follow[PAIRS];  // the run before it, when that starts a word
    LetterHint cannot_precede[PAIRS]; // the run after it; both mean nothing if there is no such run
    SquareSet hooks;                  // where there is one
} Checks;

// Of the tiles on these squares, which must have an empty one or the lane's end on each side.
static inline AnagramKey checks_key(const Checks *checks, Run run) {
    return checks->keys[1 + pair_of(run.end)] - checks->keys[1 + pair_of(run.first - 1)];
}

// A span is a place for a play: `count` consecutive empty squares of a lane, and the tiles between
// and beside them. It is named by its count and its start, the number of empty squares before it.
// Arrays run over starts, so that one vector instruction handles a block of VECTOR_WIDTH spans.
enum { VECTOR_WIDTH = 16, SPAN_BLOCKS = (MAX_SIZE + VECTOR_WIDTH - 1) / VECTOR_WIDTH };

typedef int16_t Numbers[VECTOR_WIDTH];

// Below any bound, and far enough from the limit that adding two such is safe.
enum { HOPELESS = INT16_MIN / 3 };

// The spans of one block with one count.
typedef struct {
    Numbers fixed; // what the span scores with worthless tiles; HOPELESS if it is no place to play
    Numbers heaviest; // the most that any of its squares multiplies a tile by
    Numbers next_heaviest;
    Numbers codes; // of its board letters
} SpanRow;

// The spans of one block, row after row.
typedef struct {
    uint64_t halves[2];
} SpanSet;

typedef struct {
    _Alignas(CACHE_LINE) SpanSet crowded[SPAN_BLOCKS]; // those with several board letters
    const Checks *checks;
    int lane;
    int empty_count;
    uint32_t restricted; // empty squares that refuse many letters
    // By empty square: what may go there, and the same for a span that starts there.
    _Alignas(32) LetterHint inner[MAX_SIZE + VECTOR_WIDTH];
    _Alignas(32) LetterHint first[MAX_SIZE + VECTOR_WIDTH];
    int16_t edges[1 + SPAN_BLOCKS * VECTOR_WIDTH]; // -1, each empty square, then the board's size
    _Alignas(CACHE_LINE) SpanRow rows[SPAN_BLOCKS][RACK_SIZE];
} Spans;

typedef struct {
    const Spans *spans;
    unsigned start;
    unsigned count;
} Span;

static inline const SpanRow *span_row(const Span *span) {
    return &span->spans->rows[span->start / VECTOR_WIDTH][span->count - 1];
}

static inline size_t span_place(const Span *span) {
    return span->start % VECTOR_WIDTH;
}

static inline int span_fixed_points(const Span *span) {
    return span_row(span)->fixed[span_place(span)];
}

static inline Run span_run(const Span *span) {
    const int16_t *edges = span->spans->edges + span->start;
    return (Run){edges[0] + 1, edges[span->count + 1]};
}

// Of its board letters.
static inline AnagramKey span_key(const Span *span) {
    return checks_key(span->spans->checks, span_run(span));
}

struct Grid {
    const Kernel *kernel;
    Rules rules;
    const Lexicon *lexicon;
    LetterSet letters; // those that cross-checks are worked out for
    bool scores_fit;   // every bound fits in Numbers; if not, spans are not used
    LaneSet stale;     // lanes whose spans are out of date
    LaneSet anchored;  // of the others, those that have any
    Board board;
    const Checks *checks[MAX_LANES]; // each points below, or into a grid branched from
    const Spans *spans[MAX_LANES];
    Checks own_checks[MAX_LANES];
    Spans own_spans[MAX_LANES];
};

// An array, to release with free().
Grid *grids_new(const Kernel *kernel, int count);

static inline Grid *grid_new(const Kernel *kernel) {
    return grids_new(kernel, 1);
}

void grid_load(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board);

// As grid_load(), but quick if the board has only gained tiles. The grid must not be a branch.
void grid_catch_up(Grid *grid, const Rules *rules, const Lexicon *lexicon, const Board *board);

// The parent must not change while the child is in use. Its spans are shared only if they are
// fresh; see grid_refresh().
void grid_branch(Grid *child, const Grid *parent);

// Starts to fetch what grid_catch_up() and grid_branch() read first.
void grid_prefetch(const Grid *grid);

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
