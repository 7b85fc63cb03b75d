// Working out a lane's spans: where they are, which letters they take, and what they multiply by.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

// A lane with its tiles squeezed out. Entry n is of the nth empty square, or the tiles before it.
enum { SQUEEZED_LENGTH = SPAN_BLOCKS * VECTOR_WIDTH + RACK_SIZE + 1 };

typedef struct {
    int16_t letter_premium[SQUEEZED_LENGTH];
    int16_t word_premium[SQUEEZED_LENGTH];
    int16_t cross_premium[SQUEEZED_LENGTH]; // the word premium where there is a crossing word
    int16_t cross_points[SQUEEZED_LENGTH];
    int16_t points_before[SQUEEZED_LENGTH];
    uint32_t anchors;
    uint32_t hooks;
    uint32_t after_tiles;
    int count;
} SqueezedLane;

static inline LetterHint *inner_hint(Spans *spans, int empty) {
    return &spans->blocks[empty / VECTOR_WIDTH].inner[empty % VECTOR_WIDTH];
}

// Notes the tiles before an empty square. Returns the letters that can follow them at the start
// of a word, and limits the square before them to the letters that can precede them in any.
static inline LetterHint squeeze_run(const Grid *grid, int lane, Run run, SqueezedLane *squeezed,
                                     Spans *spans) {
    const Lexicon *lexicon = grid->lexicon;
    const Tile *tiles = grid->board.tiles[lane];
    int empty = squeezed->count;
    int points = 0;
    Node node = lexicon->gaddag;
    for (int square = run.end - 1; square >= run.first; square--) {
        points += grid->rules.alphabet->points[tiles[square]];
        spans->keys[empty + 1] += lexicon->keys[tiles[square]];
        spans->classes[square] = lexicon->classes[tile_letter(tiles[square])];
        node = node_child(lexicon->graph, node, tile_letter(tiles[square]));
    }
    squeezed->points_before[empty] = (int16_t)points;
    squeezed->after_tiles |= bit(empty);
    if (empty > 0 && run_length(run) > 1) {
        LetterHint preceding = hint_of(node_arcs(lexicon->graph, node) & ALL_LETTERS);
        *inner_hint(spans, empty - 1) &= preceding;
        spans->blocks[(empty - 1) / VECTOR_WIDTH].first[(empty - 1) % VECTOR_WIDTH] &= preceding;
        spans->restricted |= bit(empty - 1);
    }
    return hint_of(node_arcs(lexicon->graph, node_child(lexicon->graph, node, TURN)));
}

static inline void squeeze_lane(const Grid *grid, int lane, SquareSet anchors,
                                SqueezedLane *squeezed, Spans *spans) {
    const Layout *layout = grid->rules.layout;
    const Checks *checks = grid->checks[lane];
    memset(spans->classes, ANY_CLASS, sizeof spans->classes);
    memcpy(spans->classes, checks->classes, sizeof checks->classes);
    spans->edges[0] = -1;
    spans->keys[0] = 0;
    // The square past the end closes the last run of tiles.
    FOR_EACH_BIT (square, ~grid->board.occupied[lane] & bits_below(layout->size + 1)) {
        int empty = squeezed->count;
        Run before = {spans->edges[empty] + 1, square};
        spans->edges[empty + 1] = (int8_t)square;
        spans->keys[empty + 1] = spans->keys[empty];
        LetterHint following =
            run_length(before) ? squeeze_run(grid, lane, before, squeezed, spans) : ~0U;
        if (square == layout->size)
            break;
        LetterHint allowed = hint_of(checks->allowed[square]);
        bool is_hook = has_bit(checks->hooks, square);
        *inner_hint(spans, empty) = allowed;
        spans->blocks[empty / VECTOR_WIDTH].first[empty % VECTOR_WIDTH] = allowed & following;
        squeezed->letter_premium[empty] = layout->letter_premiums[lane][square];
        squeezed->word_premium[empty] = layout->word_premiums[lane][square];
        squeezed->cross_premium[empty] = (int16_t)(is_hook * layout->word_premiums[lane][square]);
        squeezed->cross_points[empty] = checks->cross_points[square];
        squeezed->hooks |= (uint32_t)is_hook << empty;
        squeezed->anchors |= (uint32_t)has_bit(anchors, square) << empty;
        squeezed->count++;
    }
    spans->restricted |= squeezed->hooks;
}

static inline void find_starts(const SqueezedLane *squeezed, int lane, Spans *spans) {
    uint32_t anchored = 0;
    uint32_t through = squeezed->after_tiles;
    for (int count = 1; count <= RACK_SIZE; count++) {
        anchored |= squeezed->anchors >> (count - 1);
        through |= squeezed->after_tiles >> count;
        spans->starts[count - 1] = anchored & (uint32_t)bits_below(squeezed->count) >> (count - 1);
        spans->through[count - 1] = through;
    }
    // One tile needs a neighbour in this lane, and belongs to its row if it has one there.
    spans->starts[0] &= spans->through[0] & (lane_is_down(lane) ? ~squeezed->hooks : ~0U);
}

static inline int first_weight(int count) {
    return count * (count - 1) / 2;
}

static inline void weigh_block(const SqueezedLane *lane, int start, int bingo_bonus,
                               SpanBlock *block) {
    Vector main_premium = vector_of(1);
    Vector main_points = vector_load(lane->points_before + start);
    Vector cross_points = vector_of(0);
    UNROLLED
    for (int count = 1; count <= RACK_SIZE; count++) {
        int last = start + count - 1;
        main_premium = vector_multiply(main_premium, vector_load(lane->word_premium + last));
        main_points = vector_add(main_points, vector_load(lane->points_before + last + 1));
        cross_points =
            vector_add(cross_points, vector_multiply(vector_load(lane->cross_points + last),
                                                     vector_load(lane->cross_premium + last)));
        Vector fixed = vector_add(vector_multiply(main_points, main_premium), cross_points);
        vector_store(block->fixed[count - 1],
                     vector_add(fixed, vector_of(count == RACK_SIZE ? bingo_bonus : 0)));

        Vector weights[RACK_SIZE];
        UNROLLED
        for (int i = 0; i < count; i++)
            weights[i] = vector_multiply(
                vector_load(lane->letter_premium + start + i),
                vector_add(main_premium, vector_load(lane->cross_premium + start + i)));
        vectors_sort(weights, count);
        UNROLLED
        for (int i = 0; i < count; i++)
            vector_store(block->weights[first_weight(count) + i], weights[i]);
    }
}

static inline void measure_lane(const Grid *grid, int lane, Spans *spans) {
    SquareSet anchors = grid_anchors(grid, lane);
    spans->block_count = 0;
    if (!anchors)
        return;
    SqueezedLane squeezed = {0};
    spans->restricted = 0;
    squeeze_lane(grid, lane, anchors, &squeezed, spans);
    find_starts(&squeezed, lane, spans);
    for (int start = 0; start < squeezed.count; start += VECTOR_WIDTH)
        weigh_block(&squeezed, start, grid->rules.bingo_bonus,
                    &spans->blocks[spans->block_count++]);
}

static void refresh_spans(Grid *grid) {
    FOR_EACH_BIT (lane, grid->stale) {
        measure_lane(grid, lane, &grid->own_spans[lane]);
        grid->spans[lane] = &grid->own_spans[lane];
    }
    grid->stale = 0;
}
