// jackdaw with no subcommand: the engine, on standard input and output.
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "engine/engine.h"
#include "engine/player_spec.h"
#include "protocol/command.h"

static void print_line(void *context, const char *line) {
    (void)context;
    puts(line);
    if (fflush(stdout) != 0 && reader_has_left())
        _exit(STATUS_DONE);
}

// Keeps only enough of a long line for the engine to see that it is too long. False at the end.
static bool read_line(GString *line) {
    g_string_truncate(line, 0);
    for (int byte; (byte = getc_unlocked(stdin)) != EOF;) {
        if (byte == '\n')
            return true;
        if (line->len <= MAX_LINE_BYTES + strlen("\r"))
            g_string_append_c(line, (char)byte);
    }
    return line->len > 0;
}

static void serve(const Options *options, Catalog *catalog) {
    if (isatty(STDIN_FILENO))
        cli_warn("this is the engine's protocol: try siu, or quit and see jackdaw --help");
    g_autoptr(Engine) engine = engine_new(options, catalog, print_line, NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    while (read_line(line))
        if (!engine_send(engine, line->str, line->len) || ferror(stdout))
            return;
    engine_wait(engine);
}

static bool choose_options(const char *player, const Arguments *arguments, Options *options,
                           GError **error) {
    if (arguments->threads)
        options->threads = arguments->threads;
    if (!options_choose(options, &arguments->data, error))
        return false;
    if (!player)
        return true;
    g_autoptr(PlayerSpec) spec = player_spec_parse(player, error);
    if (spec && (spec->movetime_ms || spec->clock_ms || spec->handshake))
        return FAIL(
            error, ERROR_BAD_OPTION,
            "MoveTime, Clock and Handshake are for a referee; the engine takes limits from go");
    return spec && player_spec_apply(spec, options, error);
}

// Data named on the command line is loaded now, since there is no old value to fall back on.
static bool check_data(const Options *options, Catalog *catalog, GError **error) {
    Choices choices = options->data;
    Setup setup;
    catalog_set_data_path(catalog, options->data_path);
    return catalog_load(catalog, &choices, &setup, error);
}

static char *describe_players(void) {
    GString *text = g_string_new("A PLAYER is NAME[:Option=value,...], with any engine option:\n");
    for (const NamedPlayer *player = named_players; player->name; player++)
        g_string_append_printf(text, "  %-9s %s\n", player->name, player->summary);
    return g_string_free(text, FALSE);
}

int command_engine(int argc, char **argv, const char *subcommands) {
    char *player = NULL;
    const GOptionEntry entries[] = {
        {"player", 0, 0, G_OPTION_ARG_FILENAME, &player, "Who moves (default: maven)", "PLAYER"},
        {0},
    };
    g_autofree char *summary = g_strconcat(
        "A Scrabble engine. With no command it speaks SIU and UCGI on standard input and output."
        "\n\n",
        subcommands, NULL);
    g_autofree char *players = describe_players();
    const Usage usage = {
        .operands = "[COMMAND ...]",
        .summary = g_strchomp(summary),
        .details = players,
        .entries = entries,
        .takes_threads = true,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    if (arguments.operand_count > 0)
        return cli_usage_error(&usage, "\"%s\" is not a command, or does not come first",
                               arguments.operands[0]);

    g_autoptr(GError) error = NULL;
    g_auto(Options) options;
    options_init(&options);
    if (!choose_options(player, &arguments, &options, &error))
        return cli_usage_error(&usage, "%s", error->message);
    const Choices *data = &arguments.data;
    bool names_data = player || data->lexicon || data->tiles || data->board || data->leaves;
    if (names_data && !check_data(&options, arguments.catalog, &error))
        return cli_fail(error);
    serve(&options, arguments.catalog);
    return STATUS_DONE;
}
