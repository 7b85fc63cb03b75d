// The answers that need no search: to `judge`, `validate` and `show`.
#pragma once

#include "lexicon/lexicon.h"
#include "notation/moves.h"

// turn_parse_legal(), and then the spelling if the challenge rule makes a phony illegal.
bool turn_parse_allowed(const View *view, const Lexicon *lexicon, const char *text, Turn *turn,
                        GError **error);

// Each appends one whole line. `words` ends with NULL.
void write_judgement(GString *out, const Alphabet *alphabet, const Lexicon *lexicon,
                     char *const *words);
void write_validity(GString *out, const View *view, const Lexicon *lexicon, const char *move);

// The board, the unseen tiles and the CGP, as `info string` lines.
void write_diagram(GString *out, const View *view, const Lexicon *lexicon);
