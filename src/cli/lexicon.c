// jackdaw lexicon: lists the word lists that can be chosen by name, and prints one.
#include "cli/cli.h"
#include "format/data_path.h"
#include "format/tiles.h"

static const Usage usage = {
    .command = "lexicon",
    .operands = "list | export [NAME|FILE]",
    .summary = "list     Prints the name and the file of each word list that can be chosen.\n"
               "export   Prints the words of one, sorted, one on each line.",
};

static int list_lexicons(Catalog *catalog) {
    g_autoptr(GPtrArray) paths = shelf_list(catalog_shelf(catalog), &lexicon_files);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = data_name_of(paths->pdata[i]);
        printf("%s\t%s\n", name, (const char *)paths->pdata[i]);
    }
    return STATUS_DONE;
}

typedef struct {
    const Alphabet *alphabet;
    GString *text;
} Export;

static void export_word(void *context, const Tile *letters, int length) {
    Export *export = context;
    tiles_write(export->text, export->alphabet, letters, length);
    g_string_append_c(export->text, '\n');
}

static int export_lexicon(const Arguments *arguments, const char *given) {
    Choices choices = arguments->data;
    choices.leaves = choices.wins = UNTRAINED;
    if (given)
        choices.lexicon = catalog_name_lexicon(arguments->catalog, given);
    g_autoptr(GError) error = NULL;
    Setup setup;
    if (!catalog_load(arguments->catalog, &choices, &setup, &error))
        return cli_fail(error);
    g_autoptr(GString) text = g_string_new(NULL);
    lexicon_each_word(setup.knowledge.lexicon, export_word, &(Export){setup.rules.alphabet, text});
    fwrite(text->str, 1, text->len, stdout);
    return STATUS_DONE;
}

int command_lexicon(int argc, char **argv) {
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    const char *action = arguments.operands[0];
    if (!action)
        return cli_usage_error(&usage, "say list or export");
    bool exports = g_str_equal(action, "export");
    if (!exports && !g_str_equal(action, "list"))
        return cli_usage_error(&usage, "\"%s\" is neither list nor export", action);
    int most = exports ? 2 : 1;
    if (arguments.operand_count > most)
        return cli_usage_error(&usage, "unexpected argument \"%s\"", arguments.operands[most]);
    if (!exports)
        return list_lexicons(arguments.catalog);
    return export_lexicon(&arguments, arguments.operands[1]);
}
