// What a page can ask of the referee: {"id": ANY, "request": NAME, ...}.
#pragma once

#include "serve/games.h"

// Any request but "think", which needs the engine: see think.h. It may be NULL, or any JSON.
json_t *request_answer(GameStore *store, const json_t *request, GError **error);
