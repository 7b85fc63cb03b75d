// From subsets of the rack that spell a word in a span, to letters for their blanks, to the words
// whose heads suit its squares.
//
// The tables are too large for the cache, and which way a test goes is too hard to guess. So each
// step is a flat loop over a list, and sends for what the next step will read.
#pragma once

#include "movegen/kernel/fit.h"

enum { MAX_SITES = 16, MAX_ATTEMPTS = MAX_SITES * MAX_SUBSETS };

// The prospects that are tried together are its sites.
typedef struct {
    Search *search;
    const Prospect *sites;
    HeadPattern patterns[MAX_SITES];
    Attempt attempts[MAX_ATTEMPTS + MAX_KINDS];
    Attempt unfinished[MAX_ATTEMPTS]; // their blanks have no letters yet
} Batch;

typedef struct {
    Attempt attempt;
    uint32_t slots; // of its bucket
} Match;

// An attempt whose bucket is full goes round again, with the next.
NEVER_INLINE void match_attempts(Batch *batch, const Attempt *end) {
    Match matches[COUNT_OF(batch->attempts)];
    while (end > batch->attempts) {
        COUNT_WORK(buckets, end - batch->attempts);
        Match *matches_end = matches;
        Attempt *again = batch->attempts;
        for (const Attempt *next = batch->attempts; next < end; next++) {
            const WordHead *bucket = next->bucket;
            uint32_t slots = heads_matching(bucket, &batch->patterns[next->site], next->key);
            *matches_end = (Match){*next, slots};
            matches_end += slots != 0;
            *again = *next;
            again->bucket = bucket + BUCKET_WORDS;
            again += bucket_is_full(bucket);
        }
        end = again;
        for (const Attempt *next = batch->attempts; next < end; next++)
            __builtin_prefetch(next->bucket);
        for (const Match *match = matches; match < matches_end; match++)
            FOR_EACH_BIT (slot, match->slots)
                play_word(batch->search, &batch->sites[match->attempt.site].span, &match->attempt,
                          match->attempt.bucket + slot);
    }
}

// Lists each letter that the last blank can be. Returns the end of the list.
static inline Attempt *name_last_blank(Batch *batch, Attempt base, int length, Attempt *end) {
    const Grid *grid = batch->search->grid;
    const Lexicon *lexicon = grid->lexicon;
    if (end > batch->attempts + MAX_ATTEMPTS) {
        match_attempts(batch, end);
        end = batch->attempts;
    }
    COUNT_WORK(completions, 1);
    CodeSet codes = lexicon_completions(lexicon, base.key, length - 1);
    Tile first = base.blank_letters[0];
    FOR_EACH_BIT (letter, letters_with_codes(codes) & grid->letters & ~bits_below(first)) {
        *end = base;
        end->key += lexicon->keys[letter];
        end->blank_letters[first != 0] = (Tile)letter;
        end->bucket = anagram_bucket(&lexicon->anagrams[length], end->key);
        __builtin_prefetch(end++->bucket);
    }
    return end;
}

static inline Attempt *name_blanks(Batch *batch, const Attempt *unfinished, Attempt *end) {
    const Search *search = batch->search;
    const Span *span = &batch->sites[unfinished->site].span;
    int length = run_length(span_run(span));
    SlotSet slots = table_for(search, span)->slots[unfinished->subset];
    if (count_bits(slots & search->hand->blanks) == 1)
        return name_last_blank(batch, *unfinished, length, end);
    if (subset_bound(search->hand, span, unfinished->subset) < search->floor)
        return end;
    const Lexicon *lexicon = search->grid->lexicon;
    LetterSet letters = letters_beside_blanks(search->grid, unfinished->key, length, 1);
    FOR_EACH_BIT (letter, letters)
        __builtin_prefetch(completion_entry(&lexicon->completions[length - 1],
                                            unfinished->key + lexicon->keys[letter]));
    FOR_EACH_BIT (letter, letters) {
        Attempt base = *unfinished;
        base.key += lexicon->keys[letter];
        base.blank_letters[0] = (Tile)letter;
        end = name_last_blank(batch, base, length, end);
    }
    return end;
}

// A rack with no blank gets its own copy of the code.
ALWAYS_INLINE void try_sites(Batch *batch, int count, SlotSet blanks) {
    const Search *search = batch->search;
    const Lexicon *lexicon = search->grid->lexicon;
    Attempt *end = batch->attempts;
    Attempt *unfinished_end = batch->unfinished;
    for (int site = 0; site < count; site++) {
        const Span *span = &batch->sites[site].span;
        const AnagramKey *keys = search->hand->sizes[span->count - 1].keys;
        Run run = span_run(span);
        AnagramTable words = lexicon->anagrams[run_length(run)];
        AnagramKey board_key = span_key(span);
        SubsetSet subsets = batch->sites[site].subsets;
        SubsetSet with_blanks = blanks ? subsets & table_for(search, span)->meeting[blanks] : 0;
        batch->patterns[site] = pattern_of(search->grid, span->spans->lane, run);
        FOR_EACH_BIT (subset, subsets & ~with_blanks) {
            AnagramKey key = board_key + keys[subset];
            *end = (Attempt){key, anagram_bucket(&words, key), (uint8_t)site, (uint8_t)subset, {0}};
            __builtin_prefetch(end++->bucket);
        }
        FOR_EACH_BIT (subset, with_blanks) {
            AnagramKey key = board_key + keys[subset];
            *unfinished_end++ = (Attempt){key, NULL, (uint8_t)site, (uint8_t)subset, {0}};
            __builtin_prefetch(completion_entry(&lexicon->completions[run_length(run) - 1], key));
        }
    }
    for (const Attempt *next = batch->unfinished; next < unfinished_end; next++)
        end = name_blanks(batch, next, end);
    match_attempts(batch, end);
}

// Offers the shortlist every play that these subsets make in these spans.
NEVER_INLINE void try_prospects(Search *search, const Prospect *prospects, const Prospect *end) {
    Batch batch;
    batch.search = search;
    for (batch.sites = prospects; batch.sites < end; batch.sites += MAX_SITES) {
        int count = min_int((int)(end - batch.sites), MAX_SITES);
        if (search->hand->blanks)
            try_sites(&batch, count, search->hand->blanks);
        else
            try_sites(&batch, count, 0);
    }
}
