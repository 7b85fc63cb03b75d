// The engine that is being checked, and the questions that can be put to it. It is held to the
// referee's patience, and the latest lines are kept, to show its author what went wrong.
//
// A message follows the words "the engine".
#pragma once

#include "client/process.h"
#include "game/game.h"
#include "protocol/reply.h"

enum {
    READY_PATIENCE_MS = 10 * 1000,
    GRACE_MS = 1500, // past a time limit, before the referee calls a hang
};

// Start from a zeroed Examinee with `argv` set.
typedef struct {
    char **argv;
    Process *process; // NULL while it is not running
    bool speaks_ucgi;
    bool gave_name;
    GPtrArray *options; // the names that it declared
    GQueue transcript;  // lines, each after "> " or "< "
    char *complaint;    // its first error since the last line sent
} Examinee;

// Starts the program and shakes hands.
bool examinee_start(Examinee *examinee, GError **error);

// Kills it if it is running. It may then be started again.
void examinee_end(Examinee *examinee);

void examinee_forget_transcript(Examinee *examinee);

void examinee_send(Examinee *examinee, const char *line);

// Reads up to a reply of this kind, whose text lasts until the next read.
const char *examinee_await(Examinee *examinee, ReplyKind kind, int patience_ms, GError **error);

// Sends `isready`. A `bestmove` before the answer is an error, since none is due.
bool examinee_synchronise(Examinee *examinee, GError **error);

// Does nothing unless it declared the option.
bool examinee_offer(Examinee *examinee, const char *option, const char *value, GError **error);

bool examinee_new_game(Examinee *examinee, GError **error);

void examinee_show_position(Examinee *examinee, const Game *game);

// Waits for `bestmove`, and makes that move.
bool examinee_take_move(Examinee *examinee, Game *game, int patience_ms, GError **error);
