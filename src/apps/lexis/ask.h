// The front end's settings, and its half of the protocol's `lexis` command.
#pragma once

#include "client/client.h"
#include "lexis/own_engine.h"
#include "lexis/solver.h"
#include "render/screen.h"

enum { LEXIS_ROUNDS = 10, LEXIS_TARGET = 415, LEXIS_SECONDS = 10 };

typedef struct {
    OwnEngine *own; // NULL if another program is asked
    Client *client; // that program
    const Alphabet *alphabet;
    Screen screen;
    int top; // words to show
    int target;
    int seconds; // for a word in practice; 0 for no limit
    bool speed_bonus;
    bool json;
    bool title;
} Lexis;

typedef struct {
    Word word;
    int64_t score;
    int order[LEXIS_MAX_SQUARES]; // for each letter, the index of its tile
} LexisAnswer;

// An array of at most `top` LexisAnswer, best first; empty if the tiles make no word.
GArray *lexis_ask(Lexis *lexis, const LexisRound *round, int top, GError **error);

// The best score of each round. They are sent together, so that the engine never waits.
bool lexis_ask_scores(Lexis *lexis, const LexisRound *rounds, int count, int64_t *scores,
                      GError **error);
