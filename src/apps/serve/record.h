// Game records for the page to save, which may be unfinished and may know little of a rack.
#pragma once

#include "data/catalog.h"
#include "game/game.h"
#include "render/json.h"

// Makes an entry say nothing of the tiles that were drawn after it.
void entry_forget_draw(GameTurn *entry);

// The GCG, as a JSON string.
json_t *record_text(const Game *game, const char *const names[2]);

// Answers a request with the GCG of its "turns", which lead from an empty board to its position.
json_t *record_of_turns(const Setup *setup, const json_t *request, GError **error);
