// Finds tiles, boards, lexicons and trained data by name, and keeps what it has loaded.
// One thread uses a catalog; what it hands out may be shared, and lasts as long as it does.
#pragma once

#include "eval/knowledge.h"
#include "format/error.h"
#include "rules/rules.h"

#define DEFAULT_LEXICON "open-english"
#define DEFAULT_TILES "english"
#define DEFAULT_BOARD "standard15"
#define UNTRAINED "none" // names leaves that are all worth nothing, and rough win chances

// NULL or an empty name takes the default. For leaves and win chances that is the lexicon's own
// training, or else the default lexicon's if the tiles are the same, or else UNTRAINED.
typedef struct {
    const char *lexicon;
    const char *tiles;
    const char *board;
    const char *leaves;
    const char *wins;
} Choices;

typedef struct {
    Rules rules;
    Knowledge knowledge;
} Setup;

typedef struct Catalog Catalog;

// Hears of lines skipped whenever a word list is compiled.
typedef void CatalogWarning(void *context, const char *message);

Catalog *catalog_new(void);
void catalog_free(Catalog *catalog);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalog, catalog_free)

void catalog_on_warning(Catalog *catalog, CatalogWarning *warn, void *context);

// Folders to search before the usual ones, separated by `;`.
void catalog_set_data_path(Catalog *catalog, const char *folders);

// Makes loading compile afresh and store each cache beside its source, as the build does.
void catalog_rebuild_caches(Catalog *catalog);

// For the command line, where a lexicon may be a file: returns the name to choose it by. Text is
// taken for a file if it has a slash or if such a file exists.
const char *catalog_name_lexicon(Catalog *catalog, const char *name_or_file);

// Whether each name chosen has a file. Loads nothing.
bool catalog_has(Catalog *catalog, const Choices *choices, GError **error);

bool catalog_load(Catalog *catalog, const Choices *choices, Setup *setup, GError **error);

// The file of every lexicon that can be chosen by name; see data_name_of().
GPtrArray *catalog_lexicon_files(Catalog *catalog);
