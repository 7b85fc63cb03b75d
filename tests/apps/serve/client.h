// A real `jackdaw serve` on loopback, and tabs that talk to it as the page would.
#pragma once

#include <libsoup/soup.h>

#include "render/json.h"
#include "support/program.h"

extern GPid server_pid;
extern int server_port;

// A fixture. Stopping fails the test unless the server exits cleanly, which under a sanitizer means
// that it has leaked nothing. The scratch folder is its home.
void server_start(void);
void server_stop(void);

typedef struct {
    SoupSession *session;
    SoupWebsocketConnection *socket;
    GQueue messages;
} Client;

Client *client_open(void);
void client_free(Client *client);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Client, client_free)

void client_send(Client *client, const char *text);

// Waits for a message. NULL once the socket has closed.
char *client_next(Client *client);

// Sends a line, and gives all that comes before the pong of a ping that follows it.
char *client_ask(Client *client, const char *line);

// The format is JSON with ' in place of ". The first gives the result, and the second the error;
// each fails the test if it gets the other.
json_t *client_request(Client *client, const char *format, ...) G_GNUC_PRINTF(2, 3);
char *client_refusal(Client *client, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Takes over the request.
json_t *client_request_json(Client *client, json_t *request);

// The value at a path such as "turns.0.move", which must exist; and the same as text.
json_t *json_at(json_t *value, const char *path);

static inline const char *text_at(json_t *value, const char *path) {
    return json_string_value(json_at(value, path));
}

static inline int int_at(json_t *value, const char *path) {
    return (int)json_integer_value(json_at(value, path));
}
