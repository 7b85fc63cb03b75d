// The referee's half of the protocol: the handshake, options, and reading what an engine answers.
// Every error is an EngineFault, after which the connection is good only for closing.
#pragma once

#include "client/process.h"
#include "engine/player_spec.h"
#include "game/game.h"
#include "protocol/reply.h"

enum {
    START_PATIENCE_MS = 30 * 1000, // it may have to build itself, or compile a word list
    REPLY_PATIENCE_MS = 10 * 1000, // for an answer that takes no search
    MOVETIME_GRACE_MS = 1500,      // past a time limit, before it is called a hang
};

// Start from a zeroed Connection, with any of the first three set.
typedef struct {
    bool is_strict; // a `bestmove` that is not due is a fault, and is not passed over
    void (*observer)(void *context, LogMark direction, const char *line);
    void *context;
    Process *process; // NULL while it is closed
    bool speaks_ucgi;
    bool is_jackdaw;     // by the name that it gave
    GHashTable *options; // the lines that declared them, by name in lower case
    char *complaint;     // its first error in the last wait for `readyok` or `bestmove`
} Connection;

// Takes over the process, even if it fails, and shakes hands.
bool connection_open(Connection *connection, Process *process, Handshake handshake, GError **error);

// Ends the process, if there is one. The connection may then be opened again.
void connection_close(Connection *connection, int grace_ms);

void connection_send_line(Connection *connection, const char *line);
void connection_send(Connection *connection, const char *format, ...) G_GNUC_PRINTF(2, 3);
void connection_send_option(Connection *connection, const char *name, const char *value);
void connection_send_position(Connection *connection, const Game *game);

// The line that declared it, or NULL.
const char *connection_option(const Connection *connection, const char *name);

// The next line as reply_parse() leaves it. It and the reply last until the next read.
const char *connection_read(Connection *connection, int64_t patience_ms, Reply *reply,
                            GError **error);

// Sends `isready` and waits for the answer, which discards whatever is left of earlier ones.
bool connection_synchronise(Connection *connection, int64_t patience_ms, GError **error);

bool connection_new_game(Connection *connection, GError **error);

// The text of the next `bestmove`, which lasts until the next read.
const char *connection_await_move(Connection *connection, int64_t patience_ms, GError **error);

// Reads that text as the mover's move. Whether it is legal is for game_move() to say.
bool connection_parse_move(const Connection *connection, const Game *game, const char *text,
                           Move *move, GError **error);

// The words that follow a line's opening, such as "info gen"; NULL if it opens otherwise.
GStrv info_parse(const char *line, const char *opening);

// The word after `key`, or NULL. `words` may be NULL.
const char *info_value(char *const *words, const char *key);
