// A player in another process, and the referee's half of the protocol. Every error is an Offence,
// after which the Remote is good only for freeing.
#pragma once

#include "client/lineup.h"
#include "client/process.h"
#include "game/game.h"

typedef struct Remote Remote;

// Starts the program, shakes hands and sets its options.
Remote *remote_start(const Plan *plan, const Participant *participant, const atomic_bool *stop,
                     GError **error);

// One asks it to quit first; the other does not, and logs why.
void remote_free(Remote *remote);
void remote_kill(Remote *remote, const GError *offence);

// The game's number is only for the log.
bool remote_new_game(Remote *remote, int64_t number, GError **error);

// Asks for the mover's move. Whether it is legal is for game_move() to say.
bool remote_ask(Remote *remote, const Game *game, Move *move, GError **error);

// For putting other questions to it.
Process *remote_process(Remote *remote);

MemoryUse remote_memory(const Remote *remote);
