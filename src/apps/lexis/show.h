// Rounds, answers and the tally, as a person or a script is shown them.
#pragma once

#include "lexis/ask.h"

// A picture on a terminal, a line for each word elsewhere, or JSON.
void lexis_show_answer(GString *out, const Lexis *lexis, const LexisRound *round,
                       const GArray *found);

// The tiles over the empty squares.
void lexis_show_round(GString *out, const Lexis *lexis, const LexisRound *round);

// The sequence that sets the terminal's title to the best word's order. NULL, or no word, clears
// it.
void lexis_show_title(GString *out, const GArray *found);

void lexis_show_tally(GString *out, const Lexis *lexis, int rounds, int64_t total);
