// Counts what passes through a connection. libsoup limits a WebSocket's frames, but neither the
// message that they add up to nor the replies that it holds for a page that does not read.
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum { MAX_MESSAGE_BYTES = 1 << 20 }; // a request may hold a whole GCG file
enum { MAX_UNSENT_MB = 16, MAX_UNSENT_MESSAGES = 200 * 1000 };

typedef struct {
    GSocketConnection *connection; // the one that was accepted
    size_t read;                   // since the last whole message
    size_t read_in_a_row;          // since libsoup last looked at what it had
    size_t unsent_bytes;
    size_t unsent_messages; // since there were last none
    bool is_websocket;
    bool has_tab;
} Meter;

// Returns the connection to hand to libsoup. The meter lasts as long as it does.
GSocketConnection *meter_wrap(GSocketConnection *connection);

// Of a connection from meter_wrap().
Meter *meter_of(GSocketConnection *metered);

// Reading fails once too much has come since the last call of this.
void meter_note_message(Meter *meter);

// Counts a reply that is about to be sent, or returns false if too many are held already.
bool meter_admit_reply(Meter *meter, size_t size);
