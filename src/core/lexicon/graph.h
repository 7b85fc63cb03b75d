// Walking the word graph: one minimised automaton that holds a DAWG and a GADDAG.
//
// The DAWG spells each word forwards. The GADDAG spells it from each of its letters back to its
// start, then TURN, then the rest forwards; with no rest there is no TURN. DOG is D^OG, OD^G, GOD.
//
// In the array a node is the 64-bit set of its arcs' letters, followed by one Node per arc in
// letter order. So the letters worth trying are one AND, and finding a child is one popcount.
#pragma once

#include <string.h>

#include "rules/alphabet.h"

// Twice the node's index in the array, plus one if the path that led here is a word. Index 0 has
// no arcs, so a walk that has failed can go on without a test.
typedef uint32_t Node;

typedef const uint32_t *Graph;

enum { NO_NODE = 0, TURN = 0, NODE_HEADER = 2 };

// Children may be read this many at a time, so as many zeros follow the last node.
enum { GRAPH_PADDING = 8 };

static inline bool node_ends_word(Node node) {
    return node & 1;
}

// Bit TURN may be among them.
static inline LetterSet node_arcs(Graph graph, Node node) {
    LetterSet arcs;
    memcpy(&arcs, graph + (node >> 1), sizeof arcs);
    return arcs;
}

// In the order of node_arcs().
static inline const Node *node_children(Graph graph, Node node) {
    return graph + (node >> 1) + NODE_HEADER;
}

// `arcs` is node_arcs() of the node, and holds the letter.
static inline Node node_follow(Graph graph, Node node, LetterSet arcs, int letter) {
    return graph[(node >> 1) + NODE_HEADER + (uint32_t)count_bits(arcs & bits_below(letter))];
}

static inline Node node_child(Graph graph, Node node, int letter) {
    LetterSet arcs = node_arcs(graph, node);
    return has_bit(arcs, letter) ? node_follow(graph, node, arcs, letter) : NO_NODE;
}

static inline Node node_walk(Graph graph, Node node, const Tile *tiles, int count) {
    for (int i = 0; i < count; i++)
        node = node_child(graph, node, tile_letter(tiles[i]));
    return node;
}

// Reads the same tiles as node_walk(), last first.
static inline Node node_walk_back(Graph graph, Node node, const Tile *tiles, int count) {
    for (int i = count - 1; i >= 0; i--)
        node = node_child(graph, node, tile_letter(tiles[i]));
    return node;
}
