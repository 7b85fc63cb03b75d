// The HTTP server: the page at /, and a WebSocket for each tab at /socket. It listens on loopback
// only, and answers only its own page, so that no other site can reach it through a browser.
#pragma once

#include "serve/host.h"

enum { MAX_TABS = 16, MAX_CONNECTIONS = 64 };

typedef struct Server Server;

// Borrows the host. It runs in the default main loop.
Server *server_new(Host *host);
void server_free(Server *server);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Server, server_free)

// Port 0 is any that is free. Returns the port, or 0 and an error.
int server_listen(Server *server, int port, GError **error);
