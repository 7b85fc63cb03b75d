// Runs the executable on an 80 by 24 pseudo-terminal, and types at it as a person would.
#pragma once

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/program.h"

#define CTRL_C "\003"
#define CTRL_D "\004"
#define UP_ARROW "\033[A"
#define LEFT_ARROW "\033[D"

enum { CONSOLE_PATIENCE_MS = 60 * 1000 };

// Start from zero, or from either of the first two.
typedef struct {
    bool colour;
    int largest_file; // in bytes, to stand for a full disk; 0 for no limit
    int terminal;
    GPid pid;
    GString *unread;
    char *seen; // what the last wait read, without carriage returns
} Console;

static inline void console_prepare_child(void *context) {
    const Console *console = context;
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    rlim_t limit = (rlim_t)console->largest_file;
    if (limit)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
}

// It runs in the scratch folder, which holds the user's data too.
static inline void console_start(Console *console, Argv arguments) {
    int child_end = -1;
    struct winsize size = {.ws_row = 24, .ws_col = 80};
    ck_assert(openpty(&console->terminal, &child_end, NULL, NULL, &size) == 0);
    g_auto(GStrv) argv = jackdaw_command_line(arguments);
    g_auto(GStrv) variables = g_environ_setenv(g_get_environ(), "TERM", "vt100", TRUE);
    variables = g_environ_setenv(variables, "NO_COLOR", console->colour ? "" : "1", TRUE);
    variables = g_environ_setenv(variables, "XDG_DATA_HOME", scratch_folder(), TRUE);
    variables = g_environ_setenv(variables, "EDITRC", "/dev/null", TRUE);
    ck_assert(g_spawn_async_with_fds(scratch_folder(), argv, variables, G_SPAWN_DO_NOT_REAP_CHILD,
                                     console_prepare_child, console, &console->pid, child_end,
                                     child_end, child_end, NULL));
    close(child_end);
    console->unread = g_string_new(NULL);
}

static inline bool console_read(Console *console) {
    char bytes[4096];
    ck_assert_msg(poll(&(struct pollfd){console->terminal, POLLIN, 0}, 1, CONSOLE_PATIENCE_MS) == 1,
                  "nothing more came after:\n%.3000s", console->unread->str);
    ssize_t count = read(console->terminal, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++)
        if (bytes[i] && bytes[i] != '\r')
            g_string_append_c(console->unread, bytes[i]);
    return count > 0;
}

static inline const char *console_take(Console *console, size_t size) {
    g_free(console->seen);
    console->seen = g_strndup(console->unread->str, size);
    g_string_erase(console->unread, 0, (gssize)size);
    return console->seen;
}

// Gives all that came up to the end of the text, or NULL if the program ended first.
static inline const char *console_try_await(Console *console, const char *text) {
    const char *found;
    while (!(found = strstr(console->unread->str, text)))
        if (!console_read(console))
            return NULL;
    return console_take(console, (size_t)(found - console->unread->str) + strlen(text));
}

static inline const char *console_await(Console *console, const char *text) {
    ck_assert_msg(console_try_await(console, text), "no \"%s\" in:\n%.3000s", text,
                  console->unread->str);
    return console->seen;
}

static inline void console_type(Console *console, const char *keys) {
    ck_assert(write(console->terminal, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

// Types a line, and waits for the next prompt, which is known by its end.
static inline const char *console_enter(Console *console, const char *line) {
    console_type(console, line);
    console_type(console, "\r");
    console_await(console, "\n");
    return console_await(console, "> ");
}

// Waits for the program to exit, and gives its status. `seen` is then its last words.
static inline int console_finish(Console *console) {
    while (console_read(console))
        continue;
    console_take(console, console->unread->len);
    g_string_free(console->unread, TRUE);
    int status = 0;
    waitpid(console->pid, &status, 0);
    close(console->terminal);
    ck_assert_msg(WIFEXITED(status), "signal %d after:\n%.3000s", WTERMSIG(status), console->seen);
    return WEXITSTATUS(status);
}

static inline void console_clear(Console *console) {
    g_free(console->seen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Console, console_clear)

#define assert_reply(console, line, part)                 \
    do {                                                  \
        const char *reply = console_enter(console, line); \
        assert_holds(reply, part);                        \
    } while (0)
