// Finds tiles, boards, lexicons and trained data by name, and keeps what it has loaded.
// One thread uses a catalog; what it hands out may be shared, and lasts as long as it does.
#pragma once

#include "data/data_path.h"
#include "eval/knowledge.h"
#include "rules/rules.h"
#include "util/encoding.h"

// NULL or an empty name takes the default; docs/languages.md and docs/leaves.md say how. In short,
// the tiles follow the lexicon, and leaves and win chances are the nearest that suit the tiles.
// Leaves may also be ROUGH, and they and win chances UNTRAINED.
typedef struct {
    const char *lexicon;
    const char *tiles;
    const char *board;
    const char *leaves;
    const char *wins;
    const char *network;      // none by default; may be ANY_NETWORK
    bool network_is_optional; // so nothing is said if none suits
} Choices;

typedef struct {
    Rules rules;
    Knowledge knowledge;
} Setup;

typedef struct Catalog Catalog;

typedef void DataWarning(void *context, const char *message);

Catalog *catalog_new(void);
void catalog_free(Catalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_free)

// Hears of lines skipped when a list is compiled, and of leaves that want training.
void catalog_on_warning(Catalog *catalog, DataWarning *warn, void *context);

// Says each message only once.
void catalog_warn(Catalog *catalog, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The encoding of the text files that the user names, as opposed to those in the data folders.
void catalog_set_encoding(Catalog *catalog, const char *encoding);
const char *catalog_encoding(const Catalog *catalog);

// Go round the reading of such a file. The second gives its warnings, and frees them.
TextReading catalog_start_reading(const Catalog *catalog);
void catalog_finish_reading(Catalog *catalog, const char *file, TextReading reading);

// text_read_input() between those two.
char *catalog_read_text(Catalog *catalog, const char *path, int most_mb, GError **error);

// Folders to search before the usual ones, separated by `;`.
void catalog_set_data_path(Catalog *catalog, const char *folders);

// Makes loading compile afresh and store each cache beside its source, as the build does.
void catalog_rebuild_caches(Catalog *catalog);

// For the command line, where data may be a file: returns the name to choose it by. Text is taken
// for a file if it has a slash or if such a file exists. NULL gives NULL.
const char *catalog_name_lexicon(Catalog *catalog, const char *name_or_file);

// The same for each of the lexicon, tiles, board and leaves.
Choices catalog_name_files(Catalog *catalog, const Choices *names_or_files);

// Whether each name chosen has a file. Loads nothing.
bool catalog_has(Catalog *catalog, const Choices *choices, GError **error);

bool catalog_load(Catalog *catalog, const Choices *choices, Setup *setup, GError **error);

// Loads just the rules and the lexicon, for those who only look words up.
bool catalog_load_words(Catalog *catalog, const Choices *choices, Setup *setup, GError **error);

// Loads just the tiles and the board. The lexicon need not exist.
bool catalog_load_rules(Catalog *catalog, const Choices *choices, Rules *rules, GError **error);

// The name under which training for this lexicon and these tiles is found without being asked for.
char *catalog_training_name(Catalog *catalog, const Setup *setup);

// The file that a name stands for: one given to catalog_name_files(), or else one in a data folder.
char *catalog_find(Catalog *catalog, const DataKind *kind, const char *name, GError **error);

// Each file in the data folders that its name would find; see data_name_of().
GPtrArray *catalog_list(Catalog *catalog, const DataKind *kind);

// The items one by one, which defaults.c chooses among. Each is loaded once for the rules given.
const Alphabet *catalog_tiles(Catalog *catalog, const char *name, GError **error);
const Layout *catalog_board(Catalog *catalog, const char *name, GError **error);
const Lexicon *catalog_lexicon(Catalog *catalog, const char *name, const Rules *rules,
                               GError **error);
const Leaves *catalog_rough_leaves(Catalog *catalog, const char *lexicon, const Rules *rules,
                                   GError **error);
const Network *catalog_network(Catalog *catalog, const char *path, const Rules *rules,
                               GError **error);

// A NULL path gives what is UNTRAINED.
const Leaves *catalog_leaves(Catalog *catalog, const char *path, const Rules *rules,
                             GError **error);
const WinTable *catalog_wins(Catalog *catalog, const char *path, const Rules *rules,
                             GError **error);

// A setup is remembered until a name could come to mean another file. NULL if it is not.
const Setup *catalog_recall_setup(const Catalog *catalog, const char *key);
void catalog_remember_setup(Catalog *catalog, const char *key, const Setup *setup);
