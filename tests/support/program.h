// Running the real executable.
#pragma once

#include "support.h"

typedef struct {
    int status;
    char *output;
    char *errors;
} Finished;

void finished_clear(Finished *finished);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Finished, finished_clear)

// The arguments are split as a shell would. Free the result with g_strfreev().
char **jackdaw_command_line(const char *arguments);

// Runs it in a folder, or in the current one for NULL, with no input.
Finished run_jackdaw(const char *folder, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The same in a scratch folder, with input. A negative size means up to the NUL.
Finished run_jackdaw_on(const char *folder, const char *arguments, const char *input, gssize size);

// The same with a function that prepares the child process.
Finished run_jackdaw_after(GSpawnChildSetupFunc prepare, void *data, const char *folder,
                           const char *arguments);

#define assert_holds(text, part) \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%.3000s", part, text)
