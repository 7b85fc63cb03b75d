// Lexis: the best single words that some tiles make on one row of premium squares.
#pragma once

#include "lexicon/lexicon.h"

enum { LEXIS_USUAL_SQUARES = 7, LEXIS_MAX_SQUARES = 15, LEXIS_MAX_TILES = 200 };

typedef struct {
    Tile tiles[LEXIS_MAX_TILES]; // in the order shown
    int tile_count;
    uint8_t letter_premiums[LEXIS_MAX_SQUARES];
    uint8_t word_premiums[LEXIS_MAX_SQUARES];
    int square_count;
    bool speed_bonus; // a point for each letter
} LexisRound;

// A word starts on the first square. Its blanks lie where they cost least, then furthest right.
typedef struct {
    int64_t score; // fifteen triple words overflow an int
    Tile tiles[LEXIS_MAX_SQUARES];
    uint8_t length;
} LexisWord;

// Writes at most `top` words, by score and then in the alphabet's order. Returns how many.
int lexis_solve(const Lexicon *lexicon, const Alphabet *alphabet, const LexisRound *round,
                LexisWord *best, int top);

// For each letter of the word, the index of the leftmost tile not yet used that shows it.
void lexis_click_order(const LexisRound *round, const LexisWord *word,
                       int order[LEXIS_MAX_SQUARES]);
