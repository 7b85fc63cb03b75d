// The search for the best move. Each step only rejects, by a bound or a filter that is never
// wrong, so the result is exact; and each is cheaper than the next.
//
//   1. Bound every span with the rack's dearest tiles, and visit the best first.
//   2. In a span, keep the subsets of the rack that have a tile for each hook.
//   3. Bound each of those with its own tiles and its own leave.
//   4. Ask the filter whether it spells anything with the span's board letters.
//   5. Fit its anagrams to the squares (fit.h).
#pragma once

#include "movegen/kernel/fit.h"
#include "movegen/kernel/spans.h"

// The spans of one block with one count.
typedef struct {
    Numbers bounds;
    uint8_t lane;
    uint8_t block;
    uint8_t count;
    int16_t next; // in its bucket
} SpanRow;

// Rows are bucketed by their best bound, which orders them well enough and costs no comparison.
enum { BUCKETS = 64, POINTS_PER_BUCKET = 2, MAX_ROWS = MAX_LANES * SPAN_BLOCKS * RACK_SIZE };

typedef struct {
    SpanRow rows[MAX_ROWS];
    int row_count;
    int16_t heads[BUCKETS];
    uint64_t filled;
    int lowest_bound;
} RowQueue;

static inline void queue_row(RowQueue *queue, Vector bounds, int lane, int block, int count) {
    int above = vector_highest(bounds) - queue->lowest_bound;
    if (above < 0)
        return;
    int bucket = min_int(above / POINTS_PER_BUCKET, BUCKETS - 1);
    SpanRow *row = &queue->rows[queue->row_count];
    vector_store(row->bounds, bounds);
    row->lane = (uint8_t)lane;
    row->block = (uint8_t)block;
    row->count = (uint8_t)count;
    row->next = queue->heads[bucket];
    queue->heads[bucket] = (int16_t)queue->row_count++;
    queue->filled |= bit(bucket);
}

static inline uint32_t block_meeting(const LetterHint hints[VECTOR_WIDTH], LetterHint letters) {
    return hints_meeting(hints, letters) | hints_meeting(hints + 8, letters) << 8;
}

// Step 1. `wanted` is the empty squares of which a span must cover one.
static inline void bound_block(const Hand *hand, const Spans *spans, int lane, int block,
                               uint32_t wanted, RowQueue *queue) {
    const SpanBlock *figures = &spans->blocks[block];
    int shift = block * VECTOR_WIDTH;
    uint32_t fillable = block_meeting(figures->inner, hand->letters);
    if (block + 1 < spans->block_count)
        fillable |= block_meeting(figures[1].inner, hand->letters) << VECTOR_WIDTH;
    uint32_t filled = block_meeting(figures->first, hand->letters);
    uint32_t covering = 0;
    UNROLLED
    for (int count = 1; count <= RACK_SIZE; count++) {
        const SubsetsOfSize *subsets = &hand->sizes[count - 1];
        filled &= fillable >> (count - 1);
        covering |= wanted >> (shift + count - 1);
        uint32_t live = spans->starts[count - 1] >> shift & filled & covering;
        Vector bounds = vector_add(vector_load(figures->fixed[count - 1]),
                                   vector_choose(spans->through[count - 1] >> shift,
                                                 vector_of(subsets->best_bonus),
                                                 vector_of(subsets->best_word_bonus)));
        UNROLLED
        for (int i = 0; i < count; i++)
            bounds = vector_add(
                bounds, vector_multiply(vector_load(figures->weights[first_weight(count) + i]),
                                        vector_of(hand->dearest[i])));
        queue_row(queue, vector_choose(live, bounds, vector_of(INT16_MIN)), lane, block, count);
    }
}

// Step 2.
static inline SubsetSet subsets_fitting_hooks(const Search *search, const Spans *spans, int start,
                                              int count) {
    const Hand *hand = search->hand;
    const SubsetSet *meeting = search->generator->tables[count - 1].meeting;
    const SubsetsOfSize *all = &hand->sizes[count - 1];
    SubsetSet subsets = has_bit(spans->through[count - 1], start) ? all->distinct : all->words;
    LetterHint first = spans->blocks[start / VECTOR_WIDTH].first[start % VECTOR_WIDTH];
    subsets &= meeting[hints_meeting(hand->slot_letters, first)];
    FOR_EACH_BIT (empty, spans->restricted & bits_below(count - 1) << (start + 1)) {
        LetterHint inner = spans->blocks[empty / VECTOR_WIDTH].inner[empty % VECTOR_WIDTH];
        subsets &= meeting[hints_meeting(hand->slot_letters, inner)];
    }
    return subsets;
}

