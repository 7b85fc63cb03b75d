// The executable: picks a subcommand by its first argument.
#include "base/memory.h"
#include "cli/cli.h"

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} Subcommand;

static const Subcommand subcommands[] = {
    {"play", command_play, "Play a game in the terminal"},
    {"words", command_words, "Judge words, or find anagrams and patterns"},
    {"lexis", command_lexis, "Find the best word in a round of Lexis"},
    {"match", command_match, "Play a refereed match or round robin"},
    {"report", command_report, "Print the statistics of saved matches"},
    {"tune", command_tune, "Tune a player's numbers by self-play"},
    {"analyze", command_analyze, "Find the mistakes in recorded games"},
    {"check", command_check, "Find what another engine gets wrong in the protocol"},
    {"serve", command_serve, "Open the board in a browser"},
    {"lexicon", command_lexicon, "Add, list or print word lists, or choose the default"},
    {"train", command_train, "Learn leave values and win chances for a lexicon"},
    {"leaves", command_leaves, "Export the leave values in use"},
    {"bench", command_bench, "Time fixed work, and print a signature of its results"},
};

static char *describe_subcommands(void) {
    GString *text = g_string_new("Commands, each with a --help of its own:\n");
    for (int i = 0; i < COUNT_OF(subcommands); i++)
        g_string_append_printf(text, "  %-9s %s\n", subcommands[i].name, subcommands[i].summary);
    return g_string_free(text, FALSE);
}

static int run(int argc, char **argv) {
    for (int i = 0; argc > 1 && i < COUNT_OF(subcommands); i++)
        if (g_str_equal(argv[1], subcommands[i].name))
            return subcommands[i].run(argc - 1, argv + 1);
    g_autofree char *commands = describe_subcommands();
    return command_engine(argc, argv, commands);
}

int main(int argc, char **argv) {
    endings_prepare();
    return cli_finish(run(argc, argv));
}
