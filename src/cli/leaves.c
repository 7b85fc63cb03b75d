// jackdaw leaves export: the leave values in use, as CSV.
#include "cli/cli.h"
#include "format/tiles.h"

typedef struct {
    const Setup *setup;
    GString *text;
} Export;

static void export_leave(void *context, const Rack *leave, double ways) {
    (void)ways;
    const Export *export = context;
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    double points = equity_to_points(leave_value(export->setup->knowledge.leaves, leave));
    rack_write(export->text, export->setup->rules.alphabet, leave);
    g_string_append_printf(export->text, ",%s\n",
                           g_ascii_formatd(number, sizeof number, "%.6f", points));
}

static bool export_leaves(Catalog *catalog, const Choices *choices, const char *path,
                          GError **error) {
    Setup setup;
    if (!catalog_load(catalog, choices, &setup, error))
        return false;
    if (!setup.knowledge.leaves->values)
        return FAIL(error, ERROR_BAD_INPUT, "%s has no trained leaves; `jackdaw train` makes them",
                    setup.knowledge.lexicon->name);
    g_autoptr(GString) text = g_string_new(NULL);
    TileCounts supply = counts_of_alphabet(setup.rules.alphabet);
    for (int size = 1; size <= MAX_LEAVE; size++)
        multiset_each(&supply, size, export_leave, &(Export){&setup, text});
    if (path)
        return g_file_set_contents(path, text->str, (gssize)text->len, error);
    fwrite(text->str, 1, text->len, stdout);
    return true;
}

int command_leaves(int argc, char **argv) {
    const Usage usage = {
        .command = "leaves",
        .operands = "export [FILE.csv]",
        .summary =
            "Writes the value of every leave, as LEAVE,POINTS, to the file or standard output.",
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    if (arguments.operand_count == 0 || !g_str_equal(arguments.operands[0], "export"))
        return cli_usage_error(&usage, "say export");
    if (arguments.operand_count > 2)
        return cli_usage_error(&usage, "unexpected argument \"%s\"", arguments.operands[2]);
    g_autoptr(GError) error = NULL;
    return export_leaves(arguments.catalog, &arguments.data, arguments.operands[1], &error)
               ? STATUS_DONE
               : cli_fail(error);
}
