#include "program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

void finished_clear(Finished *finished) {
    g_free(finished->output);
    g_free(finished->errors);
}

char **jackdaw_command_line(const char *arguments) {
    g_autofree char *program = g_shell_quote(JACKDAW_PROGRAM);
    g_autofree char *line = g_strconcat(program, " ", arguments, NULL);
    char **argv = NULL;
    ck_assert(g_shell_parse_argv(line, NULL, &argv, NULL));
    return argv;
}

Finished run_jackdaw_after(GSpawnChildSetupFunc prepare, void *data, const char *folder,
                           const char *arguments) {
    g_auto(GStrv) argv = jackdaw_command_line(arguments);
    Finished finished = {0};
    ck_assert(g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, prepare, data, &finished.output,
                           &finished.errors, &finished.status, NULL));
    ck_assert_msg(WIFEXITED(finished.status), "%s", finished.errors);
    finished.status = WEXITSTATUS(finished.status);
    return finished;
}

Finished run_jackdaw(const char *folder, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    return run_jackdaw_after(NULL, NULL, folder, arguments);
}

static void read_from_file(void *path) {
    dup2(open(path, O_RDONLY), STDIN_FILENO);
}

Finished run_jackdaw_on(const char *folder, const char *arguments, const char *input, gssize size) {
    g_autofree char *path = scratch_file(folder, "input", input, size);
    return run_jackdaw_after(read_from_file, path, folder, arguments);
}
