// The games that are played or watched. Each is stored as its seed and its moves, and played
// through again for every request, so the bag and the racks are always as they were.
#pragma once

#include "game/game.h"
#include "serve/document.h"
#include "serve/host.h"

// A game and who plays it.
typedef struct {
    Host *host;
    json_t *document;
    Setup setup;
    const char *players[2]; // by seat: a name in named_players, or NULL for the person
    Game *game;
    json_t *thinking; // for each entry, what its player reported; null for the person
    int persons_last; // the index among the stored moves of the person's last; or -1
} HostedGame;

void hosted_game_free(HostedGame *hosted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HostedGame, hosted_game_free)

// Deals a new game on the request's terms, or carries on from its "gcg".
HostedGame *hosted_game_start(Host *host, const json_t *request, GError **error);

// See document_find().
HostedGame *hosted_game_find(Host *host, const json_t *request, GError **error);

// The seat of the person, or NO_SEAT if two engines play.
int hosted_game_person(const HostedGame *hosted);

const char *hosted_game_name(const HostedGame *hosted, int seat);

// Makes the mover's move, which took `ms`. `thinking` may be NULL. After a failure of either of
// these the stored game is as it was, and this copy is good only for freeing.
bool hosted_game_move(HostedGame *hosted, const char *move, int ms, json_t *thinking,
                      GError **error);

// Takes back the person's last move and all since.
bool hosted_game_undo(HostedGame *hosted, GError **error);
