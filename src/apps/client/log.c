#include "client/log.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/clock.h"
#include "client/output.h"

struct Log {
    char *path;
    int file;
    int64_t opened_at;
    atomic_int failure; // an errno
};

Log *log_open(const char *path, GError **error) {
    g_autofree char *folder = g_path_get_dirname(path);
    int file = g_mkdir_with_parents(folder, 0777) == 0
                   ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)
                   : -1;
    if (file < 0) {
        output_fail(path, error);
        return NULL;
    }
    Log *log = g_new(Log, 1);
    *log = (Log){.path = g_strdup(path), .file = file, .opened_at = clock_now()};
    return log;
}

void log_free(Log *log) {
    close(log->file);
    g_free(log->path);
    g_free(log);
}

// A line is appended by one write, which keeps it apart from those of other threads.
void log_line(Log *log, const char *name, int pid, LogMark mark, const char *text) {
    if (!log || atomic_load(&log->failure))
        return;
    g_autoptr(GString) line = g_string_new(NULL);
    double seconds = (double)(clock_now() - log->opened_at) / NS_PER_SECOND;
    g_string_printf(line, "%.3f %s[%d] %c %s\n", seconds, name, pid, (char)mark, text);
    if (!output_write(log->file, line))
        atomic_store(&log->failure, errno);
}

bool log_check(const Log *log, GError **error) {
    errno = atomic_load(&log->failure);
    return errno == 0 || output_fail(log->path, error);
}
