// Where an engine's lines go. Any thread may send, and the lines of one call stay together.
#pragma once

#include <glib.h>
#include <pthread.h>

// Gets one line, without its end. Calls come from more than one thread, but never at once, and
// must not call back into the engine.
typedef void LineCallback(void *context, const char *line);

typedef struct {
    LineCallback *callback;
    void *context;
    pthread_mutex_t lock;
} Output;

void output_init(Output *output, LineCallback *callback, void *context);
void output_clear(Output *output);

// Sends the lines in the text, each of which ends with LF, and leaves the text empty.
void output_send(Output *output, GString *lines);
