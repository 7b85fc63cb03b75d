#include "cli/cli.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/pool.h"
#include "data/cache.h"
#include "util/file.h"
#include "util/platform.h"
#include "util/text.h"

void cli_warn(const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *printable = text_printable(message);
    fprintf(stderr, "jackdaw: %s\n", printable);
}

void cli_print(GString *lines, bool is_json) {
    for (char *rest = lines->str, *line; (line = text_next_line(&rest));) {
        g_autofree char *printable = is_json ? NULL : text_printable(line);
        puts(is_json ? line : printable);
    }
    fflush(stdout);
}

int cli_fail(const GError *error) {
    cli_warn("%s", error->message);
    return STATUS_FAILED;
}

static char *program_name(const Usage *usage) {
    return g_strjoin(" ", "jackdaw", usage->command, NULL);
}

int cli_usage_error(const Usage *usage, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *program = program_name(usage);
    cli_warn("%s (see %s --help)", message, program);
    return STATUS_USAGE;
}

int cli_finish(int status) {
    if ((fflush(stdout) == 0 && !ferror(stdout)) || reader_has_left())
        return status;
    cli_warn("cannot write to standard output");
    return status == STATUS_DONE ? STATUS_FAILED : status;
}

typedef struct {
    gboolean help;
    gboolean version;
    char *lexicon;
    char *tiles;
    char *board;
    char *leaves;
    char *encoding;
    char *threads;
} CommonOptions;

static GOptionContext *context_for(const Usage *usage, CommonOptions *common) {
    const char *lexicon_help = usage->asks_default_lexicon
                                   ? "The word list (default: see jackdaw lexicon default)"
                                   : "The word list (default: " DEFAULT_LEXICON ")";
    const GOptionEntry threads[] = {
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &common->threads, "Threads to search with", "N"},
        {0},
    };
    const GOptionEntry everywhere[] = {
        {"lexicon", 0, 0, G_OPTION_ARG_FILENAME, &common->lexicon, lexicon_help, "NAME|FILE"},
        {"tiles", 0, 0, G_OPTION_ARG_FILENAME, &common->tiles,
         "The set of tiles (default: the word list's own)", "NAME|FILE"},
        {"board", 0, 0, G_OPTION_ARG_FILENAME, &common->board,
         "The board (default: " DEFAULT_BOARD ")", "NAME|FILE"},
        {"leaves", 0, 0, G_OPTION_ARG_FILENAME, &common->leaves,
         "The leave values (default: the word list's own)", "NAME|FILE"},
        {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &common->encoding,
         "The encoding of the text files named (default: UTF-8)", "NAME"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &common->version, "Print the version", NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &common->help, "Print this help", NULL},
        {0},
    };
    GOptionContext *context = g_option_context_new(usage->operands);
    g_option_context_set_help_enabled(context, FALSE); // GLib's own goes through g_print()
    g_option_context_set_summary(context, usage->summary);
    g_option_context_set_description(context, usage->details);
    if (usage->entries)
        g_option_context_add_main_entries(context, usage->entries, NULL);
    if (usage->takes_threads)
        g_option_context_add_main_entries(context, threads, NULL);
    g_option_context_add_main_entries(context, everywhere, NULL);
    return context;
}

static void print_help(const Usage *usage, GOptionContext *context) {
    g_autofree char *program = program_name(usage);
    g_set_prgname(program);
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    puts(g_strchomp(help));
}

// GLib leaves the -- in place when something that looks like an option follows it.
static void take_operands(Arguments *arguments, int argc, char **argv) {
    arguments->operands = g_new0(char *, argc);
    bool separated = false;
    for (int i = 1; i < argc; i++) {
        if (!separated && g_str_equal(argv[i], "--"))
            separated = true;
        else
            arguments->operands[arguments->operand_count++] = g_strdup(argv[i]);
    }
}

static void print_warning(void *context, const char *message) {
    (void)context;
    cli_warn("%s", message);
}

static const char *flag_or_variable(const char *flag, const char *variable) {
    if (flag)
        g_setenv(variable, flag, TRUE);
    const char *value = g_getenv(variable);
    return value && *value ? value : NULL;
}

char *cli_rereadable(const char *name_or_file) {
    if (!name_or_file || !input_is_stream(name_or_file))
        return g_strdup(name_or_file);
    g_autoptr(GError) error = NULL;
    char *copy = cache_keep_stream(name_or_file, &error);
    if (!copy)
        exit(cli_fail(error));
    return copy;
}

static void keep_streams(CommonOptions *common) {
    char **files[] = {&common->lexicon, &common->tiles, &common->board, &common->leaves};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *given = *files[i];
        *files[i] = cli_rereadable(given);
    }
}

static void open_catalog(Arguments *arguments, CommonOptions *common) {
    const char *encoding = flag_or_variable(common->encoding, "JACKDAW_ENCODING");
    if (encoding && !encoding_is_known(encoding))
        exit(cli_usage_error(arguments->usage,
                             "--encoding takes a name that iconv -l lists, such as ISO-8859-2, "
                             "not \"%s\"",
                             encoding));
    keep_streams(common);
    arguments->catalog = catalog_new();
    catalog_set_encoding(arguments->catalog, encoding);
    if (!g_getenv(QUIET_VARIABLE))
        catalog_on_warning(arguments->catalog, print_warning, NULL);
    Choices given = {
        .lexicon = common->lexicon,
        .tiles = flag_or_variable(common->tiles, "JACKDAW_TILES"),
        .board = flag_or_variable(common->board, "JACKDAW_BOARD"),
        .leaves = flag_or_variable(common->leaves, "JACKDAW_LEAVES"),
    };
    arguments->data = catalog_name_files(arguments->catalog, &given);
    arguments->lexicon_given = common->lexicon;
    arguments->lexicon = arguments->data.lexicon;
}

