// Where the opponent scores after a move: its best reply with each of many racks.
#pragma once

#include "data/catalog.h"
#include "render/json.h"

enum { HEAT_RACKS = 500 };

// For a request's position and "move": the mean "score" of the reply, the share that are "bingos",
// and for each square the "share" of replies that put a tile there and their mean "score".
json_t *heat_after_move(const Setup *setup, const json_t *request, GError **error);
