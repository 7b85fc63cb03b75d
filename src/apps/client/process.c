#include "client/process.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 50, // how often a wait looks at its deadline and at whether the child lives
    LAST_BREATH_MS = 200,
    READ_SIZE = 16 << 10,
    // A flood is a longer line than this, or more for one command than a burst and a steady flow.
    LONGEST_LINE = 1 << 20,
    BURST_BYTES = 8 << 20,
    FLOW_BYTES_PER_MS = 1 << 10,
};

struct Process {
    GPid pid;
    int input; // the child's
    int output;
    const atomic_bool *stop;
    Log *log;
    const char *name;
    GString *unsent;
    GString *received;
    size_t taken;     // the bytes of `received` that have been handed out
    int64_t asked_at; // when the wait for an answer began; 0 until then
    int64_t answer_bytes;
    ProcessListener *listener;
    void *context;
    guint reading; // sources of the main loop, or 0
    guint writing;
};

static void prepare_child(void *unused) {
    (void)unused;
    lead_process_group();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
}

Process *process_start(char **argv, const atomic_bool *stop, GError **error) {
    Process process = {.stop = stop};
    GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES;
    g_autoptr(GError) failure = NULL;
    if (!g_spawn_async_with_pipes(NULL, argv, NULL, flags, prepare_child, NULL, &process.pid,
                                  &process.input, &process.output, NULL, &failure)) {
        (void)ENGINE_FAIL(error, ENGINE_CRASH, "could not be started: %s", failure->message);
        return NULL;
    }
    g_unix_set_fd_nonblocking(process.input, TRUE, NULL);
    process.unsent = g_string_new(NULL);
    process.received = g_string_new(NULL);
    return g_memdup2(&process, sizeof process);
}

void process_log_to(Process *process, Log *log, const char *name) {
    process->log = log;
    process->name = name;
}

static void log_as(const Process *process, LogMark mark, const char *text) {
    log_line(process->log, process->name, process->pid, mark, text);
}

void process_note(const Process *process, const char *text) {
    log_as(process, LOG_NOTE, text);
}

// Leaves the child unreaped, so that its number cannot pass to another before we kill its group.
static bool await_exit(const Process *process, int patience_ms, siginfo_t *death) {
    Stop patience = {.deadline = clock_now() + patience_ms * NS_PER_MS};
    for (gulong nap_us = 50;; g_usleep(nap_us), nap_us = MIN(nap_us + 50, 1000)) {
        *death = (siginfo_t){0};
        if (waitid(P_PID, (id_t)process->pid, death, WEXITED | WNOHANG | WNOWAIT) != 0 ||
            death->si_pid != 0)
            return true;
        if (stop_reached(&patience))
            return false;
    }
}

static void write_some(Process *process) {
    if (process->unsent->len == 0)
        return;
    ssize_t written = write(process->input, process->unsent->str, process->unsent->len);
    if (written >= 0)
        g_string_erase(process->unsent, 0, written);
    else if (errno != EAGAIN && errno != EINTR)
        g_string_truncate(process->unsent, 0); // it has stopped listening; reading will tell why
}

