#include "cli/endings.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FOR_EVER = -1 };

// Unlike ignoring the signal, this is not handed on to the programs that we start.
static void let_the_write_fail(int signal_number) {
    (void)signal_number;
}

// Both allocators say what has happened, and then abort.
static void on_abort(int signal_number) {
    (void)signal_number;
    if (errno == ENOMEM)
        _exit(STATUS_FAILED);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message,
                          void *unused) {
    if (!strstr(message, "failed to allocate")) {
        g_log_default_handler(domain, level, message, unused);
        return;
    }
    fputs("jackdaw: out of memory\n", stderr);
    _exit(STATUS_FAILED);
}

void endings_prepare(void) {
    signal(SIGPIPE, SIG_IGN);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = let_the_write_fail}, NULL);
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort, .sa_flags = SA_RESETHAND}, NULL);
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
}

static bool reader_leaves_within(int ms) {
    struct pollfd output = {.fd = STDOUT_FILENO};
    int ready = 0;
    while ((ready = poll(&output, 1, ms)) < 0 && errno == EINTR)
        continue;
    return ready == 1 && (output.revents & (POLLERR | POLLHUP));
}

bool reader_has_left(void) {
    return reader_leaves_within(0);
}

// Engines that we started end with us.
static void *watch_reader(void *unused) {
    if (reader_leaves_within(FOR_EVER))
        _exit(STATUS_DONE);
    return unused;
}

void end_when_reader_leaves(void) {
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) != 0 || !S_ISFIFO(output.st_mode))
        return;
    // Signals are for the threads that do the work.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t watcher;
    if (pthread_create(&watcher, NULL, watch_reader, NULL) == 0)
        pthread_detach(watcher);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
