// Builds the smallest graph that holds both the DAWG and the GADDAG of a word list.
#pragma once

#include "lexicon/compile.h"

typedef struct {
    uint32_t *nodes; // release with free()
    uint32_t size;
    Node dawg;
    Node gaddag;
} MinimalGraph;

MinimalGraph minimise_words(const WordList *words);
