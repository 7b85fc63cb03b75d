// Squeezing the tiles out of a lane, so that a span's squares lie side by side.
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

#ifdef AVX512_KERNEL
#include "movegen/kernel/vector/avx512_squeeze.h"
#else
static inline void list_empty_squares(const Grid *grid, int lane, SqueezedLane *restrict squeezed,
                                      Spans *restrict spans) {
    const Checks *checks = grid->checks[lane];
    int size = grid->rules.layout->size;
    spans->edges[0] = -1;
    for (int first = 0; first < SPAN_BLOCKS * VECTOR_WIDTH; first += VECTOR_WIDTH)
        vector_store(spans->edges + 1 + first, vector_of(size));
    AnagramKey key = spans->keys[0] = 0;
    size_t empty = 0;
    FOR_EACH_BIT (square, ~grid->board.occupied[lane] & bits_below(size)) {
        spans->edges[empty + 1] = (int16_t)square;
        spans->keys[empty + 1] = key += checks->run_keys[square];
        spans->inner[empty] = hint_of(checks->allowed[square]) & ~checks->cannot_precede[square];
        spans->first[empty] = spans->inner[empty] & ~checks->cannot_follow[square];
        squeezed->points_before[empty] = checks->run_points[square];
        squeezed->cross_points[empty++] = checks->cross_points[square];
    }
    memset(spans->inner + empty, 0, VECTOR_WIDTH * sizeof(LetterHint));
    memset(spans->first + empty, 0, VECTOR_WIDTH * sizeof(LetterHint));
    spans->keys[empty + 1] = key + checks->run_keys[size];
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
