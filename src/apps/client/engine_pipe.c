#include "client/engine_pipe.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

struct EnginePipe {
    GPid pid;
    int input; // the engine's
    int output;
    guint writing; // sources of the main loop, or 0
    guint reading;
    GString *unsent;
    GString *received;
    EngineListener *listener;
    void *context;
};

// A search can outlast the end of its input, so on Linux the engine also dies with the server.
static void die_with_parent(void *unused) {
    (void)unused;
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

static bool is_transient(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

static void deliver_lines(EnginePipe *engine) {
    char *line = engine->received->str;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        engine->listener(engine->context, line);
    }
    g_string_erase(engine->received, 0, line - engine->received->str);
}

static gboolean on_readable(int descriptor, GIOCondition condition, void *context) {
    (void)condition;
    EnginePipe *engine = context;
    char bytes[16 * 1024];
    ssize_t size = read(descriptor, bytes, sizeof bytes);
    if (size > 0) {
        g_string_append_len(engine->received, bytes, size);
        deliver_lines(engine);
    } else if (!is_transient(size)) {
        engine->reading = 0;
        engine->listener(engine->context, NULL);
    }
    return engine->reading != 0;
}

// An engine that has gone is noticed by the reader.
static gboolean on_writable(int descriptor, GIOCondition condition, void *context) {
    (void)condition;
    EnginePipe *engine = context;
    ssize_t size = write(descriptor, engine->unsent->str, engine->unsent->len);
    if (!is_transient(size))
        g_string_erase(engine->unsent, 0, size < 0 ? (gssize)engine->unsent->len : size);
    if (engine->unsent->len == 0)
        engine->writing = 0;
    return engine->writing != 0;
}

EnginePipe *engine_pipe_open(char **argv, EngineListener *listener, void *context, GError **error) {
    g_autofree EnginePipe *engine = g_new0(EnginePipe, 1);
    if (!g_spawn_async_with_pipes(
            NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, die_with_parent,
            NULL, &engine->pid, &engine->input, &engine->output, NULL, error))
        return NULL;
    g_unix_set_fd_nonblocking(engine->input, TRUE, NULL);
    engine->reading = g_unix_fd_add(engine->output, G_IO_IN, on_readable, engine);
    engine->unsent = g_string_new(NULL);
    engine->received = g_string_new(NULL);
    engine->listener = listener;
    engine->context = context;
    return g_steal_pointer(&engine);
}

void engine_pipe_free(EnginePipe *engine) {
    if (engine->reading)
        g_source_remove(engine->reading);
    if (engine->writing)
        g_source_remove(engine->writing);
    kill(engine->pid, SIGKILL);
    while (is_transient(waitpid(engine->pid, NULL, 0)))
        continue;
    close(engine->input);
    close(engine->output);
    g_string_free(engine->unsent, TRUE);
    g_string_free(engine->received, TRUE);
    g_free(engine);
}

void engine_pipe_send(EnginePipe *engine, const char *lines) {
    g_string_append(engine->unsent, lines);
    if (!engine->writing)
        engine->writing = g_unix_fd_add(engine->input, G_IO_OUT, on_writable, engine);
}

size_t engine_pipe_backlog(const EnginePipe *engine) {
    return engine->unsent->len;
}
