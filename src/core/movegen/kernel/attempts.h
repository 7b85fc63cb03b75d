// From subsets of the rack that spell a word in a span, to letters for their blanks, to the words
// whose heads suit its squares.
//
// The anagram tables are too large for the cache. So attempts wait in a queue while their buckets
// are fetched, and are then tried together.
#pragma once

#include "movegen/kernel/fit.h"

enum { MAX_ATTEMPTS = 2 * MAX_KINDS };

// A span, and where its attempts end.
typedef struct {
    Span span;
    const Attempt *end;
} Site;

typedef struct {
    Search *search;
    Site *sites_end;
    Attempt *attempts_end;
    Site sites[MAX_ATTEMPTS];
    Attempt attempts[MAX_ATTEMPTS];
} Queue;

// Words that match wait too, so that the loop over the attempts has no branch that hangs on them.
typedef struct {
    const Span *span;
    const Attempt *attempt;
    const WordHead *bucket;
    uint32_t slots;
} Match;

static inline void queue_start(Queue *queue, Search *search) {
    queue->search = search;
    queue->sites_end = queue->sites;
    queue->attempts_end = queue->attempts;
}

static inline void play_matches(Search *search, const Match *matches, const Match *end) {
    for (const Match *match = matches; match < end; match++)
        FOR_EACH_BIT (slot, match->slots)
            play_word(search, match->span, match->attempt, match->bucket + slot);
}

static void try_attempts(Queue *queue) {
    Search *search = queue->search;
    Match matches[MAX_ATTEMPTS];
    Match *match = matches;
    const Attempt *attempt = queue->attempts;
    for (const Site *site = queue->sites; site < queue->sites_end; site++) {
        Run run = span_run(&site->span);
        HeadPattern pattern = pattern_of(search->grid, site->span.spans->lane, run);
        AnagramTable words = search->grid->lexicon->anagrams[run_length(run)];
        for (; attempt < site->end; attempt++) {
            const WordHead *bucket = anagram_bucket(&words, attempt->key);
            for (bool more = true; more; bucket += BUCKET_WORDS) {
                COUNT_WORK(buckets, 1);
                uint32_t slots = heads_matching(bucket, &pattern, attempt->key);
                more = bucket_is_full(bucket);
                *match = (Match){&site->span, attempt, bucket, slots};
                match += slots != 0;
                if (__builtin_expect(match == matches + MAX_ATTEMPTS, 0)) {
                    play_matches(search, matches, match);
                    match = matches;
                }
            }
        }
    }
    play_matches(search, matches, match);
    queue_start(queue, search);
}

// Makes room for MAX_KINDS attempts, and returns where they go.
static inline Attempt *open_site(Queue *queue) {
    if (queue->attempts_end >= queue->attempts + MAX_ATTEMPTS - MAX_KINDS)
        try_attempts(queue);
    return queue->attempts_end;
}

static inline void close_site(Queue *queue, const Span *span, Attempt *end) {
    *queue->sites_end = (Site){*span, end};
    queue->sites_end += end > queue->attempts_end;
    queue->attempts_end = end;
}

// Queues each letter that the last blank can be. `first` is that of the other blank, if any.
static inline void queue_last_blank(Queue *queue, const Span *span, int subset, AnagramKey key,
                                    Tile first) {
    const Grid *grid = queue->search->grid;
    const Lexicon *lexicon = grid->lexicon;
    int length = run_length(span_run(span));
    COUNT_WORK(completions, 1);
    CodeSet codes = lexicon_completions(lexicon, key, length - 1);
    Attempt *attempt = open_site(queue);
    FOR_EACH_BIT (letter, letters_with_codes(codes) & grid->letters & ~bits_below(first)) {
        *attempt = (Attempt){key + lexicon->keys[letter], (uint8_t)subset, {first}};
        attempt->blank_letters[first != 0] = (Tile)letter;
        __builtin_prefetch(anagram_bucket(&lexicon->anagrams[length], attempt++->key));
    }
    close_site(queue, span, attempt);
}

static void queue_blanks(Queue *queue, const Span *span, int subset) {
    const Search *search = queue->search;
    const Lexicon *lexicon = search->grid->lexicon;
    SlotSet slots = table_for(search, span)->slots[subset];
    AnagramKey key = span_key(span) + search->hand->keys[slots];
    if (count_bits(slots & search->hand->blanks) == 1) {
        queue_last_blank(queue, span, subset, key, 0);
    } else if (subset_bound(search->hand, span, subset) >= search->floor) {
        FOR_EACH_BIT (letter,
                      letters_beside_blanks(search->grid, key, run_length(span_run(span)), 1))
            queue_last_blank(queue, span, subset, key + lexicon->keys[letter], (Tile)letter);
    }
}

ALWAYS_INLINE void queue_subsets(Queue *queue, const Span *span, SubsetSet subsets) {
    const Hand *hand = queue->search->hand;
    const SubsetTable *table = table_for(queue->search, span);
    AnagramTable words = queue->search->grid->lexicon->anagrams[run_length(span_run(span))];
    AnagramKey board_key = span_key(span);
    SubsetSet with_blanks = subsets & table->meeting[hand->blanks];
    Attempt *attempt = open_site(queue);
    FOR_EACH_BIT (subset, subsets & ~with_blanks) {
        AnagramKey key = board_key + hand->keys[table->slots[subset]];
        __builtin_prefetch(anagram_bucket(&words, key));
        *attempt++ = (Attempt){key, (uint8_t)subset, {0}};
    }
    close_site(queue, span, attempt);
    FOR_EACH_BIT (subset, with_blanks)
        queue_blanks(queue, span, subset);
}
