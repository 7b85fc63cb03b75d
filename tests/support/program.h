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

// Runs it in a scratch folder until it exits. A negative size means input up to the NUL.
Finished run_jackdaw(const char *folder, const char *arguments, const char *input, gssize size);
