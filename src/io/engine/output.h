// Where an engine's lines go. Any thread may send, and the lines of one call stay together.
#pragma once

#include <glib.h>
#include <pthread.h>

// Calls come from more than one thread, and must not call back into the engine. They never come at
// once.
typedef struct {
    void (*take_line)(void *context, const char *line);    // without its end
    void (*take_run)(void *context, const GString *lines); // if given, instead: several, with ends
    void *context;
} Listener;

typedef struct {
    Listener listener;
    pthread_mutex_t lock;
    GString *held;
} Output;

void output_init(Output *output, const Listener *listener);
void output_clear(Output *output);

// Both take whole lines, each with its LF, and leave the text empty. What is held goes out before
// the next lines that are sent. Holding returns how many bytes are then held.
void output_send(Output *output, GString *lines);
size_t output_hold(Output *output, GString *lines);

// Sends what is held.
void output_flush(Output *output);
