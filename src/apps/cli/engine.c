// jackdaw with no subcommand: the engine, on standard input and output.
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"
#include "engine/engine.h"
#include "engine/player_spec.h"
#include "protocol/command.h"
#include "util/platform.h"

enum { READ_BYTES = 16 << 10, WRITE_BYTES = 2 * MOST_HELD_BYTES };

static void print_lines(void *context G_GNUC_UNUSED, const GString *lines) {
    fwrite(lines->str, 1, lines->len, stdout);
    if ((fflush(stdout) != 0 || ferror(stdout)) && reader_has_left())
        _exit(STATUS_DONE);
}

// Keeps only enough of a long line for the engine to see that it is too long.
static void extend_line(GString *line, const char *bytes, const char *end) {
    size_t room = MAX_LINE_BYTES + strlen("\r\n") - line->len;
    g_string_append_len(line, bytes, (gssize)MIN(room, (size_t)(end - bytes)));
}

// `line` holds the start of one that is not yet whole. False once the engine has quit.
static bool feed_line(Engine *engine, GString *line, const char *bytes, const char *end) {
    if (line->len == 0)
        return engine_feed(engine, bytes, (size_t)(end - bytes));
    extend_line(line, bytes, end);
    bool goes_on = engine_feed(engine, line->str, line->len);
    g_string_truncate(line, 0);
    return goes_on;
}

static bool feed_lines(Engine *engine, GString *line, const char *bytes, const char *end) {
    for (const char *stop; (stop = memchr(bytes, '\n', (size_t)(end - bytes))); bytes = stop + 1) {
        if (!feed_line(engine, line, bytes, stop))
            return false;
    }
    extend_line(line, bytes, end);
    engine_flush(engine);
    return true;
}

static void serve(const Options *options, Catalog *catalog) {
    if (isatty(STDIN_FILENO))
        cli_warn("this is the engine's protocol: try siu, or quit and see jackdaw --help");
    return_large_blocks();
    static char answers[WRITE_BYTES]; // so that those to many games go in one write
    setvbuf(stdout, answers, _IOFBF, sizeof answers);
    const Listener listener = {.take_run = print_lines};
    g_autoptr(Engine) engine = engine_new(options, catalog, &listener);
    g_autoptr(GString) line = g_string_new(NULL);
    char bytes[READ_BYTES];
    for (ssize_t size; (size = read(STDIN_FILENO, bytes, sizeof bytes)) != 0;) {
        if (size < 0 && errno != EINTR)
            break;
        if (!feed_lines(engine, line, bytes, bytes + MAX(size, 0)) || ferror(stdout))
            return;
    }
    engine_feed(engine, line->str, line->len);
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
