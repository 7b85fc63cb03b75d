// A game written down for its page, as JSON and as GCG. It may be unfinished, and may know little
// of a rack.
#pragma once

#include "serve/games.h"

// While a person's game lasts, nothing in this tells them more of the other rack than a person
// across a real board would know.
json_t *scoresheet_describe(const HostedGame *hosted);

// Answers a request with the GCG of its "turns", which lead from an empty board to its position.
json_t *scoresheet_of_turns(const Setup *setup, const json_t *request, GError **error);
