// A file of every line that passes between the referee and its engines. Threads may share it.
#pragma once

#include "util/error.h"

typedef struct Log Log;

typedef enum { LOG_SENT = '>', LOG_RECEIVED = '<', LOG_NOTE = '#' } LogMark;

// Adds to the end of the file, so that a resumed match keeps its earlier lines.
Log *log_open(const char *path, GError **error);
void log_free(Log *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Log, log_free)

// Does nothing if there is no log. A failure ends the log, and not the match.
void log_line(Log *log, const char *name, int pid, LogMark mark, const char *text);

// False if any line was lost.
bool log_check(const Log *log, GError **error);
