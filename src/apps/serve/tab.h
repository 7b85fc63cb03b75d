// One browser tab: its WebSocket and its engine.
//
// A message from the page is a protocol line, which the gate passes to the engine, or a JSON
// object, which is a request to the referee. Messages to the page are of the same two kinds.
#pragma once

#include <libsoup/soup.h>

#include "serve/host.h"
#include "serve/meter.h"

typedef struct Tab Tab;

// Whoever opens a tab frees it once the socket has closed.
Tab *tab_open(SoupWebsocketConnection *socket, Meter *meter, Host *host, GError **error);

// Ends the engine.
void tab_free(Tab *tab);
