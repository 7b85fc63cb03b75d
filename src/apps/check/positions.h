// Games brought to the points at which engines go wrong. They are played on fixed bags by a static
// player, so they suit any word list, and every run of a check meets the same ones.
#pragma once

#include "data/catalog.h"
#include "game/game.h"
#include "player/player.h"

typedef enum {
    SCENE_OPENING,
    SCENE_SECOND_MOVE,
    SCENE_MIDGAME,
    SCENE_BLANK_ON_RACK,
    SCENE_BLANK_ON_BOARD,
    SCENE_EXCHANGES, // by both players, and passes
    SCENE_LOW_BAG,   // too low for an exchange
    SCENE_ENDGAME,
    SCENE_RULINGS,   // under five_point: a phony has come off, and a play has stood
    SCENE_LAST_WORD, // under five_point: the other player has gone out
} Scene;

typedef struct {
    const Setup *setup;
    Game *game;
    Player *partner;
} Stage;

Stage stage_new(const Setup *setup);
void stage_clear(Stage *stage);

// False if the word list is too poor for any game to reach the scene.
bool stage_set(Stage *stage, Scene scene);

// The static player moves for whoever is on turn.
void stage_play_on(Stage *stage);
