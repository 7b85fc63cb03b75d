// Runs the executable as a user would.
#pragma once

#include <glib.h>

typedef struct {
    char *out;
    char *err;
    int status;
} Printout;

// The arguments are split as a shell would. `folder` may be NULL for the current one.
Printout run_jackdaw(const char *folder, const char *format, ...) G_GNUC_PRINTF(2, 3);

void printout_clear(Printout *printout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printout, printout_clear)

#define assert_holds(text, part) \
    ck_assert_msg(strstr(text, part), "no \"%s\" in:\n%.3000s", part, text)
