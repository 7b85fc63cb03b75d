// What the subcommands share: reading arguments, finding data, and reporting trouble.
//
// Results go to standard output through stdio, never g_print(), which mangles UTF-8 in the C
// locale. main() checks at the end that the results were written.
#pragma once

#include <stdio.h>

#include "cli/endings.h"
#include "client/lineup.h"
#include "data/catalog.h"

#define QUIET_VARIABLE "JACKDAW_QUIET" // if set, the catalog gives no warnings

// Each is one file, and one row of the table in main.c. argv[0] is the subcommand's name.
int command_analyze(int argc, char **argv);
int command_lexicon(int argc, char **argv);
int command_bench(int argc, char **argv);
int command_check(int argc, char **argv);
int command_leaves(int argc, char **argv);
int command_lexis(int argc, char **argv);
int command_play(int argc, char **argv);
int command_match(int argc, char **argv);
int command_report(int argc, char **argv);
int command_serve(int argc, char **argv);
int command_train(int argc, char **argv);
int command_tune(int argc, char **argv);
int command_words(int argc, char **argv);

// What runs when no subcommand is named. Its help includes the list of them.
int command_engine(int argc, char **argv, const char *subcommands);

// Give text options the type G_OPTION_ARG_FILENAME, which passes bytes through in any locale.
typedef struct {
    const char *command;         // such as "match"; NULL for the engine itself
    const char *operands;        // such as "PLAYER PLAYER..."; NULL if it takes none
    const char *summary;         // printed above the options
    const char *details;         // printed below them; may be NULL
    const GOptionEntry *entries; // its own options; may be NULL
    bool takes_threads;
    bool asks_default_lexicon; // see default_lexicon.h
} Usage;

typedef struct {
    const Usage *usage;
    char **operands; // what is left when the options are taken out; ends with NULL
    int operand_count;
    int threads;         // from --threads; 0 if not given
    Catalog *catalog;    // its warnings go to standard error
    char *lexicon_given; // --lexicon as typed, to pass on to another process; NULL if not given
    const char *lexicon; // the name that the catalog knows it by; likewise
    Choices data;        // the same names for --lexicon, --tiles, --board and --leaves
} Arguments;

// Exits after --help or --version, and on wrong usage. --tiles, --board, --leaves and --encoding
// stand in the environment too, so that any Jackdaw that this process starts has them.
Arguments cli_parse(const Usage *usage, int argc, char **argv);

// Frees the texts of the command's own options too.
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

// A name or a file as it is; for a pipe or -, a copy that can be read again. Exits on failure.
char *cli_rereadable(const char *name_or_file);

// Loads the data that the flags choose.
bool cli_load_setup(const Arguments *arguments, Setup *setup, GError **error);

// A lineup with that data, and as yet no players.
Lineup cli_lineup(const Arguments *arguments);

// One for each core that the process may use, if `threads` is 0.
int threads_or_cores(int threads);

// Each prints one line on standard error. The last two return the exit status.
void cli_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
int cli_fail(const GError *error);
int cli_usage_error(const Usage *usage, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Prints lines that hold names from a file, with no control character. JSON has its own escapes.
void cli_print(GString *lines, bool is_json);

// Flushes standard output, and turns the status into a failure if results were lost.
int cli_finish(int status);

// These declare a command's own options, which it keeps in a struct named `flags`.
#define TEXT_FLAG(name, help, value) \
    { #name, 0, 0, G_OPTION_ARG_FILENAME, &flags.name, help, value }
#define SWITCH(name, field, help) \
    { name, 0, 0, G_OPTION_ARG_NONE, &flags.field, help, NULL }

// For each, the text is NULL if the flag was not given, and the value is then left as it is.
bool flag_int(const char *text, const char *flag, int least, int most, int *value, GError **error);
bool flag_seed(const char *text, uint64_t *seed, GError **error);
bool flag_clock(const char *text, TimeControl *control, GError **error);

uint64_t fresh_seed(void);
