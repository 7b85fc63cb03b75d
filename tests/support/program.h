// Running the real executable.
#pragma once

#include "support.h"

// Words that end with NULL. Nothing splits them, so a path may hold any character. Where Jackdaw
// itself splits a command, as in a cmd: player, use QUOTED_SOURCE_ROOT or QUOTED_JACKDAW_PROGRAM.
typedef const char *const *Argv;

enum { MAX_ARGUMENTS = 40 };

// These last to the end of the enclosing block. ARGS may also stand in a static table.
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NO_ARGS ARGS(NULL)
#define JOIN(first, second) arguments_join((const char *[MAX_ARGUMENTS + 1]){0}, first, second)

Argv arguments_join(const char **joined, Argv first, Argv second);

typedef struct {
    int status;
    char *output;
    char *errors;
} Finished;

void finished_clear(Finished *finished);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finished, finished_clear)

// The executable, then the arguments. Free the result with g_strfreev().
char **jackdaw_command_line(Argv arguments);

// Runs it in the scratch folder, with no input.
Finished run_jackdaw(Argv arguments);

// The same with input. A negative size means up to the NUL.
Finished run_jackdaw_on(Argv arguments, const char *input, gssize size);

// The same in any folder, with a function that prepares the child process.
Finished run_jackdaw_after(GSpawnChildSetupFunc prepare, void *data, const char *folder,
                           Argv arguments);

#define assert_holds(text, part) \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%.3000s", part, text)
