// The rules of a single play: where it may go, the words it makes and what it scores.
// These are the plain definitions, which the referee uses and the generator must agree with.
#pragma once

#include "rules/board.h"
#include "rules/rules.h"

typedef struct {
    Tile tiles[MAX_SIZE];
    int length;
} Word;

enum { MAX_WORDS_PER_PLAY = RACK_SIZE + 1 };

// Why a move is against the rules. Spelling is the lexicon's business.
typedef enum {
    FAULT_NONE,
    FAULT_GAME_OVER,
    FAULT_BLOCKED_SQUARE,
    FAULT_MISSES_START,
    FAULT_NOT_CONNECTED,
    FAULT_ONE_LETTER,
    FAULT_NOT_ON_RACK,
    FAULT_TILES_ELSEWHERE,
    FAULT_BAG_TOO_LOW,
} Fault;

const char *fault_describe(Fault fault);

// In all of these the play is not on the board yet, and its squares are empty and leave no gap.
Fault play_check(const Rules *rules, const Board *board, const Move *play);
int play_score(const Rules *rules, const Board *board, const Move *play);

// The main word, then the cross-words in order. Returns how many.
int play_words(const Board *board, const Move *play, Word words[MAX_WORDS_PER_PLAY]);

// Moves a one-tile play to the lane in which it is always written.
void play_normalise(const Board *board, Move *play);
