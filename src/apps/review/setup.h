// Which data a record is judged by.
#pragma once

#include "data/catalog.h"
#include "gcg/record.h"

// The word list is the first of: the one chosen, the record's own, the nearest edition of that, the
// user's default, and ours. One that does not suit the tiles is passed over, so the setup may end
// with no knowledge. Adds a text to `warnings` if it is not the list that the record names.
bool setup_for_record(const GcgRecord *header, Catalog *catalog, const Choices *chosen,
                      Setup *setup, GPtrArray *warnings, GError **error);
