// The games in progress. They outlive tabs, so that a page can reload and ask for its game again.
#pragma once

#include "data/catalog.h"
#include "game/game.h"
#include "gcg/read.h"
#include "render/json.h"

enum { MAX_HOSTED_GAMES = 256 }; // beyond this, the game that has been left longest is dropped

// A game and who plays it.
typedef struct {
    char *id;
    const char *players[2]; // by seat: a name in named_players, or NULL for the person
    Game *game;
    json_t *thinking;  // for each entry, what its player reported; null for the person
    unsigned revision; // goes up with every change
} HostedGame;

typedef struct {
    const Setup *setup;
    const char *encoding; // of the files that a page opens; may be NULL
    Random seeds;
    GQueue games; // the last used first
} GameStore;

void game_store_clear(GameStore *store);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GameStore, game_store_clear)

// Deals a new game, or carries on from the record if there is one.
HostedGame *game_store_open(GameStore *store, const char *const players[2], const GcgRecord *record,
                            GError **error);

HostedGame *game_store_find_id(GameStore *store, const char *id, GError **error);

// The one that a request names as its "game".
HostedGame *game_store_find(GameStore *store, const json_t *request, GError **error);

// The seat of the person, or NO_SEAT if two engines play.
int hosted_game_person(const HostedGame *hosted);

// Makes the mover's move, and takes over `thinking`. A refused move changes nothing.
bool hosted_game_move(HostedGame *hosted, const char *move, json_t *thinking, GError **error);

// Takes back the person's last move and all since.
bool hosted_game_undo(HostedGame *hosted, GError **error);
