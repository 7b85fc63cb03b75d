// Choosing the tiles, board and word list to review a record with.
#pragma once

#include "data/catalog.h"
#include "gcg/record.h"

// A word list that the record names but the user lacks is no error. The default one stands in if
// it suits the tiles, and otherwise the setup has no knowledge. Either adds a text to `warnings`.
bool review_choose_setup(const GcgRecord *header, Catalog *catalog, const Choices *chosen,
                         Setup *setup, GPtrArray *warnings, GError **error);
