// The score sheet: a game as its page is shown it. While a person's game lasts, nothing here tells
// them more of the other rack than a person across a real board would know.
#pragma once

#include "serve/games.h"

json_t *sheet_describe(const Seating *seating);
