// Asking the filter which subsets of the rack spell a word with a span's board letters.
//
// All the questions are listed before any is answered. So no guess of the CPU's hangs on an answer,
// and their cache misses overlap.
#pragma once

#include "movegen/kernel/fit.h"

enum { MAX_PROBES = 512, PROBES_AT_ONCE = 8, SUBSET_NUMBERS = 64 };

typedef struct {
    AnagramKey keys[MAX_PROBES + PROBES_AT_ONCE];
    const uint64_t *blocks[MAX_PROBES + PROBES_AT_ONCE];
    uint32_t origins[MAX_PROBES]; // the prospect, times SUBSET_NUMBERS, plus the subset
} Probes;

// Gives each subset that passes back to its prospect.
static void answer_probes(Probes *probes, size_t count, Prospect *prospects) {
    static const uint64_t holds_nothing = 0;
    COUNT_WORK(probes, count);
    for (size_t i = count; i < count + PROBES_AT_ONCE; i++) {
        probes->keys[i] = 0;
        probes->blocks[i] = &holds_nothing;
    }
    uint64_t passing[MAX_PROBES / 64] = {0};
    for (size_t first = 0; first < count; first += PROBES_AT_ONCE) {
        uint64_t blocks[PROBES_AT_ONCE];
        UNROLLED
        for (int i = 0; i < PROBES_AT_ONCE; i++)
            blocks[i] = *probes->blocks[first + i];
        passing[first / 64] |= (uint64_t)blocks_holding(blocks, probes->keys + first) << first % 64;
    }
    for (size_t first = 0; first < count; first += 64) {
        FOR_EACH_BIT (i, passing[first / 64]) {
            uint32_t origin = probes->origins[first + i];
            prospects[origin / SUBSET_NUMBERS].subsets |= bit(origin % SUBSET_NUMBERS);
        }
    }
}

ALWAYS_INLINE void probe_with(const Search *search, Prospect *prospects, uint32_t prospect_count,
                              SlotSet blanks) {
    static const uint64_t holds_anything = UINT64_MAX;
    const Lexicon *lexicon = search->grid->lexicon;
    const Hand *hand = search->hand;
    Probes probes;
    size_t count = 0;
    for (uint32_t number = 0; number < prospect_count; number++) {
        if (count > MAX_PROBES - MAX_SUBSETS) {
            answer_probes(&probes, count, prospects);
            count = 0;
        }
        const Span *span = &prospects[number].span;
        const uint8_t *slots = table_for(search, span)->slots;
        const AnagramKey *keys = hand->sizes[span->count - 1].keys;
        const Filter *filters = lexicon->filters[run_length(span_run(span))];
        Filter plain = filters[0];
        AnagramKey board_key = span_key(span);
        SubsetSet subsets = prospects[number].subsets;
        prospects[number].subsets = 0;
        FOR_EACH_BIT (subset, subsets) {
            AnagramKey key = board_key + keys[subset];
            int blank_count = count_bits(slots[subset] & blanks);
            const uint64_t *block =
                blank_count > FILTERED_BLANKS
                    ? &holds_anything
                    : filter_block(blanks ? &filters[blank_count] : &plain, key);
            __builtin_prefetch(block);
            probes.keys[count] = key;
            probes.blocks[count] = block;
            probes.origins[count++] = number * SUBSET_NUMBERS + subset;
        }
    }
    answer_probes(&probes, count, prospects);
}

// Leaves in each prospect the subsets that pass. Returns the end of the list of those that have
// any.
NEVER_INLINE Prospect *probe_prospects(const Search *search, Prospect *prospects,
                                       const Prospect *end) {
    SlotSet blanks = search->hand->blanks;
    if (blanks)
        probe_with(search, prospects, (uint32_t)(end - prospects), blanks);
    else
        probe_with(search, prospects, (uint32_t)(end - prospects), 0);
    Prospect *kept = prospects;
    for (const Prospect *next = prospects; next < end; next++)
        kept = keep_prospect(kept, next->span, next->subsets);
    return kept;
}
