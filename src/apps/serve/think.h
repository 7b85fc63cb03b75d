// The referee's question to a tab's engine: what does the player on turn in this game play?
//
// The engine is shared with the page, and its answer gives away a rack. So two pings bracket the
// question, the lines between their pongs are kept from the page, and the position is then wiped.
#pragma once

#include "serve/games.h"

typedef struct ThinkRequest ThinkRequest;

// Appends the lines that put the question, and that then give the engine back the tab's setup.
ThinkRequest *think_request_new(Host *host, const Setup *setup, const json_t *request,
                                GString *lines, GError **error);
void think_request_free(ThinkRequest *think);

// Takes each line from the engine. False for one that answers something which the page had asked.
bool think_request_hear(ThinkRequest *think, const char *line);
bool think_request_is_answered(const ThinkRequest *think);

// Makes the move, unless the game has moved on meanwhile, and describes the game.
json_t *think_request_conclude(const ThinkRequest *think, Host *host, GError **error);
