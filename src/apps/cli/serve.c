// jackdaw serve: hands over to the server, which is an executable of its own so that the engine
// never pays for loading libsoup.
#include <errno.h>
#include <unistd.h>

#include "cli/cli.h"
#include "util/platform.h"

static char *server_path(void) {
    g_autofree char *executable = executable_path();
    return g_canonicalize_filename("../jackdaw-serve", executable ? executable : "/");
}

int command_serve(int argc, char **argv) {
    (void)argc;
    g_autofree char *server = server_path();
    argv[0] = server;
    execv(server, argv);
    if (errno == ENOENT)
        cli_warn("%s is missing: install libsoup 3 (libsoup-3.0-dev on Debian) and build with "
                 "-Dserver=enabled, or run scripts/run serve in the source folder",
                 server);
    else
        cli_warn("cannot run %s: %s", server, g_strerror(errno));
    return STATUS_FAILED;
}