// Step 3. The heaviest square takes the dearest tile, and so on down.
ALWAYS_INLINE SubsetSet bound_subsets(const Search *search, const SpanBlock *block, int place,
                                      int count, Numbers bounds[SUBSET_VECTORS]) {
    const SubsetsOfSize *subsets = &search->hand->sizes[count - 1];
    SubsetSet reaching = 0;
    UNROLLED
    for (int part = 0; part < subset_vectors(count); part++) {
        Vector bound = vector_add(vector_load(subsets->bonus[part]),
                                  vector_of(block->fixed[count - 1][place]));
        UNROLLED
        for (int i = 0; i < count; i++)
            bound = vector_add(
                bound, vector_multiply(vector_load(subsets->points[part][i]),
                                       vector_of(block->weights[first_weight(count) + i][place])));
        vector_store(bounds[part], bound);
        reaching |= (SubsetSet)vector_reaching(bound, search->floor) << (part * VECTOR_WIDTH);
    }
    return reaching;
}

ALWAYS_INLINE void search_span(Search *search, const SpanRow *row, int place, int count) {
    const Hand *hand = search->hand;
    const Spans *spans = search->grid->spans[row->lane];
    const SpanBlock *block = &spans->blocks[row->block];
    const SubsetTable *table = &search->generator->tables[count - 1];
    int start = row->block * VECTOR_WIDTH + place;
    Numbers bounds[SUBSET_VECTORS];
    SubsetSet subsets = subsets_fitting_hooks(search, spans, start, count) &
                        bound_subsets(search, block, place, count, bounds);

    // Step 4.
    Run run = {spans->edges[start] + 1, spans->edges[start + count + 1]};
    AnagramKey key = spans->keys[start + count + 1] - spans->keys[start];
    subsets = subsets_spelling(search->grid->lexicon, table, hand, subsets, key, run_length(run));

    FOR_EACH_BIT (subset, subsets) {
        int bound = bounds[subset / VECTOR_WIDTH][subset % VECTOR_WIDTH];
        assert(bound <= row->bounds[place]);
        if (bound < search->floor)
            continue;
        SlotSet slots = table->slots[subset];
        Attempt attempt = {row->lane,
                           run,
                           block->fixed[count - 1][place],
                           .slots = slots,
                           .blank_count = count_bits(slots & hand->blanks),
                           .bound = bound};
        memcpy(&attempt.squares, spans->classes + run.first, sizeof attempt.squares);
        resolve_blanks(search, &attempt, key + hand->keys[slots], 0);
    }
}

ALWAYS_INLINE void search_row_of(Search *search, const SpanRow *row, int count) {
    FOR_EACH_BIT (place, vector_reaching(vector_load(row->bounds), search->floor))
        search_span(search, row, place, count);
}

// Each count gets its own copy of the code, with its loops unrolled.
static inline void search_row(Search *search, const SpanRow *row) {
    UNROLLED
    for (int count = 1; count <= RACK_SIZE; count++)
        if (row->count == count)
            search_row_of(search, row, count);
}

static inline uint32_t empty_squares_in(const Board *board, int lane, SquareSet squares) {
    uint32_t empties = 0;
    FOR_EACH_BIT (square, squares & ~board->occupied[lane])
        empties |= bit(count_bits(~board->occupied[lane] & bits_below(square)));
    return empties;
}

static void search_spans(const Generator *generator, const Grid *grid, const Hand *hand,
                         const Footprint *footprint, Shortlist *shortlist) {
    enum { BELOW_ANY_MOVE = HOPELESS / 2 };
    assert(!grid->stale && grid->scores_fit);
    Search search = {generator, grid, hand, shortlist, .floor = BELOW_ANY_MOVE};
    raise_floor(&search);
    RowQueue queue;
    queue.row_count = 0;
    queue.filled = 0;
    queue.lowest_bound = search.floor;
    memset(queue.heads, -1, sizeof queue.heads);

    FOR_EACH_BIT (lane, footprint ? footprint->lanes : layout_lanes(grid->rules.layout)) {
        uint32_t wanted =
            footprint ? empty_squares_in(&grid->board, lane, footprint->squares[lane]) : ~0U;
        for (int block = 0; block < grid->spans[lane]->block_count; block++)
            bound_block(hand, grid->spans[lane], lane, block, wanted, &queue);
    }
    while (queue.filled) {
        int bucket = highest_bit(queue.filled);
        queue.filled ^= bit(bucket);
        if (bucket < BUCKETS - 1 &&
            queue.lowest_bound + (bucket + 1) * POINTS_PER_BUCKET <= search.floor)
            break;
        for (int row = queue.heads[bucket]; row >= 0; row = queue.rows[row].next)
            search_row(&search, &queue.rows[row]);
    }
}
