// A game's moves in the protocol's notation.
#pragma once

#include "game/game.h"

// The `position` line for the mover: every turn so far, the other player's exchanges as counts,
// and the mover's rack.
void game_write_position(GString *out, const Game *game);

// The move of one entry, spelled as it was when it was made.
void game_write_move(GString *out, const Game *game, int index);
