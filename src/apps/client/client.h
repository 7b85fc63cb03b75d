// One participant's engine, in a process of its own: set up for the lineup, and asked for moves.
// Every error is an EngineFault.
#pragma once

#include "client/connection.h"
#include "client/lineup.h"

// Start from the first three alone.
typedef struct {
    const Lineup *lineup;
    const Participant *participant;
    const atomic_bool *stop; // raising it ends every wait as a hang
    Connection connection;
    const Setting *trial; // options that are set before each game, and may change between games
    int trial_count;
} Client;

// Starts the program, shakes hands and sets its options, unless it is running.
bool client_start(Client *client, GError **error);

// One asks it to quit first; the other does not, and logs why. It may then be started again.
void client_quit(Client *client);
void client_kill(Client *client, const GError *fault);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Client, client_quit)

// Starts it if need be. The game's number is only for the log.
bool client_new_game(Client *client, int64_t number, GError **error);

// Asks for the mover's move, which may be illegal.
bool client_choose_move(Client *client, const Game *game, Move *move, GError **error);

// Its two halves. With no time limit several games may be asked about first, and are then awaited
// in the same order.
void client_ask_for_move(Client *client, const Game *game, PositionLines *lines);
bool client_await_move(Client *client, const Game *game, Move *move, GError **error);

// How long the mover may think, or -1 for no limit.
int64_t time_allowed_ms(const MoveLimit *limit, const Game *game);

// game_move(), with a refusal as the engine's fault.
bool make_engine_move(Game *game, const Move *move, GError **error);

// It may be run twice, so it must not count on what it did before.
typedef bool ClientTask(Client *client, void *context, GError **error);

// For front ends: starts the engine if need be, and again if it has died since the last task. A
// NULL task only starts it. An error names the engine.
bool client_run(Client *client, ClientTask *task, void *context, GError **error);

// The protocol names a lexicon, so another program must be told where a file of that name lies.
// NULL unless a file was given.
char *lexicon_folder_of(const char *given);
