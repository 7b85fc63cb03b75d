// jackdaw lexicon: adds a word list, lists those that have a name, prints one, and sets the
// default.
#include "cli/cli.h"
#include "data/default_lexicon.h"
#include "data/lexicon_store.h"
#include "notation/tiles.h"
#include "util/text.h"

// Skipping more than one line in so many suggests another language.
enum { SUSPICIOUS_SKIPS = 20 };

typedef struct {
    char *name;
    gboolean force;
} LexiconFlags;

static void print_added(const AddedList *added) {
    g_autofree char *path = text_printable(added->path);
    printf("%s %s: %zu %s, with the %s tiles, in %s\n", added->was_there ? "Already had" : "Added",
           added->name, added->words, added->words == 1 ? "word" : "words", added->tiles, path);
    if (added->skipped.count) {
        g_autoptr(GString) skipped = g_string_new(NULL);
        skipped_lines_write(skipped, &added->skipped);
        skipped->str[0] = g_ascii_toupper(skipped->str[0]);
        puts(skipped->str);
    }
    if (added->skipped.tails)
        printf("Lines of which only the first word was read: %d\n", added->skipped.tails);
    if (added->skipped.respelled)
        printf("Words spelled without an accent or a ligature that has no tile: %d\n",
               added->skipped.respelled);
    if (added->longer_words)
        printf("Kept for larger boards: %zu more\n", added->longer_words);
    fflush(stdout);
}

static void doubt_tiles(const AddedList *added, const char *file) {
    const char *advice = "for another language, add it again with --tiles NAME --force";
    size_t unplayable =
        (size_t)added->skipped.count - MIN(added->longer_words, (size_t)added->skipped.count);
    if (added->tiles_are_a_guess && data_has_extension(file, ".kwg"))
        cli_warn("a .kwg does not name its letters, so they were taken for English; %s", advice);
    else if (added->tiles_are_a_guess && unplayable > 1 + added->words / SUSPICIOUS_SKIPS)
        cli_warn("much was skipped; %s", advice);
}

static int add_lexicon(const Arguments *arguments, const LexiconFlags *flags) {
    Addition addition = {arguments->operands[1], flags->name, arguments->data.tiles,
                         arguments->data.board, flags->force};
    g_auto(AddedList) added = {0};
    g_autoptr(GError) error = NULL;
    if (!lexicon_store_add(arguments->catalog, &addition, &added, &error))
        return cli_fail(error);
    print_added(&added);
    doubt_tiles(&added, addition.file);

    // Making its leaves now spares the first game the wait, and says if they want training.
    Choices choices = {.lexicon = added.name, .board = addition.board};
    Setup setup;
    return catalog_load(arguments->catalog, &choices, &setup, &error) ? STATUS_DONE
                                                                      : cli_fail(error);
}

static int list_lexicons(const Arguments *arguments, const LexiconFlags *flags) {
    (void)flags;
    g_autoptr(GPtrArray) paths = catalog_list(arguments->catalog, &lexicon_files);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = data_name_of(paths->pdata[i]);
        g_autofree char *path = text_printable(paths->pdata[i]);
        printf("%s\t%s\n", name, path);
    }
    return STATUS_DONE;
}

typedef struct {
    const Alphabet *alphabet;
    GString *text;
} Export;

static void export_word(void *context, const Tile *letters, int length) {
    Export *export = context;
    word_write(export->text, export->alphabet, letters, length);
    g_string_append_c(export->text, '\n');
}

static int export_lexicon(const Arguments *arguments, const LexiconFlags *flags) {
    (void)flags;
    Choices choices = arguments->data;
    choices.leaves = choices.wins = UNTRAINED;
    g_autofree char *given = cli_rereadable(arguments->operands[1]);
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

static int choose_default(const Arguments *arguments, const LexiconFlags *flags) {
    (void)flags;
    const char *chosen = arguments->operands[1];
    if (arguments->lexicon)
        return cli_usage_error(arguments->usage, "give the name after default, without --lexicon");
    g_autoptr(GError) error = NULL;
    if (chosen && !default_lexicon_choose(chosen, &error))
        return cli_fail(error);
    const char *name = default_lexicon(arguments->catalog, &error);
    if (!name)
        return cli_fail(error);
    printf(chosen ? "analyze, play, serve and words now use %s\n" : "%s\n", name);
    return STATUS_DONE;
}

typedef struct {
    const char *name;
    int (*run)(const Arguments *arguments, const LexiconFlags *flags);
    int least_operands; // its own name included
    int most_operands;
} LexiconAction;

static const LexiconAction actions[] = {
    {"add", add_lexicon, 2, 2},
    {"list", list_lexicons, 1, 1},
    {"export", export_lexicon, 1, 2},
    {"default", choose_default, 1, 2},
};

static int run_action(const Usage *usage, const Arguments *arguments, const LexiconFlags *flags) {
    const LexiconAction *action = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_strcmp0(arguments->operands[0], actions[i].name) == 0)
            action = &actions[i];
    if (!action)
        return cli_usage_error(usage, "say add, list, export or default");
    if (arguments->operand_count < action->least_operands)
        return cli_usage_error(usage, "%s needs a file", action->name);
    if (arguments->operand_count > action->most_operands)
        return cli_usage_error(usage, "unexpected argument \"%s\"",
                               arguments->operands[action->most_operands]);
    if ((flags->name || flags->force) && action->run != add_lexicon)
        return cli_usage_error(usage, "--name and --force go with add");
    return action->run(arguments, flags);
}

int command_lexicon(int argc, char **argv) {
    LexiconFlags flags = {0};
    const GOptionEntry entries[] = {
        TEXT_FLAG(name, "What to call the list (default: the file's name)", "NAME"),
        SWITCH("force", force, "Replace another list of that name"),
        {0},
    };
    const Usage usage = {
        .command = "lexicon",
        .operands = "add FILE | list | export [NAME|FILE] | default [NAME]",
        .summary = "add      Keeps a text list, a .kwg or a .dawg, with its tiles, under a name.\n"
                   "list     Prints the name and the file of each word list that can be chosen.\n"
                   "export   Prints the words of one, sorted, one on each line.\n"
                   "default  Sets or prints the list that analyze, play, serve and words use.",
        .entries = entries,
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    return run_action(&usage, &arguments, &flags);
}
