// Making the tables that stand beside the word graph: filters, completions and anagrams.
#pragma once

#include "lexicon/lexicon.h"

// Returns a whole block for lexicon_attach(), and its size. Release it with free().
void *lexicon_around_graph(Graph graph, uint32_t graph_size, Node dawg, Node gaddag, size_t *size);
