// CGP's `lm` opcode, which names a move that has already been made.
#pragma once

#include "notation/moves.h"

// Sets the view's last turn. Unless the text marks the letters that were played through, as many
// are taken as placed as a rack holds and as leave the earlier board in one piece.
bool last_move_read(const char *text, View *view, GError **error);

// The view's last turn, a play that stayed, with the tiles played through in parentheses.
void last_move_write_marked(GString *out, const View *view);
