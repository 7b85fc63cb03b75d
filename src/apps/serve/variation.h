// Changing a line. Each function gives the text of the new line, and uses up the old one, which is
// then good only for freeing.
#pragma once

#include "serve/line.h"

enum { MAX_NOTE_BYTES = 10000 };

// These three drop all that follows the position.
char *variation_cut(Line *line, int index, GError **error);
char *variation_with_move(Line *line, int index, const char *move, GError **error);
char *variation_with_rack(Line *line, int index, const char *tiles, GError **error);

// Replaces the note on the turn that is taken from the position.
char *variation_with_note(Line *line, int index, const char *note, GError **error);

// The whole line as GCG. Notes that only the `original` has go into its header.
char *variation_as_gcg(Line *line, const Line *original, GError **error);
