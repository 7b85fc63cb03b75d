// An engine that a front end puts questions to. It runs in a process of its own, which is started
// when it is needed and again if it dies.
#pragma once

#include "client/connection.h"

// Start from the plan and the participant alone.
typedef struct {
    const Plan *plan;
    const Participant *participant;
    Remote *remote; // NULL while it is not running
} Client;

void client_clear(Client *client);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Client, client_clear)

// Fails with an Offence. It may be put twice, so it must not count on what it did before.
typedef bool Question(Remote *remote, void *context, GError **error);

// A NULL question only starts the engine. An error names the engine, and Ctrl-C makes one.
bool client_ask(Client *client, Question *question, void *context, GError **error);

// The word after `key` in a line that has been split into words; NULL if there is none.
const char *value_after(char *const *words, const char *key);
