// Preparing a hand: the points, bonus, anagram key and completions of every subset of the rack.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

static inline int points_rounded_up(Equity equity) {
    enum { EQUITY_BITS = 7 };
    _Static_assert(EQUITY_PER_POINT == 1 << EQUITY_BITS, "a shift must divide");
    return (equity + EQUITY_PER_POINT - 1) >> EQUITY_BITS;
}

// Slots past the rack's count pass for blanks here, but are in no distinct subset.
static inline void index_slots(Hand *hand) {
    const Rack *rack = &hand->rack;
    rack_index_init(&hand->index, rack);
    hand->blanks = hand->index.slots_of[BLANK];
    hand->letters = hint_of(hand->blanks ? ALL_LETTERS : hand->index.letters[rack_slots(rack)]);
    hand->slot_letters[RACK_SIZE] = 0;
    UNROLLED
    for (int slot = 0; slot < RACK_SIZE; slot++) {
        Tile tile = rack->tiles[slot];
        hand->slot_letters[slot] = hint_of(tile == BLANK ? ALL_LETTERS : bit(tile));
    }
}

// The completions of the larger subsets are seldom in cache, so they are sent for now.
static inline void key_subsets(const Generator *generator, const Lexicon *lexicon, Hand *hand) {
    enum { SMALLEST_SENT_FOR = 4 };
    AnagramKey keys[SLOT_SETS];
    keys[0] = 0;
    UNROLLED
    for (int slot = 0; slot < RACK_SIZE; slot++)
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            keys[bit(slot) + lower] = keys[lower] + lexicon->keys[hand->rack.tiles[slot]];
    UNROLLED
    for (int size = RACK_SIZE; size > 0; size--) {
        CompletionTable completions = lexicon->completions[size];
        for (int subset = 0; subset < subsets_of_size(size); subset++) {
            AnagramKey key = keys[generator->tables[size - 1].slots[subset]];
            hand->sizes[size - 1].keys[subset] = key;
            if (size >= SMALLEST_SENT_FOR)
                __builtin_prefetch(completion_entry(&completions, key));
        }
    }
}

// Of equal tiles, a subset must take the lowest slots.
static inline SubsetSet distinct_subsets(const SubsetTable *table, const Rack *rack) {
    SubsetSet distinct =
        bits_below(table->count) & ~table->meeting[(SLOT_SETS - 1) & ~rack_slots(rack)];
    for (int slot = 1; slot < RACK_SIZE; slot++) {
        SubsetSet skipping = table->meeting[bit(slot)] & ~table->meeting[bit(slot - 1)];
        distinct &= ~(skipping & -(SubsetSet)(rack->tiles[slot] == rack->tiles[slot - 1]));
    }
    return distinct;
}

// The letters that may spell a word of this length with those in `key` and some blanks.
static inline LetterSet letters_beside_blanks(const Grid *grid, AnagramKey key, int length,
                                              int blanks) {
    const Lexicon *lexicon = grid->lexicon;
    LetterSet letters = 0;
    COUNT_WORK(probes, count_bits(grid->letters));
    FOR_EACH_BIT (letter, grid->letters)
        letters |=
            (LetterSet)lexicon_may_spell(lexicon, key + lexicon->keys[letter], length, blanks)
            << letter;
    return letters;
}

// With a blank nearly any letter completes a subset, unless it is the whole of a full rack.
static inline CodeSet completions_with_blanks(const Grid *grid, AnagramKey key, int size,
                                              int blanks) {
    COUNT_WORK(probes, 1);
    LetterSet letters =
        size < RACK_SIZE ? ALL_LETTERS : letters_beside_blanks(grid, key, size + 1, blanks);
    return codes_of_letters(letters) | lexicon_may_spell(grid->lexicon, key, size, blanks)
                                           << NO_LETTER;
}

// Nothing is known of several letters, so they may complete anything.
static inline void note_completions(SubsetsOfSize *subsets, int subset, CodeSet codes) {
    subsets->completions[0][subset] = (int16_t)codes;
    subsets->completions[1][subset] = (int16_t)((codes | bit(SEVERAL_LETTERS)) >> VECTOR_WIDTH);
}

ALWAYS_INLINE void complete_subsets(const SubsetTable *table, const Grid *grid, int size,
                                    Hand *hand) {
    SubsetsOfSize *subsets = &hand->sizes[size - 1];
    CompletionTable completions = grid->lexicon->completions[size];
    SubsetSet with_blanks = subsets->distinct & table->meeting[hand->blanks];
    FOR_EACH_BIT (subset, subsets->distinct & ~with_blanks) {
        AnagramKey key = subsets->keys[subset];
        COUNT_WORK(completions, 1);
        note_completions(subsets, subset,
                         completions_in(*completion_entry(&completions, key), key));
    }
    FOR_EACH_BIT (subset, with_blanks) {
        SlotSet slots = table->slots[subset];
        note_completions(subsets, subset,
                         completions_with_blanks(grid, subsets->keys[subset], size,
                                                 count_bits(slots & hand->blanks)));
    }
}

