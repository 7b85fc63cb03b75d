// An engine's process, which is spoken to in lines. Nothing that it does or fails to do can block
// the caller past a deadline, and it does not outlive the caller. The caller must ignore SIGPIPE.
#pragma once

#include "base/clock.h"
#include "client/log.h"
#include "util/platform.h"

// The ways in which an engine forfeits a game, as a GError domain.
#define ENGINE_FAULT g_quark_from_static_string("jackdaw-engine-fault")

typedef enum {
    ENGINE_CRASH,
    ENGINE_HANG,
    ENGINE_FLOOD,
    ENGINE_REFUSAL, // of an option or a position
    ENGINE_ILLEGAL_MOVE,
    ENGINE_OUT_OF_TIME, // where overtime loses the game
    ENGINE_FAULTS,
} EngineFault;

// As FAIL(). The message follows the engine's name: "maven exited with status 1".
#define ENGINE_FAIL(error, fault, ...) (g_set_error(error, ENGINE_FAULT, fault, __VA_ARGS__), false)

static inline const char *engine_fault_name(EngineFault fault) {
    return (const char *[]){"crash", "hang", "flood", "refusal", "illegal-move", "time"}[fault];
}

typedef struct Process Process;

// The thread that starts a process must outlive it. Raising `stop` ends every wait as a hang.
Process *process_start(char **argv, const atomic_bool *stop, GError **error);

// Closes its input, gives it `grace_ms` to exit, then kills it and whatever it started.
void process_end(Process *process, int grace_ms);

// From here on, each line goes to the log as well, under this name. Both must outlive the process.
void process_log_to(Process *process, Log *log, const char *name);

// Adds a line of the caller's own to the log.
void process_note(const Process *process, const char *text);

// Queues a line, which is written during the next read. The time and the output allowed for an
// answer are counted from here.
void process_send(Process *process, const char *line);

// The next line, which lasts until the next read; or NULL and an EngineFault. A `patience_ms` of 0
// waits for ever.
char *process_read_line(Process *process, int64_t patience_ms, GError **error);

// For a caller that cannot wait: the default main loop does the writing and the reading, with no
// limits. The listener gets each line, then NULL if the engine ends. It must not end the process.
typedef void ProcessListener(void *context, const char *line);
void process_watch(Process *process, ProcessListener *listener, void *context);

// Queues whole lines, each with its LF, for a process that is watched.
void process_post(Process *process, const char *lines);

// The bytes that are still to be written to it.
size_t process_backlog(const Process *process);

// With its descendants.
MemoryUse process_memory(const Process *process);