void process_end(Process *process, int grace_ms) {
    g_clear_handle_id(&process->reading, g_source_remove);
    g_clear_handle_id(&process->writing, g_source_remove);
    write_some(process);
    close(process->input);
    siginfo_t death;
    await_exit(process, grace_ms, &death);
    kill_process_group(process->pid);
    while (waitpid(process->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(process->output);
    g_string_free(process->unsent, TRUE);
    g_string_free(process->received, TRUE);
    g_free(process);
}

void process_send(Process *process, const char *line) {
    log_as(process, LOG_SENT, line);
    g_string_append_c(g_string_append(process->unsent, line), '\n');
    process->asked_at = 0;
    process->answer_bytes = 0;
}

static bool report_crash(const Process *process, GError **error) {
    siginfo_t death;
    if (!await_exit(process, LAST_BREATH_MS, &death))
        return ENGINE_FAIL(error, ENGINE_CRASH, "closed its output");
    if (death.si_code == CLD_EXITED)
        return ENGINE_FAIL(error, ENGINE_CRASH, "exited with status %d", death.si_status);
    return ENGINE_FAIL(error, ENGINE_CRASH, "died of signal %d (%s)", death.si_status,
                       g_strsignal(death.si_status));
}

// False once its output has ended.
static bool read_some(Process *process) {
    char bytes[READ_SIZE];
    ssize_t count = read(process->output, bytes, sizeof bytes);
    if (count <= 0)
        return count < 0 && errno == EINTR;
    g_string_append_len(process->received, bytes, count);
    process->answer_bytes += count;
    return true;
}

// NULL if no whole line has come.
static char *take_line(Process *process) {
    GString *received = process->received;
    char *line = received->str + process->taken;
    char *end = memchr(line, '\n', received->len - process->taken);
    if (!end) {
        g_string_erase(received, 0, (gssize)process->taken);
        process->taken = 0;
        return NULL;
    }
    *end = '\0';
    process->taken = (size_t)(end + 1 - received->str);
    log_as(process, LOG_RECEIVED, line);
    return line;
}

// Writes and reads side by side, so that neither end can wait for the other on a full pipe.
static bool exchange_bytes(Process *process, GError **error) {
    write_some(process);
    struct pollfd pipes[] = {{process->output, POLLIN, 0}, {process->input, POLLOUT, 0}};
    siginfo_t death;
    // A dead engine's output stays open if a child of its own holds it.
    if (poll(pipes, process->unsent->len ? 2 : 1, TICK_MS) == 0 && await_exit(process, 0, &death) &&
        poll(pipes, 1, 0) == 0)
        return report_crash(process, error);
    return !pipes[0].revents || read_some(process) || report_crash(process, error);
}

static bool check_limits(Process *process, int64_t patience_ms, GError **error) {
    int64_t now = clock_now();
    process->asked_at = process->asked_at ? process->asked_at : now;
    int64_t waited_ms = (now - process->asked_at) / NS_PER_MS;
    if (process->stop && atomic_load(process->stop))
        return ENGINE_FAIL(error, ENGINE_HANG, "was interrupted");
    if (patience_ms && waited_ms >= patience_ms)
        return ENGINE_FAIL(error, ENGINE_HANG, "gave no answer in %.1f s",
                           (double)patience_ms / 1000);
    if (process->received->len > LONGEST_LINE)
        return ENGINE_FAIL(error, ENGINE_FLOOD, "wrote a line of over %d MB", LONGEST_LINE >> 20);
    if (process->answer_bytes > BURST_BYTES + FLOW_BYTES_PER_MS * waited_ms)
        return ENGINE_FAIL(error, ENGINE_FLOOD, "wrote over %d MB and no answer",
                           BURST_BYTES >> 20);
    return true;
}

char *process_read_line(Process *process, int64_t patience_ms, GError **error) {
    char *line;
    while (!(line = take_line(process)))
        if (!check_limits(process, patience_ms, error) || !exchange_bytes(process, error))
            return NULL;
    return line;
}

static gboolean on_readable(int file G_GNUC_UNUSED, GIOCondition state G_GNUC_UNUSED,
                            void *context) {
    Process *process = context;
    if (!read_some(process)) {
        process->reading = 0;
        process->listener(process->context, NULL);
    }
    for (const char *line; (line = take_line(process));)
        process->listener(process->context, line);
    return process->reading != 0;
}

static gboolean on_writable(int file G_GNUC_UNUSED, GIOCondition state G_GNUC_UNUSED,
                            void *context) {
    Process *process = context;
    write_some(process);
    if (process->unsent->len == 0)
        process->writing = 0;
    return process->writing != 0;
}

void process_watch(Process *process, ProcessListener *listener, void *context) {
    process->listener = listener;
    process->context = context;
    process->reading = g_unix_fd_add(process->output, G_IO_IN, on_readable, process);
}

void process_post(Process *process, const char *lines) {
    g_string_append(process->unsent, lines);
    if (!process->writing)
        process->writing = g_unix_fd_add(process->input, G_IO_OUT, on_writable, process);
}

size_t process_backlog(const Process *process) {
    return process->unsent->len;
}

MemoryUse process_memory(const Process *process) {
    return memory_of_process(process->pid);
}
