// An engine process that is spoken to from the main loop, so that nothing ever waits for it.
#pragma once

#include "util/error.h"

typedef struct EnginePipe EnginePipe;

// Gets each line without its end, then NULL if the engine ends. It must not free the pipe.
typedef void EngineListener(void *context, const char *line);

EnginePipe *engine_pipe_open(char **argv, EngineListener *listener, void *context, GError **error);

// Kills the engine, which has nothing to save.
void engine_pipe_free(EnginePipe *engine);

// Queues whole lines, each with its LF.
void engine_pipe_send(EnginePipe *engine, const char *lines);

// The bytes that the engine has yet to read.
size_t engine_pipe_backlog(const EnginePipe *engine);
