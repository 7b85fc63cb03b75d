// The engine that is being checked. It is spoken to just as the referee would, and the latest lines
// are kept, to show its author what went wrong.
//
// A message follows the words "the engine".
#pragma once

#include "client/connection.h"

// Start from a zeroed TestedEngine with `argv` set.
typedef struct {
    char **argv;
    Connection connection;
    bool gave_name;
    GQueue transcript; // lines, each after "> " or "< "
} TestedEngine;

// Starts the program and shakes hands.
bool tested_engine_start(TestedEngine *engine, GError **error);

// Kills it if it is running. It may then be started again.
void tested_engine_end(TestedEngine *engine);

void tested_engine_forget_transcript(TestedEngine *engine);

// Does nothing unless it declared the option.
bool tested_engine_offer(TestedEngine *engine, const char *option, const char *value,
                         GError **error);

// Waits for `bestmove`, and makes that move.
bool tested_engine_take_move(TestedEngine *engine, Game *game, int patience_ms, GError **error);
