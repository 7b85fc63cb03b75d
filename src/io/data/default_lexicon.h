// The word list that the user has chosen for the commands that a person runs: analyze, play, serve
// and words. The engine, match, lexis and bench never ask, so that scripts repeat.
#pragma once

#include "data/catalog.h"

// Its name, which lasts as long as the program; DEFAULT_LEXICON if none has been chosen. NULL if
// the choice cannot be read or its list is gone, so ask only when no other list is named.
const char *default_lexicon(Catalog *catalog, GError **error);

// Refuses a name that a later run would not find, or whose list does not load.
bool default_lexicon_choose(const char *name, GError **error);
