// The items of a catalog one by one, for defaults.c to choose among. Each is loaded once for the
// rules given, and lasts as long as the catalog.
#pragma once

#include "data/catalog.h"

const Layout *item_board(Catalog *catalog, const char *name, GError **error);
const Lexicon *item_lexicon(Catalog *catalog, const char *name, const Rules *rules, GError **error);
const Leaves *item_rough_leaves(Catalog *catalog, const char *lexicon, const Rules *rules,
                                GError **error);
const Network *item_network(Catalog *catalog, const char *path, const Rules *rules, GError **error);

// A NULL path gives what is UNTRAINED.
const Leaves *item_leaves(Catalog *catalog, const char *path, const Rules *rules, GError **error);
const WinTable *item_wins(Catalog *catalog, const char *path, const Rules *rules, GError **error);

// A setup is remembered until a name could come to mean another file. NULL if it is not.
const Setup *catalog_recall_setup(const Catalog *catalog, const char *key);
void catalog_remember_setup(Catalog *catalog, const char *key, const Setup *setup);
