// Everything that is settled before a match starts. It does not change while games are played.
#pragma once

#include "client/log.h"
#include "engine/player_spec.h"
#include "game/game_clock.h"
#include "match/schedule.h"

typedef struct {
    char *name; // unique in the match
    char *text; // as typed
    PlayerSpec *spec;
    Knowledge knowledge; // these two only for a built-in player
    Request request;
} Participant;

// Start from a zeroed Plan: set what is wanted, add the players, then load it.
typedef struct {
    Schedule schedule;
    Shard shard;
    Participant participants[MAX_PLAYERS];
    ChallengeRule challenge;
    int movetime_ms; // at most one of these three is not zero
    int iterations;
    TimeControl clock;
    int jobs;
    int threads; // for each player; 0 leaves it to them
    bool in_process;
    const char *executable; // runs the built-in players, unless they are in process
    const char *lexicon;    // a name or a file, as typed; if NULL, the name in `data`
    Choices data;           // the tiles, the board and the built-in players' leaves, by name
    Log *log;               // may be NULL
    Setup setup;            // the referee's, filled in by plan_load()
} Plan;

// Takes the PLAYER syntax.
bool plan_add_player(Plan *plan, const char *text, GError **error);

// Loads the data of the referee and of each built-in player. The catalog must outlive the plan.
bool plan_load(Plan *plan, Catalog *catalog, GError **error);

void plan_clear(Plan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)
