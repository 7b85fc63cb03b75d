// What stands beside the board: the scores, the unseen tiles and the last moves.
#pragma once

#include "play/display.h"

// Moves fill whatever lines the rest leaves, but the last two are always shown.
void panel_write(GString *out, const Picture *picture, int width, int lines);

// An entry's move as people write it, with the other player's exchange as a count. Free the result
// with g_free().
char *panel_move_text(const Game *game, int index, int viewer);
