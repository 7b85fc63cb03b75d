#include "program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

void finished_clear(Finished *finished) {
    g_free(finished->output);
    g_free(finished->errors);
}

Argv arguments_join(const char **joined, Argv first, Argv second) {
    size_t firsts = g_strv_length((char **)first);
    size_t seconds = g_strv_length((char **)second);
    ck_assert_uint_le(firsts + seconds, MAX_ARGUMENTS);
    memcpy(joined, first, firsts * sizeof *first);
    memcpy(joined + firsts, second, (seconds + 1) * sizeof *second);
    return joined;
}

char **jackdaw_command_line(Argv arguments) {
    return g_strdupv((char **)JOIN(ARGS(JACKDAW_PROGRAM), arguments));
}

Finished run_jackdaw_after(GSpawnChildSetupFunc prepare, void *data, const char *folder,
                           Argv arguments) {
    g_auto(GStrv) argv = jackdaw_command_line(arguments);
    Finished finished = {0};
    ck_assert(g_spawn_sync(folder, argv, NULL, G_SPAWN_DEFAULT, prepare, data, &finished.output,
                           &finished.errors, &finished.status, NULL));
    ck_assert_msg(WIFEXITED(finished.status), "%s", finished.errors);
    finished.status = WEXITSTATUS(finished.status);
    return finished;
}

Finished run_jackdaw(Argv arguments) {
    return run_jackdaw_after(NULL, NULL, scratch_folder(), arguments);
}

static void read_from_file(void *path) {
    dup2(open(path, O_RDONLY), STDIN_FILENO);
}

Finished run_jackdaw_on(Argv arguments, const char *input, gssize size) {
    scratch_write_bytes("input", input, size < 0 ? strlen(input) : (size_t)size);
    g_autofree char *path = scratch_path("input");
    return run_jackdaw_after(read_from_file, path, scratch_folder(), arguments);
}
