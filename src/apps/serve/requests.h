// What a page can ask of the referee: {"id": ANY, "request": NAME, ...}.
#pragma once

#include "serve/games.h"

// Any request but "think", which needs the engine: see question.h. It may be NULL, or any JSON.
json_t *request_answer(Tables *tables, const json_t *request, GError **error);
