#include "command.h"

#include <check.h>
#include <sys/wait.h>

Printout run_jackdaw(const char *folder, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *program = g_shell_quote(JACKDAW_PROGRAM);
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    ck_assert(g_shell_parse_argv(line, NULL, &argv, NULL));
    Printout printout = {0};
    ck_assert(g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &printout.out,
                           &printout.err, &printout.status, NULL));
    ck_assert_msg(WIFEXITED(printout.status), "%s", printout.err);
    printout.status = WEXITSTATUS(printout.status);
    return printout;
}

void printout_clear(Printout *printout) {
    g_free(printout->out);
    g_free(printout->err);
}
