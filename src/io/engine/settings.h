// The options in force, and the data that they choose.
//
// The options that choose data make sense only together: a lexicon needs its tiles, and both need
// their folder. So that they can come in any order, they wait until settings_settle() tries them.
#pragma once

#include "engine/options.h"

typedef struct {
    Options options;
    Catalog *catalog;
    GPtrArray *waiting; // each a name and a value
} Settings;

// Copies the options, and borrows the catalog.
void settings_init(Settings *settings, const Options *options, Catalog *catalog);
void settings_clear(Settings *settings);

bool settings_set(Settings *settings, const char *name, const char *value, GError **error);

// Puts the waiting options in force, and appends an error line for each that is refused.
void settings_settle(Settings *settings, GString *out);

// A lexicon, tiles or a board named in `overrides` wins over the options.
bool settings_load(Settings *settings, const Choices *overrides, Setup *setup, GError **error);
