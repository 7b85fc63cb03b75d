// The search for the best move. Each step only rejects, by a bound or a table that is never wrong,
// so the result is exact; and each is cheaper than the next.
//
//   1. Bound every span with the rack's dearest tiles (bounds.h).
//   2. In a span that may beat the best move so far, keep the subsets of the rack that have a tile
//      for its hooks, and bound each with its own tiles and its own leave.
//   3. Keep those that spell a word with the span's board letters.
//   4. Look for such a word that suits its squares (attempts.h), and score it (fit.h).
//
// A span with one board letter or none is open. The hand knows which subsets spell a word there, so
// its bound is tight, and the open spans are searched first, the best of them first. That finds the
// best move or one near it. Few crowded spans are then left, and for those step 3 asks the filter
// (probes.h).
#pragma once

#include "movegen/kernel/attempts.h"
#include "movegen/kernel/bounds.h"
#include "movegen/kernel/probes.h"

// It tests the first square, and the outermost others that refuse many letters.
static inline SubsetSet subsets_fitting_hooks(const Search *search, const Span *span) {
    const LetterHint *slot_letters = search->hand->slot_letters;
    const SubsetSet *meeting = table_for(search, span)->meeting;
    const Spans *spans = span->spans;
    uint64_t others = spans->restricted & bits_below(span->count - 1) << (span->start + 1);
    int lowest = lowest_bit(others | bit(span->start + span->count - 1));
    int highest = highest_bit(others | bit(span->start));
    return search->hand->sizes[span->count - 1].distinct &
           meeting[hints_meeting(slot_letters, spans->first[span->start])] &
           meeting[hints_meeting(slot_letters, spans->inner[lowest])] &
           meeting[hints_meeting(slot_letters, spans->inner[highest])];
}

static inline SubsetSet subsets_reaching(const Vector parts[SUBSET_VECTORS], int least) {
    SubsetSet last = vector_reaching(parts[2], least);
    return pair_reaching(parts[0], parts[1], least) | last << 2 * VECTOR_WIDTH;
}

// Those whose subset_bound() is at least `least`.
ALWAYS_INLINE SubsetSet subsets_worth(const Hand *hand, const Span *span, int least) {
    const SubsetsOfSize *subsets = &hand->sizes[span->count - 1];
    const SpanRow *row = span_row(span);
    size_t place = span_place(span);
    Vector bounds[SUBSET_VECTORS];
    UNROLLED
    for (int part = 0; part < SUBSET_VECTORS; part++) {
        int first = part * VECTOR_WIDTH;
        bounds[part] = vector_add(
            vector_add(vector_load(subsets->bonus + first), vector_of(row->fixed[place])),
            weigh(vector_load(subsets->dearest + first), vector_load(subsets->others + first),
                  vector_of(row->heaviest[place]), vector_of(row->next_heaviest[place])));
    }
    return subsets_reaching(bounds, least);
}

// Those that the span's board letter completes. A product moves the code's bit to the sign.
static inline SubsetSet subsets_completed(const Hand *hand, const Span *span) {
    unsigned code = (unsigned)span_row(span)->codes[span_place(span)];
    const int16_t *codes = hand->sizes[span->count - 1].completions[code / VECTOR_WIDTH];
    Vector shift = vector_of((int)bit(VECTOR_WIDTH - 1 - code % VECTOR_WIDTH));
    Vector parts[SUBSET_VECTORS];
    UNROLLED
    for (int part = 0; part < SUBSET_VECTORS; part++)
        parts[part] = vector_multiply(vector_load(codes + part * VECTOR_WIDTH), shift);
    return ~subsets_reaching(parts, 0);
}

// Each round takes the spans within a few points of the best that is left. Their subsets that fall
// well short of that are put off, since the floor will have risen past most. Returns the end of the
// list of those.
static inline Prospect *search_open_spans(Search *search, Bounds *bounds, Prospect *put_off) {
    enum { FIRST_BREADTH = 3, WELL_SHORT = 8 };
    Prospect *taken = search->generator->prospects;
    for (int best, breadth = FIRST_BREADTH; (best = highest_bound(bounds)) >= search->floor;
         breadth++) {
        int level = max_int(best - breadth, search->floor);
        int least = max_int(level - WELL_SHORT, search->floor);
        SubsetSet may_wait = least > search->floor ? ~(SubsetSet)0 : 0;
        const Prospect *end = take_spans(bounds, level, taken);
        COUNT_WORK(open_spans, end - taken);
        Prospect *due_end = taken;
        for (const Prospect *next = taken; next < end; next++) {
            Span span = next->span;
            SubsetSet subsets =
                subsets_fitting_hooks(search, &span) & subsets_completed(search->hand, &span);
            SubsetSet due = subsets & subsets_worth(search->hand, &span, least);
            due_end = keep_prospect(due_end, span, due);
            put_off = keep_prospect(put_off, span, subsets & ~due & may_wait);
        }
        try_prospects(search, taken, due_end);
    }
    return put_off;
}

// Returns the end of the list of what the filter lets through.
static inline Prospect *sift_crowded_spans(const Search *search, const Bounds *bounds,
                                           Prospect *list) {
    const Prospect *end = list_crowded_spans(bounds, search->floor, list);
    COUNT_WORK(crowded_spans, end - list);
    Prospect *kept = list;
    for (const Prospect *next = list; next < end; next++) {
        Span span = next->span;
        kept = keep_prospect(kept, span,
                             subsets_fitting_hooks(search, &span) &
                                 subsets_worth(search->hand, &span, search->floor));
    }
    return probe_prospects(search, list, kept);
}

static void search_spans(Generator *generator, const Grid *grid, const Hand *hand,
                         const Footprint *footprint, Shortlist *shortlist) {
    enum { BELOW_ANY_MOVE = HOPELESS / 2 };
    assert(!grid->stale && grid->scores_fit);
    Search search = {generator, grid, hand, shortlist, .floor = BELOW_ANY_MOVE};
    raise_floor(&search);
    Bounds bounds;
    bound_spans(grid, hand, footprint, &bounds);

    const Prospect *put_off_end = search_open_spans(&search, &bounds, generator->put_off);
    Prospect *end = sift_crowded_spans(&search, &bounds, generator->prospects);
    for (const Prospect *next = generator->put_off; next < put_off_end; next++)
        end = keep_prospect(end, next->span,
                            next->subsets & subsets_worth(hand, &next->span, search.floor));
    try_prospects(&search, generator->prospects, end);
}
