// jackdaw-serve, which `jackdaw serve` runs: the board in a browser.
#include <glib-unix.h>

#include "cli/cli.h"
#include "data/default_lexicon.h"
#include "serve/server.h"
#include "util/platform.h"

#define USUAL_PORT 5225 // JACK on a telephone

enum { LAST_PORT = 65535, USUAL_OR_ANY = -1, USUAL_JUDGES = 4 };

static char **engine_command(const char *lexicon, int threads) {
    g_autofree char *server = executable_path();
    GPtrArray *argv = g_ptr_array_new();
    g_ptr_array_add(argv, g_canonicalize_filename("../jackdaw", server ? server : "/"));
    g_ptr_array_add(argv, g_strconcat("--lexicon=", lexicon, NULL));
    if (threads)
        g_ptr_array_add(argv, g_strdup_printf("--threads=%d", threads));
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

static int serve(Host *host, int wanted_port) {
    g_autoptr(Server) server = server_new(host);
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
    int lost = store_flush(host->store);
    if (lost)
        cli_warn("the last changes to %d of the games could not be written to %s", lost,
                 store_folder(host->store));
    return lost ? STATUS_FAILED : STATUS_DONE;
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

    Choices usual = arguments.data;
    if (!usual.lexicon)
        usual.lexicon = default_lexicon(arguments.catalog, &error);
    Setup setup;
    if (!usual.lexicon || !catalog_load(arguments.catalog, &usual, &setup, &error))
        return cli_fail(error);
    const char *lexicon = arguments.lexicon_given ? arguments.lexicon_given : usual.lexicon;
    g_auto(GStrv) engine_argv = engine_command(lexicon, arguments.threads);
    if (!g_file_test(engine_argv[0], G_FILE_TEST_IS_EXECUTABLE)) {
        cli_warn("the engine is missing: %s", engine_argv[0]);
        return STATUS_FAILED;
    }
    g_autofree char *data = data_user_folder();
    g_autofree char *folder = g_build_filename(data, "board", NULL);
    g_autoptr(Store) store = store_new(folder);
    Host host = {
        .catalog = arguments.catalog,
        .chosen = arguments.data,
        .lexicon_given = lexicon,
        .usual = setup,
        .engine_argv = engine_argv,
        .judges = arguments.threads ? arguments.threads : MIN(usable_cores(), USUAL_JUDGES),
        .seeds = random_stream(seed, 0),
        .store = store,
    };
    return serve(&host, port);
}

int main(int argc, char **argv) {
    endings_prepare();
    return cli_finish(run(argc, argv));
}
