// Bounding every span with the rack's dearest tiles, a row at a time, and picking spans by bound.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

enum { MAX_BLOCKS = MAX_LANES * SPAN_BLOCKS };

// In whole points of equity. A crowded span's is MOST_SHORTFALL too low, so that it comes last.
typedef struct {
    Numbers rows[MAX_BLOCKS][RACK_SIZE];
    Span firsts[MAX_BLOCKS];                    // each block's first span
    int16_t highest[MAX_BLOCKS + VECTOR_WIDTH]; // by block
    int block_count;
} Bounds;

// The dearest tile goes on the heaviest square, and no other square is heavier than the next.
static inline Vector weigh(Vector dearest, Vector others, Vector heaviest, Vector next_heaviest) {
    return vector_add(vector_multiply(dearest, heaviest), vector_multiply(others, next_heaviest));
}

// A cap is INT16_MAX where it lets a bound through, and INT16_MIN where it does not.
static inline Vector cap_of(uint32_t places) {
    return vector_choose(places, vector_of(INT16_MAX), vector_of(INT16_MIN));
}

// `fillable` and `wanted` are caps by empty square. A span needs all of the first, and one of the
// second if it is given. Returns the highest bound.
ALWAYS_INLINE int bound_block(const Hand *hand, const SpanRow *rows, Vector cap,
                              const int16_t *fillable, const int16_t *wanted, Numbers *bounds) {
    Vector covering = vector_of(INT16_MIN);
    Vector highest = vector_of(INT16_MIN);
    COUNT_WORK(blocks, 1);
    UNROLLED
    for (int count = 1; count <= RACK_SIZE; count++) {
        const SubsetsOfSize *subsets = &hand->sizes[count - 1];
        const SpanRow *row = &rows[count - 1];
        Vector bonus =
            vector_subtract(vector_load(subsets->best_bonus),
                            vector_look_up(subsets->shortfalls, vector_load(row->codes)));
        Vector bound =
            vector_add(vector_add(bonus, vector_load(row->fixed)),
                       weigh(vector_load(subsets->most_dearest), vector_load(subsets->most_others),
                             vector_load(row->heaviest), vector_load(row->next_heaviest)));
        if (count > 1)
            cap = vector_min(cap, vector_load(fillable + count - 1));
        bound = vector_min(bound, cap);
        if (wanted) {
            covering = vector_max(covering, vector_load(wanted + count - 1));
            bound = vector_min(bound, covering);
        }
        vector_store(bounds[count - 1], bound);
        highest = vector_max(highest, bound);
    }
    return vector_highest(highest);
}

static inline uint32_t empty_squares_in(const Board *board, int lane, SquareSet squares) {
    uint32_t empties = 0;
    FOR_EACH_BIT (square, squares & ~board->occupied[lane])
        empties |= bit(count_bits(~board->occupied[lane] & bits_below(square)));
    return empties;
}

ALWAYS_INLINE void bound_lanes(const Grid *grid, const Hand *hand, const Footprint *footprint,
                               Bounds *bounds) {
    enum { CAPS = (SPAN_BLOCKS + 1) * VECTOR_WIDTH };
    int16_t fillable[MAX_LANES][CAPS];
    int16_t wanted[MAX_LANES][CAPS];
    LaneSet lanes = grid->anchored & (footprint ? footprint->lanes : ~(LaneSet)0);
    // The caps are read back at odd places, which is slow just after they are written.
    FOR_EACH_BIT (lane, lanes) {
        const Spans *spans = grid->spans[lane];
        uint32_t empties =
            footprint ? empty_squares_in(&grid->board, lane, footprint->squares[lane]) : 0;
        int start = 0;
        do {
            vector_store(fillable[lane] + start, hints_cap(spans->inner + start, hand->letters));
            vector_store(fillable[lane] + start + VECTOR_WIDTH, vector_of(INT16_MIN));
            if (footprint) {
                vector_store(wanted[lane] + start, cap_of(empties >> start));
                vector_store(wanted[lane] + start + VECTOR_WIDTH, vector_of(INT16_MIN));
            }
        } while ((start += VECTOR_WIDTH) < spans->empty_count);
    }
    int block = 0;
    FOR_EACH_BIT (lane, lanes) {
        const Spans *spans = grid->spans[lane];
        for (int start = 0; start < spans->empty_count; start += VECTOR_WIDTH, block++) {
            bounds->firsts[block] = (Span){spans, start, 1};
            bounds->highest[block] = (int16_t)bound_block(
                hand, span_row(&bounds->firsts[block]),
                hints_cap(spans->first + start, hand->letters), fillable[lane] + start,
                footprint ? wanted[lane] + start : NULL, bounds->rows[block]);
        }
    }
    vector_store(bounds->highest + block, vector_of(INT16_MIN));
    bounds->block_count = block;
}

