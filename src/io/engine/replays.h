// The games that an engine is following. A referee sends all the moves at every turn, and only
// those that are new need be played.
#pragma once

#include "player/request.h"
#include "protocol/command.h"

typedef struct Replay {
    GString *line; // a `position` up to the end of its last move; empty if the replay is free
    View played;   // after that move
    Knowledge knowledge;
    GString *provenance; // the line that names it
    int64_t last_used;
    struct Replay *follower; // the game that came next last time, or NULL
} Replay;

typedef struct {
    Replay games[MAX_GAMES_AT_ONCE];
    Replay *latest;
    int64_t uses;
} Replays;

void replays_init(Replays *replays);
void replays_clear(Replays *replays);

// For whenever the same words may have come to mean another position.
void replays_forget(Replays *replays);

// If the command goes on from a game, plays the rest, gives the view and returns that game.
// Otherwise NULL, whether or not the command is sound.
Replay *replays_go_on(Replays *replays, const Command *command, View *view);

// Frees the game that has waited longest, for a command that must be read from its start. Once
// `played` is filled in, following the command makes it one to go on from.
Replay *replays_make_room(Replays *replays, const Knowledge *knowledge);
void replays_follow(Replays *replays, Replay *game, const Command *command);
