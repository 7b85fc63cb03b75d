// CGP's `lm` opcode, which names a move that has already been made.
#pragma once

#include "format/notation.h"

// Sets the view's last turn. The text of a play does not say which of its letters were played
// through, so as many are taken as placed as leave the earlier board in one piece; if that is more
// than a rack holds, the last turn stays unknown.
bool last_move_read(const char *text, View *view, GError **error);
