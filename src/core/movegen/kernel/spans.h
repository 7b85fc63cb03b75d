// Working out a lane's spans: where they are, which letters they take, and what they multiply by.
#pragma once

#include "movegen/kernel/squeeze.h"
#include "movegen/scratch.h"

static inline uint32_t empties_reaching(const int16_t numbers[SQUEEZED_LENGTH], int least) {
    return pair_reaching(vector_load(numbers), vector_load(numbers + VECTOR_WIDTH), least);
}

// The empty squares of which a span must cover one, and those where it may be a single tile.
typedef struct {
    uint32_t any;
    uint32_t singles;
} Anchors;

static inline Anchors find_anchors(const Grid *grid, int lane, const SqueezedLane *squeezed,
                                   Spans *spans) {
    uint32_t hooks = empties_reaching(squeezed->cross_premium, 1);
    uint32_t after_tiles = empties_reaching(squeezed->tally_before, 1);
    uint32_t beside_tiles = after_tiles | after_tiles >> 1;
    spans->restricted = hooks | empties_reaching(squeezed->tally_before, SEVERAL_TALLY) >> 1;
    // One tile needs a neighbour in this lane, and belongs to its row if it has one there.
    return (Anchors){grid->board.tile_count ? hooks | beside_tiles : grid_anchors(grid, lane),
                     beside_tiles & (lane_is_down(lane) ? ~hooks : ~0U)};
}

typedef struct {
    Vector highest;
    Vector next;
} TopTwo;

static inline void top_two_add(TopTwo *top, Vector numbers) {
    top->next = vector_max(top->next, vector_min(top->highest, numbers));
    top->highest = vector_max(top->highest, numbers);
}

// A square's weight has a part from the main word and a part from the crossing word. Ranking them
// apart overrates a span a little, but lets each count build on the last. Returns the crowded
// spans.
ALWAYS_INLINE SpanSet weigh_block(const SqueezedLane *lane, Anchors anchors, int start,
                                  int bingo_bonus, SpanRow rows[RACK_SIZE]) {
    Vector main_premium = vector_of(1);
    Vector main_points = vector_load(lane->points_before + start);
    Vector tally = vector_load(lane->tally_before + start);
    Vector cross_points = vector_of(0);
    Vector codes[RACK_SIZE];
    TopTwo in_main = {vector_of(0), vector_of(0)};
    TopTwo in_cross = in_main;
    uint32_t anchored = 0;
    UNROLLED
    for (int count = 1; count <= RACK_SIZE; count++) {
        SpanRow *row = &rows[count - 1];
        int last = start + count - 1;
        tally = vector_add(tally, vector_load(lane->tally_before + last + 1));
        codes[count - 1] =
            vector_max(vector_of(NO_LETTER),
                       vector_add(vector_min(tally, vector_of(SEVERAL_TALLY)), vector_of(-CODES)));
        vector_store(row->codes, codes[count - 1]);
        Vector cross_premium = vector_load(lane->cross_premium + last);
        main_premium = vector_multiply(main_premium, vector_load(lane->word_premium + last));
        main_points = vector_add(main_points, vector_load(lane->points_before + last + 1));
        cross_points = vector_add(
            cross_points, vector_multiply(vector_load(lane->cross_points + last), cross_premium));
        Vector fixed = vector_add(vector_multiply(main_points, main_premium), cross_points);
        fixed = vector_add(fixed, vector_of(count == RACK_SIZE ? bingo_bonus : 0));
        anchored |= anchors.any >> last;
        vector_store(row->fixed, vector_choose(count > 1 ? anchored : anchors.singles >> start,
                                               fixed, vector_of(HOPELESS)));
        Vector letter_premium = vector_load(lane->letter_premium + last);
        top_two_add(&in_main, letter_premium);
        top_two_add(&in_cross, vector_multiply(letter_premium, cross_premium));
        vector_store(row->heaviest,
                     vector_add(vector_multiply(in_main.highest, main_premium), in_cross.highest));
        vector_store(row->next_heaviest,
                     vector_add(vector_multiply(in_main.next, main_premium), in_cross.next));
    }
    return rows_reaching(codes, SEVERAL_LETTERS);
}

NEVER_INLINE void weigh_lane(const Grid *grid, const SqueezedLane *squeezed, Spans *spans) {
    COUNT_WORK(lanes, 1);
    Anchors anchors = find_anchors(grid, spans->lane, squeezed, spans);
    _Static_assert(SPAN_BLOCKS == 2, "each block has its own copy of the code");
    spans->crowded[0] = weigh_block(squeezed, anchors, 0, grid->rules.bingo_bonus, spans->rows[0]);
    if (spans->empty_count > VECTOR_WIDTH)
        spans->crowded[1] =
            weigh_block(squeezed, anchors, VECTOR_WIDTH, grid->rules.bingo_bonus, spans->rows[1]);
}

// A squeezed lane is read at odd places, which is slow just after it is written. So each is weighed
// once the next has been squeezed.
static void refresh_spans(Grid *grid) {
    SqueezedLane squeezed[2] = {0};
    Spans *waiting = NULL;
    bool turn = false;
    grid->anchored &= ~grid->stale;
    FOR_EACH_BIT (lane, grid->stale) {
        if (!grid_anchors(grid, lane))
            continue;
        Spans *spans = &grid->own_spans[lane];
        spans->lane = lane;
        spans->checks = grid->checks[lane];
        grid->spans[lane] = spans;
        grid->anchored |= bit(lane);
        squeeze_lane(grid, lane, &squeezed[turn], spans);
        turn = !turn;
        if (waiting)
            weigh_lane(grid, &squeezed[turn], waiting);
        waiting = spans;
    }
    if (waiting)
        weigh_lane(grid, &squeezed[!turn], waiting);
    grid->stale = 0;
}
