// The front end's half of the `lexis` command.
#pragma once

#include "lexis/lexis.h"

typedef struct {
    Word word;
    int64_t score;
    int order[LEXIS_MAX_SQUARES]; // for each letter, the index of its tile
} Found;

// An array of at most `top` Found, best first; empty if the tiles make no word.
GArray *lexis_ask(Lexis *lexis, const LexisRound *round, int top, GError **error);

// The best score of each round. They are sent together, so that the engine never waits.
bool lexis_ask_scores(Lexis *lexis, const LexisRound *rounds, int count, int64_t *scores,
                      GError **error);
