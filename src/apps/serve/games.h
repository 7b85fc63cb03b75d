// The games in progress. They outlive tabs, so that a page can reload and ask for its game again.
#pragma once

#include "data/catalog.h"
#include "game/game.h"
#include "gcg/read.h"
#include "render/json.h"

enum { MAX_TABLES = 256 }; // beyond this, the game that has been left longest is dropped

// A game and who sits at it.
typedef struct {
    char *id;
    const char *players[2]; // by seat: a name in named_players, or NULL for the person
    Game *game;
    json_t *thinking;  // for each entry, what its player reported; null for the person
    unsigned revision; // goes up with every change
} Seating;

typedef struct {
    const Setup *setup;
    Random seeds;
    GQueue seatings; // the last used first
} Tables;

void tables_clear(Tables *tables);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tables, tables_clear)

// Deals a new game, or carries on from the record if there is one.
Seating *tables_open(Tables *tables, const char *const players[2], const GcgRecord *record,
                     GError **error);

Seating *tables_find_id(Tables *tables, const char *id, GError **error);

// The one that a request names as its "game".
Seating *tables_find(Tables *tables, const json_t *request, GError **error);

// The seat of the person, or NO_SEAT if two engines play.
int seating_person(const Seating *seating);

// Makes the mover's move, and takes over `thinking`. A refused move changes nothing.
bool seating_move(Seating *seating, const char *move, json_t *thinking, GError **error);

// Takes back the person's last move and all since.
bool seating_undo(Seating *seating, GError **error);
