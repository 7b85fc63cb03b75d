// Tiles, moves and words in the protocol's notation, as new texts for the caller to free.
#pragma once

#include <glib.h>

#include "lexicon/lexicon.h"
#include "rules/view.h"

char *spell_tiles(const Alphabet *alphabet, const Tile *tiles, int count);

// The view is from just before the move or just after it.
char *spell_move(const View *view, const Move *move);

// Moves that follow one another from the view, a text each.
GStrv spell_moves(const View *view, const Move *moves, int count);

// The words of a move that the lexicon lacks; none if that is NULL. The view is from before the
// move. Blanks are in lower case, unless `in_capitals`.
GStrv spell_phonies(const Lexicon *lexicon, const View *view, const Move *move, bool in_capitals);
