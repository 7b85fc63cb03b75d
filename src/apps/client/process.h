// A child process that is spoken to in lines. Nothing that it does or fails to do can block the
// caller past a deadline, and it does not outlive the caller. The caller must ignore SIGPIPE.
#pragma once

#include "base/clock.h"
#include "client/log.h"
#include "client/memory_use.h"
#include "client/offence.h"

typedef struct Process Process;

// The thread that starts a process must outlive it. Raising `stop` ends every wait as a hang.
Process *process_start(char **argv, const atomic_bool *stop, GError **error);

// From here on, each line goes to the log as well, under this name. Both must outlive the process.
void process_log_to(Process *process, Log *log, const char *name);

// Adds a line of the caller's own to the log.
void process_note(const Process *process, const char *text);

// Closes its input, gives it `grace_ms` to exit, then kills it and whatever it started.
void process_end(Process *process, int grace_ms);

// Queues a line, which is written during the next read. It starts a new question: the time and
// the output allowed are counted from here.
void process_send(Process *process, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The next line, which lasts until the next read; or NULL and an Offence. A `patience_ms` of 0
// waits for ever.
char *process_read_line(Process *process, int64_t patience_ms, GError **error);

MemoryUse process_memory(const Process *process);
