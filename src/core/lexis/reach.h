// How far each node of the DAWG can lead with the tiles of one round, if no tile ever ran out.
//
// A round with many tiles can spell nearly every word, and the DAWG has far fewer nodes than the
// words have prefixes. So one pass over the nodes pays for itself by cutting the walk short.
#pragma once

#include "lexicon/lexicon.h"

// Each is the most of any way to finish a word, and they need not be of the same way.
typedef struct {
    int16_t points;  // without premiums
    int16_t dearest; // the points of one letter
    uint8_t length;
} Reach;

// Letters outside `in_hand` are spelled with blanks, if there are any. Release it with free().
Reach *reach_table_new(const Lexicon *lexicon, const Alphabet *alphabet, LetterSet in_hand,
                       bool has_blanks);

// A node takes at least NODE_HEADER places in the graph.
static inline size_t reach_index(Node node) {
    return (node >> 1) / NODE_HEADER;
}
