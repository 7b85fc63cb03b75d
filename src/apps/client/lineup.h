// The engines of a match or a game, and the rules, data and limits that they play under. It does
// not change while games are played.
#pragma once

#include "client/log.h"
#include "engine/player_spec.h"
#include "game/game_clock.h"

enum { MAX_PLAYERS = 64 };

// At most one of the three is not zero.
typedef struct {
    int movetime_ms;
    int iterations;
    TimeControl clock;
} MoveLimit;

static inline bool limit_is_timed(const MoveLimit *limit) {
    return limit->movetime_ms || limit->clock.initial_ms;
}

typedef struct {
    char *name; // unique in the lineup
    char *text; // as typed
    PlayerSpec *spec;
    Knowledge knowledge; // these two only for a built-in player
    Request request;
} Participant;

// Start from a zeroed Lineup: set what is wanted, add the players, then load it.
typedef struct {
    Participant participants[MAX_PLAYERS];
    int players;
    ChallengeRule challenge;
    MoveLimit limit;     // for the players that have none of their own
    bool overtime_loses; // the game, and not points
    bool has_margin;
    int margin_ms;       // how far over its time a move may go
    int threads;         // for each player; 0 leaves it to them
    const char *lexicon; // a name or a file, as typed; if NULL, the name in `data`
    Choices data;     // the tiles, the board, the built-in players' leaves, the referee's network
    Log *log;         // may be NULL
    Setup setup;      // the referee's; lineup_load() fills in these two
    char *executable; // runs the built-in players
} Lineup;

// Takes the PLAYER syntax.
bool lineup_add_player(Lineup *lineup, const char *text, GError **error);

// Loads the data of the referee and of each built-in player. The catalog must outlive the lineup.
bool lineup_load(Lineup *lineup, Catalog *catalog, GError **error);

MoveLimit lineup_limit(const Lineup *lineup, const Participant *participant);

// A built-in player's request, with more settings after its own.
bool lineup_request_with(const Lineup *lineup, const Participant *participant,
                         const Setting *settings, int count, Request *request, GError **error);

void lineup_clear(Lineup *lineup);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lineup, lineup_clear)
