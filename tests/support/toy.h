// A game small enough for the naive oracles: a 5 by 5 board, a few letters and a few words.
#pragma once

#include "support.h"

typedef struct {
    Alphabet alphabet;
    Layout layout;
    Rules rules;
    Leaves leaves;
    WinTable wins;
    uint16_t chances[WIN_TABLE_WIDTH]; // one row, however many tiles are unseen
    Knowledge knowledge;
} Toy;

// The set has `tiles` in it, one of them a blank. The toy must not be moved.
void toy_init(Toy *toy, uint64_t seed, int tiles, int words);

// Plays random legal plays, or passes, until no more than `tiles` are off the board.
// False if the game ends first.
bool toy_play_down_to(const Toy *toy, OpenGame *game, int tiles);
