// The engine that is being checked. It is spoken to just as the referee would, and the latest lines
// are kept, to show its author what went wrong.
//
// A message follows the words "the engine".
#pragma once

#include "client/connection.h"

// Start from a zeroed Examinee with `argv` set.
typedef struct {
    char **argv;
    Connection connection;
    bool gave_name;
    GQueue transcript; // lines, each after "> " or "< "
} Examinee;

// Starts the program and shakes hands.
bool examinee_start(Examinee *examinee, GError **error);

// Kills it if it is running. It may then be started again.
void examinee_end(Examinee *examinee);

void examinee_forget_transcript(Examinee *examinee);

// Does nothing unless it declared the option.
bool examinee_offer(Examinee *examinee, const char *option, const char *value, GError **error);

// Waits for `bestmove`, and makes that move.
bool examinee_take_move(Examinee *examinee, Game *game, int patience_ms, GError **error);
