// Preparing a hand: the points, bonus and anagram key of every subset of the rack.
#pragma once

#include "movegen/kernel/vector.h"
#include "movegen/scratch.h"

// Below any bound, and far enough from the limit that adding to it is safe.
enum { HOPELESS = INT16_MIN / 2 };

static inline int points_rounded_up(Equity equity) {
    enum { EQUITY_BITS = 7 };
    _Static_assert(EQUITY_PER_POINT == 1 << EQUITY_BITS, "a shift must divide");
    return (equity + EQUITY_PER_POINT - 1) >> EQUITY_BITS;
}

static inline int subset_vectors(int size) {
    return (const int[RACK_SIZE + 1]){0, 1, 2, 3, 3, 2, 1, 1}[size];
}

static inline void index_slots(const Lexicon *lexicon, Hand *hand) {
    const Rack *rack = &hand->rack;
    memset(hand->slot_letters, 0, sizeof hand->slot_letters);
    hand->blanks = 0;
    hand->letters = 0;
    hand->keys[0] = 0;
    for (int slot = 0; slot < rack->count; slot++) {
        Tile tile = rack->tiles[slot];
        hand->blanks |= (SlotSet)(tile == BLANK) << slot;
        hand->letters |= hand->slot_letters[slot] =
            hint_of(tile == BLANK ? ALL_LETTERS : bit(tile));
        for (SlotSet lower = 0; lower < bit(slot); lower++)
            hand->keys[bit(slot) + lower] = hand->keys[lower] + lexicon->keys[tile];
    }
}

// Of equal tiles, a subset must take the lowest slots.
static inline SubsetSet distinct_subsets(const SubsetTable *table, const Rack *rack) {
    SubsetSet distinct =
        bits_below(table->count) & ~table->meeting[(SLOT_SETS - 1) & ~rack_slots(rack)];
    for (int slot = 1; slot < RACK_SIZE; slot++) {
        SubsetSet skipping = table->meeting[bit(slot)] & ~table->meeting[bit(slot - 1)];
        distinct &= rack->tiles[slot] == rack->tiles[slot - 1] ? ~skipping : ~(SubsetSet)0;
    }
    return distinct;
}

// Those of the subsets that may spell a word of `length` with the board letters in `key`.
static inline SubsetSet subsets_spelling(const Lexicon *lexicon, const SubsetTable *table,
                                         const Hand *hand, SubsetSet subsets, AnagramKey key,
                                         int length) {
    SubsetSet spelling = 0;
    FOR_EACH_BIT (subset, subsets) {
        SlotSet slots = table->slots[subset];
        spelling |= (SubsetSet)lexicon_may_spell(lexicon, key + hand->keys[slots], length,
                                                 count_bits(slots & hand->blanks))
                    << subset;
    }
    return spelling;
}

ALWAYS_INLINE void prepare_size(const SubsetTable *table, const Lexicon *lexicon,
                                const int16_t *slot_points, int size, Hand *hand) {
    SubsetsOfSize *subsets = &hand->sizes[size - 1];
    subsets->distinct = distinct_subsets(table, &hand->rack);
    subsets->words = subsets_spelling(lexicon, table, hand, subsets->distinct, 0, size);
    FOR_EACH_BIT (subset, subsets->distinct)
        subsets->bonus[subset / VECTOR_WIDTH][subset % VECTOR_WIDTH] =
            (int16_t)points_rounded_up(hand->bonus[table->slots[subset]]);

    Vector best = vector_of(HOPELESS);
    Vector best_word = best;
    for (int part = 0; part < subset_vectors(size); part++) {
        Vector points[RACK_SIZE];
        UNROLLED
        for (int i = 0; i < size; i++)
            points[i] = vector_look_up(slot_points, vector_load(table->members[part][i]));
        vectors_sort(points, size);
        Vector worth = vector_load(subsets->bonus[part]);
        UNROLLED
        for (int i = 0; i < size; i++) {
            vector_store(subsets->points[part][i], points[i]);
            worth = vector_add(worth, vector_add(points[i], vector_of(-hand->dearest[i])));
        }
        int shift = part * VECTOR_WIDTH;
        best = vector_max(best, vector_choose((uint32_t)(subsets->distinct >> shift), worth, best));
        best_word = vector_max(
            best_word, vector_choose((uint32_t)(subsets->words >> shift), worth, best_word));
    }
    subsets->best_bonus = (int16_t)vector_highest(best);
    subsets->best_word_bonus = (int16_t)vector_highest(best_word);
}

static inline void sort_dearest(const int16_t *slot_points, Hand *hand) {
    Vector points[RACK_SIZE];
    for (int slot = 0; slot < RACK_SIZE; slot++)
        points[slot] = vector_of(slot_points[slot]);
    vectors_sort(points, RACK_SIZE);
    for (int slot = 0; slot < RACK_SIZE; slot++)
        hand->dearest[slot] = (int16_t)vector_highest(points[slot]);
}

// Only the subsets that reach the best bonus, rounded, are worth a closer look.
static inline Move best_exchange_or_pass(const Generator *generator, const Hand *hand) {
    Equity most = hand->bonus[0];
    for (SlotSet slots = 1; hand->exchange_limit && slots <= rack_slots(&hand->rack); slots++)
        most = max_int(most, count_bits(slots) <= hand->exchange_limit ? hand->bonus[slots] : most);
    Move best = hand_exchange(hand, 0);
    for (int size = 1; size <= hand->exchange_limit; size++) {
        const SubsetsOfSize *subsets = &hand->sizes[size - 1];
        SubsetSet close = 0;
        for (int part = 0; part < subset_vectors(size); part++)
            close |= (SubsetSet)vector_reaching(vector_load(subsets->bonus[part]),
                                                points_rounded_up(most))
                     << (part * VECTOR_WIDTH);
        FOR_EACH_BIT (subset, close & subsets->distinct) {
            Move exchange = hand_exchange(hand, generator->tables[size - 1].slots[subset]);
            if (move_compare(&exchange, &best) < 0)
                best = exchange;
        }
    }
    return best;
}

static void prepare_hand(const Generator *generator, const Grid *grid, Hand *hand) {
    int16_t slot_points[RACK_SIZE + 1] = {0};
    for (int slot = 0; slot < hand->rack.count; slot++)
        slot_points[slot] = grid->rules.alphabet->points[hand->rack.tiles[slot]];
    index_slots(grid->lexicon, hand);
    sort_dearest(slot_points, hand);
    UNROLLED
    for (int size = 1; size <= RACK_SIZE; size++)
        prepare_size(&generator->tables[size - 1], grid->lexicon, slot_points, size, hand);
    hand->best_other = best_exchange_or_pass(generator, hand);
}
