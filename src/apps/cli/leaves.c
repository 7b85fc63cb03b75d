// jackdaw leaves export: the leave values in use, as CSV.
#include "cli/cli.h"
#include "data/data_path.h"
#include "formats/leave_table.h"
#include "util/file.h"

static bool export_leaves(Catalog *catalog, const Choices *choices, const char *path,
                          GError **error) {
    Setup setup;
    if (!check_export_path(path, error) || !catalog_load(catalog, choices, &setup, error))
        return false;
    if (!setup.knowledge.leaves->values)
        return FAIL(error, ERROR_BAD_INPUT, "%s has no trained leaves; `jackdaw train` makes them",
                    setup.knowledge.lexicon->name);
    g_autoptr(GString) text = g_string_new(NULL);
    leave_csv_write(text, setup.rules.alphabet, setup.knowledge.leaves);
    if (path)
        return save_text(path, text, error);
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
