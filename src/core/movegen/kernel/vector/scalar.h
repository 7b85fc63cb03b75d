// The operations on 64-bit words, one word at a time. Vectors that hold only two gain nothing here.
#pragma once

#include "movegen/hand.h"

// The slots whose heads fit the pattern and have the key's spare bits.
static inline uint32_t heads_matching(const WordHead *bucket, const HeadPattern *pattern,
                                      AnagramKey key) {
    WordHead wanted = pattern->letters | (key & ~HEAD_LETTERS);
    uint32_t matching = 0;
    for (int slot = 0; slot < BUCKET_WORDS; slot++)
        matching |= (uint32_t)((bucket[slot] & pattern->mask) == wanted) << slot;
    FOR_EACH_BIT (slot, matching) {
        bool fits = true;
        for (int hook = 0; hook < PATTERN_HOOKS; hook++)
            fits &= has_bit(pattern->allowed[hook],
                            bucket[slot] >> pattern->shifts[hook] & (MAX_KINDS - 1));
        matching ^= (uint32_t)!fits << slot;
    }
    return matching;
}

// Which of eight blocks of a filter may hold the key beside it.
static inline uint32_t blocks_holding(const uint64_t *blocks, const AnagramKey *keys) {
    uint32_t holding = 0;
    for (int i = 0; i < 8; i++)
        holding |= (uint32_t)block_may_hold(blocks[i], keys[i]) << i;
    return holding;
}

// The letters of the arcs that lead from the node to the end of a word.
static inline LetterSet arcs_ending_words(Graph graph, Node node) {
    const Node *child = node_children(graph, node);
    LetterSet ending = 0;
    FOR_EACH_BIT (letter, node_arcs(graph, node))
        ending |= (LetterSet)node_ends_word(*child++) << letter;
    return ending;
}