static void refuse_empty(const Usage *usage, const char *flag, const char *value) {
    if (value && !*value)
        exit(cli_usage_error(usage, "%s needs a name or a file", flag));
}

// GLib would drop the value in silence.
static void refuse_valued_switches(const Usage *usage, char **argv) {
    for (; *argv && !g_str_equal(*argv, "--"); argv++) {
        for (const GOptionEntry *entry = usage->entries; entry && entry->long_name; entry++) {
            g_autofree char *valued = g_strconcat("--", entry->long_name, "=", NULL);
            if (entry->arg == G_OPTION_ARG_NONE && g_str_has_prefix(*argv, valued))
                exit(cli_usage_error(usage, "--%s takes no \"=\"", entry->long_name));
        }
    }
}

Arguments cli_parse(const Usage *usage, int argc, char **argv) {
    refuse_valued_switches(usage, argv);
    CommonOptions common = {0};
    Arguments arguments = {.usage = usage};
    g_autoptr(GOptionContext) context = context_for(usage, &common);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error) ||
        (common.threads &&
         !parse_int(common.threads, "--threads", 1, MAX_THREADS, &arguments.threads, &error)))
        exit(cli_usage_error(usage, "%s", error->message));
    if (common.help)
        print_help(usage, context);
    else if (common.version)
        puts("Jackdaw " JACKDAW_VERSION);
    if (common.help || common.version)
        exit(cli_finish(STATUS_DONE));
    refuse_empty(usage, "--lexicon", common.lexicon);
    refuse_empty(usage, "--tiles", common.tiles);
    refuse_empty(usage, "--board", common.board);
    refuse_empty(usage, "--leaves", common.leaves);

    take_operands(&arguments, argc, argv);
    if (!usage->operands && arguments.operand_count > 0)
        exit(cli_usage_error(usage, "unexpected argument \"%s\"", arguments.operands[0]));
    open_catalog(&arguments, &common);
    g_free(common.tiles);
    g_free(common.board);
    g_free(common.leaves);
    g_free(common.encoding);
    g_free(common.threads);
    return arguments;
}

void arguments_clear(Arguments *arguments) {
    for (const GOptionEntry *entry = arguments->usage->entries; entry && entry->long_name; entry++)
        if (entry->arg == G_OPTION_ARG_FILENAME)
            g_clear_pointer((char **)entry->arg_data, g_free);
        else if (entry->arg == G_OPTION_ARG_FILENAME_ARRAY)
            g_clear_pointer((char ***)entry->arg_data, g_strfreev);
    g_strfreev(arguments->operands);
    catalog_free(arguments->catalog);
    g_free(arguments->lexicon_given);
}

bool cli_load_setup(const Arguments *arguments, Setup *setup, GError **error) {
    return catalog_load(arguments->catalog, &arguments->data, setup, error);
}

Lineup cli_lineup(const Arguments *arguments) {
    return (Lineup){.threads = arguments->threads,
                    .lexicon = arguments->lexicon_given,
                    .data = arguments->data};
}

int threads_or_cores(int threads) {
    return threads ? threads : min_int(usable_cores(), MAX_THREADS);
}

bool flag_int(const char *text, const char *flag, int least, int most, int *value, GError **error) {
    return !text || parse_int(text, flag, least, most, value, error);
}

bool flag_seed(const char *text, uint64_t *seed, GError **error) {
    guint64 value = *seed;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, INT64_MAX, &value, NULL))
        return FAIL(error, ERROR_BAD_INPUT,
                    "--seed must be a whole number from 0 to %" PRId64 ", not \"%s\"", INT64_MAX,
                    text);
    *seed = value;
    return true;
}

bool flag_clock(const char *text, TimeControl *control, GError **error) {
    if (!text)
        return true;
    if (g_utf8_validate(text, -1, NULL) &&
        g_regex_match_simple("^[0-9]{1,4}:[0-5]?[0-9](\\+[0-9]{1,4}(\\.[0-9]{1,3})?)?$", text,
                             G_REGEX_DOLLAR_ENDONLY, 0)) {
        char *rest = NULL;
        int64_t minutes = g_ascii_strtoll(text, &rest, 10);
        control->initial_ms = 1000 * (60 * minutes + g_ascii_strtoll(rest + 1, &rest, 10));
        control->increment_ms = llround(1000 * g_ascii_strtod(rest, NULL));
    }
    return control->initial_ms > 0 ||
           FAIL(error, ERROR_BAD_INPUT,
                "--clock must be MIN:SEC[+INC] and above zero, such as 25:00 or 1:30+2, not \"%s\"",
                text);
}

// Too many to try them all against a rack, and few enough for any reader of JSON to hold.
uint64_t fresh_seed(void) {
    return (uint64_t)(g_random_int() >> 16) << 32 | g_random_int();
}
