// jackdaw-serve, which `jackdaw serve` runs: the board in a browser.
#include <glib-unix.h>

#include "cli/cli.h"
#include "serve/server.h"
#include "util/platform.h"

#define USUAL_PORT 5225 // JACK on a telephone

enum { LAST_PORT = 65535, USUAL_OR_ANY = -1 };

static char **engine_command(const Arguments *arguments) {
    g_autofree char *server = executable_path();
    GPtrArray *argv = g_ptr_array_new();
    g_ptr_array_add(argv, g_canonicalize_filename("../jackdaw", server ? server : "/"));
    if (arguments->lexicon_given)
        g_ptr_array_add(argv, g_strconcat("--lexicon=", arguments->lexicon_given, NULL));
    if (arguments->threads)
        g_ptr_array_add(argv, g_strdup_printf("--threads=%d", arguments->threads));
    g_ptr_array_add(argv, NULL);
    return (char **)g_ptr_array_free(argv, FALSE);
}

static int open_port(Server *server, int port, GError **error) {
    if (port != USUAL_OR_ANY)
        return server_listen(server, port, error);
    int usual = server_listen(server, USUAL_PORT, NULL);
    return usual ? usual : server_listen(server, 0, error);
}

static gboolean note_interrupt(void *interrupted) {
    *(bool *)interrupted = true;
    return G_SOURCE_CONTINUE;
}

static int serve(char **engine_argv, GameStore *store, int wanted_port) {
    g_autoptr(Server) server = server_new(engine_argv, store);
    g_autoptr(GError) error = NULL;
    int port = open_port(server, wanted_port, &error);
    if (!port)
        return cli_fail(error);
    bool interrupted = false;
    g_unix_signal_add(SIGINT, note_interrupt, &interrupted);
    g_unix_signal_add(SIGTERM, note_interrupt, &interrupted);
    printf("http://127.0.0.1:%d/\n", port);
    fflush(stdout);
    if (isatty(STDERR_FILENO))
        cli_warn("open that address in a browser; Ctrl-C stops the server");
    while (!interrupted)
        g_main_context_iteration(NULL, TRUE);
    return STATUS_DONE;
}

static int run(int argc, char **argv) {
    struct {
        char *port, *seed;
    } flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(port, "0 takes any (default: " G_STRINGIFY(USUAL_PORT) " if it is free)", "N"),
        TEXT_FLAG(seed, "Deals the tiles (default: random)", "S"),
        {0},
    };
    const Usage usage = {
        .command = "serve",
        .summary = "Serves a board to a browser on this machine: play, analyse, watch, or solve "
                   "Lexis.",
        .entries = entries,
        .takes_threads = true,
        .asks_default_lexicon = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    int port = USUAL_OR_ANY;
    uint64_t seed = fresh_seed();
    if (!flag_int(flags.port, "--port", 0, LAST_PORT, &port, &error) ||
        !flag_seed(flags.seed, &seed, &error))
        return cli_usage_error(&usage, "%s", error->message);

    Setup setup;
    if (!cli_load_setup(&arguments, &setup, &error))
        return cli_fail(error);
    g_auto(GStrv) engine_argv = engine_command(&arguments);
    if (!g_file_test(engine_argv[0], G_FILE_TEST_IS_EXECUTABLE)) {
        cli_warn("the engine is missing: %s", engine_argv[0]);
        return STATUS_FAILED;
    }
    g_auto(GameStore) store = {.setup = &setup,
                               .encoding = catalog_encoding(arguments.catalog),
                               .seeds = random_stream(seed, 0)};
    return serve(engine_argv, &store, port);
}

int main(int argc, char **argv) {
    endings_prepare();
    return cli_finish(run(argc, argv));
}
