// Where an engine's lines go, and those that carry free text: errors, notes and what was ignored.
// Each ends with its LF.
#pragma once

#include <pthread.h>

#include "util/error.h"

// Appends text from outside so that it cannot break the line or steer a terminal.
void write_safely(GString *out, const char *text);

// An error from another domain counts as bad input.
void write_error(GString *out, const GError *error);

void write_ignored(GString *out, const char *name);
void write_note(GString *out, const char *text);

// Appends a message safely, without its middle if it is too long to read.
void write_message(GString *out, const char *text);

// Gets one line, without its end. Calls come from more than one thread, but never at once, and
// must not call back into the engine.
typedef void LineCallback(void *context, const char *line);

// Any thread may send, and the lines of one call stay together.
typedef struct {
    LineCallback *callback;
    void *context;
    pthread_mutex_t lock;
} Output;

void output_init(Output *output, LineCallback *callback, void *context);
void output_clear(Output *output);

// Sends the lines in the text, each of which ends with LF, and leaves the text empty.
void output_send(Output *output, GString *lines);
