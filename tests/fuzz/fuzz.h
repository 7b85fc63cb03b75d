// What the fuzz targets share. A target defines fuzz(), which aborts when a promise is broken.
// It is linked with libFuzzer by scripts/fuzz, and with replay.c for the ordinary tests.
#pragma once

#include "data/catalog.h"

void fuzz(GBytes *input);

// One for the whole run.
Catalog *fuzz_catalog(void);

// The default board, with English, Catalan or Spanish tiles, as the input's size has it.
const Rules *fuzz_rules(GBytes *input);

// The input as parsers get their text; or NULL if it would not reach them.
char *fuzz_text(GBytes *input);

// A parser either succeeds or says why not.
bool fuzz_accepted(bool succeeded, GError **error);

// Four kinds of tile, so that a table of leaves is quick to make.
const Alphabet *fuzz_small_alphabet(void);

// These read the input as a file of that name. Words that are taken must survive being stored.
void fuzz_words(const char *name, GBytes *input);
void fuzz_leaves(const char *name, GBytes *input);
