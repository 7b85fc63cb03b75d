// The word graphs of other programs, once their bits are unpacked. A node's children are a run of
// nodes that ends with one marked `last`; each path that ends on `accepts` is an entry.
#pragma once

#include <stdint.h>

#include "util/error.h"

enum { LONGEST_ENTRY = 64 };

typedef struct {
    uint32_t children; // the index of the first; 0 for none
    uint8_t symbol;
    bool accepts;
    bool last;
} PackedNode;

// The entries start at the children of node 0.
typedef struct {
    PackedNode *nodes;
    uint32_t size;
} PackedGraph;

void packed_graph_clear(PackedGraph *graph);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PackedGraph, packed_graph_clear)

// Refuses a graph that is cut short or cyclic, or has more entries than `most`. A small file can
// hold an astronomical number, so they are counted without being visited.
bool packed_graph_check(const PackedGraph *graph, uint32_t most, uint32_t *entries, GError **error);

typedef void EntryVisitor(void *context, const uint8_t *symbols, int length);

// Depth first, an entry before its extensions. The graph must have passed its check.
void packed_graph_each(const PackedGraph *graph, EntryVisitor *visit, void *context);
