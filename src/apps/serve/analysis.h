// The requests about a position that the page brings itself. They keep no state.
#pragma once

#include "data/catalog.h"
#include "render/json.h"
#include "rules/view.h"

// Reads a request's "cgp", whose mover sits in seat "mover".
bool analysis_read_view(const Setup *setup, const json_t *request, View *view, GError **error);

// Plays "moves" from the position, and gives a frame for it and for each of them.
json_t *analysis_line(const Setup *setup, const json_t *request, GError **error);

// Says what play the tiles "placed" make, what it scores, and which of its words are phonies.
json_t *analysis_try(const Setup *setup, const json_t *request, GError **error);
