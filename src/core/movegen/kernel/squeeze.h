// Squeezing the tiles out of a lane, so that the squares of a span lie side by side.
#pragma once

#include "movegen/kernel/vector.h"

// Entry n is of the nth empty square, or the tiles before it.
// The square past the end counts as one, and closes the last run of tiles.
enum { SQUEEZED_LENGTH = (SPAN_BLOCKS + 1) * VECTOR_WIDTH };

typedef struct {
    int16_t letter_premium[SQUEEZED_LENGTH];
    int16_t word_premium[SQUEEZED_LENGTH];
    int16_t cross_premium[SQUEEZED_LENGTH];
    int16_t cross_points[SQUEEZED_LENGTH];
    int16_t points_before[SQUEEZED_LENGTH];
    int16_t tally_before[SQUEEZED_LENGTH];
} SqueezedLane;

#if defined(AVX512_KERNEL)
#include "movegen/kernel/vector/avx512_squeeze.h"
#elif defined(AVX2_KERNEL)
#include "movegen/kernel/vector/avx2_squeeze.h"
#else
static inline LetterHint hint_at(const LetterHint *by_pair, SquareSet beside_runs, int square) {
    return by_pair[pair_of(square)] & -(LetterHint)has_bit(beside_runs, square);
}

static inline void list_empty_squares(const Grid *grid, int lane, SqueezedLane *restrict squeezed,
                                      Spans *restrict spans) {
    const Checks *checks = grid->checks[lane];
    int size = grid->rules.layout->size;
    spans->edges[0] = -1;
    for (int first = 0; first < SPAN_BLOCKS * VECTOR_WIDTH; first += VECTOR_WIDTH)
        vector_store(spans->edges + 1 + first, vector_of(size));
    SquareSet occupied = grid->board.occupied[lane];
    size_t empty = 0;
    FOR_EACH_BIT (square, ~occupied & bits_below(size)) {
        spans->edges[empty + 1] = (int16_t)square;
        spans->inner[empty] = hint_of(checks->allowed[square]) &
                              ~hint_at(checks->cannot_precede, occupied >> 1, square);
        spans->first[empty] =
            spans->inner[empty] & ~hint_at(checks->cannot_follow, occupied << 1, square);
        squeezed->points_before[empty] = checks->run_points[square];
        squeezed->cross_points[empty++] = checks->cross_points[square];
    }
    memset(spans->inner + empty, 0, VECTOR_WIDTH * sizeof(LetterHint));
    memset(spans->first + empty, 0, VECTOR_WIDTH * sizeof(LetterHint));
    squeezed->points_before[empty] = checks->run_points[size];
    spans->empty_count = (int)empty;
}

static inline void squeeze_lane(const Grid *grid, int lane, SqueezedLane *squeezed, Spans *spans) {
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    list_empty_squares(grid, lane, squeezed, spans);
    for (int first = 0; first <= spans->empty_count; first += VECTOR_WIDTH) {
        Vector squares = vector_load(spans->edges + 1 + first);
        vector_store(squeezed->letter_premium + first,
                     vector_look_up(layout->letter_premiums[lane], squares));
        vector_store(squeezed->word_premium + first,
                     vector_look_up(layout->word_premiums[lane], squares));
        vector_store(squeezed->cross_premium + first,
                     vector_look_up(checks->cross_premiums, squares));
        vector_store(squeezed->tally_before + first, vector_look_up(checks->tallies, squares));
    }
}
#endif