// The footprint may be NULL, and that case gets its own copy of the code.
static inline void bound_spans(const Grid *grid, const Hand *hand, const Footprint *footprint,
                               Bounds *bounds) {
    if (footprint)
        bound_lanes(grid, hand, footprint, bounds);
    else
        bound_lanes(grid, hand, NULL, bounds);
}

static inline int highest_bound(const Bounds *bounds) {
    Vector highest = vector_load(bounds->highest);
    for (int first = VECTOR_WIDTH; first < bounds->block_count; first += VECTOR_WIDTH)
        highest = vector_max(highest, vector_load(bounds->highest + first));
    return vector_highest(highest);
}

// The halves of some blocks' sets, without those that are empty.
typedef struct {
    uint64_t halves[2 * MAX_BLOCKS + 1];
    uint8_t numbers[2 * MAX_BLOCKS + 1];
} Picks;

static inline size_t pick(Picks *picks, size_t count, int block, SpanSet set) {
    for (int half = 0; half < 2; half++) {
        picks->halves[count] = set.halves[half];
        picks->numbers[count] = (uint8_t)(2 * block + half);
        count += set.halves[half] != 0;
    }
    return count;
}

static inline Prospect *list_picks(const Bounds *bounds, const Picks *picks, size_t count,
                                   Prospect *list) {
    for (size_t i = 0; i < count; i++) {
        Span first = bounds->firsts[picks->numbers[i] / 2];
        first.count += picks->numbers[i] % 2 * 64 / VECTOR_WIDTH;
        FOR_EACH_BIT (span, picks->halves[i])
            list++->span = (Span){first.spans, first.start + (unsigned)span % VECTOR_WIDTH,
                                  first.count + (unsigned)span / VECTOR_WIDTH};
    }
    return list;
}

// Lists the spans whose bounds reach the level, and takes them out. Returns the end of the list.
static inline Prospect *take_spans(Bounds *bounds, int level, Prospect *list) {
    Picks picks;
    size_t count = 0;
    for (int first = 0; first < bounds->block_count; first += VECTOR_WIDTH) {
        FOR_EACH_BIT (place, vector_reaching(vector_load(bounds->highest + first), level)) {
            int block = first + place;
            Vector rows[RACK_SIZE];
            Vector highest = vector_of(INT16_MIN);
            UNROLLED
            for (int row = 0; row < RACK_SIZE; row++) {
                rows[row] = vector_load(bounds->rows[block][row]);
                Vector left = vector_drop_reaching(rows[row], level);
                vector_store(bounds->rows[block][row], left);
                highest = vector_max(highest, left);
            }
            bounds->highest[block] = (int16_t)vector_highest(highest);
            count = pick(&picks, count, block, rows_reaching(rows, level));
        }
    }
    return list_picks(bounds, &picks, count, list);
}

// Returns the end of the list.
static inline Prospect *list_crowded_spans(const Bounds *bounds, int floor, Prospect *list) {
    Picks picks;
    size_t count = 0;
    for (int block = 0; block < bounds->block_count; block++) {
        Span first = bounds->firsts[block];
        Vector rows[RACK_SIZE];
        UNROLLED
        for (int row = 0; row < RACK_SIZE; row++)
            rows[row] = vector_load(bounds->rows[block][row]);
        SpanSet set = rows_reaching(rows, floor - MOST_SHORTFALL);
        for (int half = 0; half < 2; half++)
            set.halves[half] &= first.spans->crowded[first.start / VECTOR_WIDTH].halves[half];
        count = pick(&picks, count, block, set);
    }
    return list_picks(bounds, &picks, count, list);
}
