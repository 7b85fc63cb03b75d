// Games brought to the points at which engines go wrong. They are played on fixed bags by a static
// player, so they suit any word list, and every run of a check meets the same ones.
#pragma once

#include "data/catalog.h"
#include "game/game.h"
#include "player/player.h"

typedef enum {
    AT_OPENING,
    AT_SECOND_MOVE,
    AT_MIDGAME,
    AT_BLANK_ON_RACK,
    AT_BLANK_ON_BOARD,
    AT_EXCHANGES, // by both players, and passes
    AT_LOW_BAG,   // too low for an exchange
    AT_ENDGAME,
    AT_RULINGS,   // under five_point: a phony has come off, and a play has stood
    AT_LAST_WORD, // under five_point: the other player has gone out
} TestPosition;

typedef struct {
    const Setup *setup;
    Game *game;
    Player *partner;
} TestGame;

TestGame test_game_new(const Setup *setup);
void test_game_clear(TestGame *test);

// False if the word list is too poor for any game to reach it.
bool test_game_reach(TestGame *test, TestPosition position);

// The static player moves for whoever is on turn.
void test_game_play_on(TestGame *test);