ALWAYS_INLINE void value_subsets(const SubsetTable *table, const Bytes slot_points, int size,
                                 Hand *hand) {
    SubsetsOfSize *subsets = &hand->sizes[size - 1];
    subsets->distinct = distinct_subsets(table, &hand->rack);
    UNROLLED
    for (int subset = 0; subset < subsets_of_size(size); subset++)
        subsets->bonus[subset] = (int16_t)points_rounded_up(hand->bonus[table->slots[subset]]);
    Vector most_dearest = vector_of(0);
    Vector most_others = vector_of(0);
    UNROLLED
    for (int first = 0; first < subsets_of_size(size); first += VECTOR_WIDTH) {
        Vector dearest = vector_of(0);
        Vector total = vector_of(0);
        UNROLLED
        for (int i = 0; i < size; i++) {
            Vector points = vector_look_up(slot_points, vector_load(table->members[i] + first));
            dearest = vector_max(dearest, points);
            total = vector_add(total, points);
        }
        vector_store(subsets->dearest + first, dearest);
        vector_store(subsets->others + first, vector_subtract(total, dearest));
        most_dearest = vector_max(most_dearest, dearest);
        most_others = vector_max(most_others, vector_subtract(total, dearest));
    }
    vector_store(subsets->most_dearest, vector_of(vector_highest(most_dearest)));
    vector_store(subsets->most_others, vector_of(vector_highest(most_others)));
}

// Each point that a subset lacks of the most costs it at least one.
ALWAYS_INLINE void find_best_bonuses(int size, SubsetsOfSize *subsets) {
    int16_t bonuses[SUBSET_PLACES];
    Vector most = vector_add(vector_load(subsets->most_dearest), vector_load(subsets->most_others));
    Vector highest = vector_of(HOPELESS);
    UNROLLED
    for (int first = 0; first < subsets_of_size(size); first += VECTOR_WIDTH) {
        Vector points =
            vector_add(vector_load(subsets->dearest + first), vector_load(subsets->others + first));
        Vector bonus =
            vector_add(vector_load(subsets->bonus + first), vector_subtract(points, most));
        vector_store(bonuses + first, bonus);
        highest = vector_raise((uint32_t)(subsets->distinct >> first), bonus, highest);
    }
    int best = vector_highest(highest);
    vector_store(subsets->best_bonus, vector_of(best));

    Vector low = vector_of(HOPELESS);
    Vector high = low;
    FOR_EACH_BIT (subset, subsets->distinct) {
        Vector bonus = vector_of(bonuses[subset]);
        low = vector_raise((uint16_t)subsets->completions[0][subset], bonus, low);
        high = vector_raise((uint16_t)subsets->completions[1][subset], bonus, high);
    }
    int16_t by_code[CODES];
    vector_store(by_code, low);
    vector_store(by_code + VECTOR_WIDTH, high);
    for (int code = 0; code < CODES; code++)
        subsets->shortfalls[code] =
            (uint8_t)min_int((int16_t)(best - by_code[code]), MOST_SHORTFALL);
    subsets->shortfalls[SEVERAL_LETTERS] = MOST_SHORTFALL;
}

// Only the subsets that reach the best bonus, rounded, are worth a closer look.
static inline Move best_exchange_or_pass(const Generator *generator, const Hand *hand) {
    Vector highest = vector_of(HOPELESS);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++) {
        const SubsetsOfSize *subsets = &hand->sizes[size - 1];
        SubsetSet allowed = size <= hand->exchange_limit ? subsets->distinct : 0;
        for (int first = 0; first < subsets_of_size(size); first += VECTOR_WIDTH)
            highest = vector_raise((uint32_t)(allowed >> first),
                                   vector_load(subsets->bonus + first), highest);
    }
    int most = vector_highest(highest);
    Move best = hand_exchange(hand, 0);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++) {
        const SubsetsOfSize *subsets = &hand->sizes[size - 1];
        SubsetSet close = 0;
        for (int first = 0; first < subsets_of_size(size); first += VECTOR_WIDTH)
            close |= (SubsetSet)vector_reaching(vector_load(subsets->bonus + first), most) << first;
        FOR_EACH_BIT (subset, size <= hand->exchange_limit ? close & subsets->distinct : 0) {
            Move exchange = hand_exchange(hand, generator->tables[size - 1].slots[subset]);
            if (move_compare(&exchange, &best) < 0)
                best = exchange;
        }
    }
    return best;
}

static void prepare_hand(const Generator *generator, const Grid *grid, Hand *hand) {
    Bytes slot_points = {0};
    for (int slot = 0; slot < hand->rack.count; slot++)
        slot_points[slot + 1] = (uint8_t)grid->rules.alphabet->points[hand->rack.tiles[slot]];
    key_subsets(generator, grid->lexicon, hand);
    index_slots(hand);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++)
        value_subsets(&generator->tables[size - 1], slot_points, size, hand);
    hand->best_other = best_exchange_or_pass(generator, hand);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++)
        complete_subsets(&generator->tables[size - 1], grid, size, hand);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++)
        find_best_bonuses(size, &hand->sizes[size - 1]);
}
