// Finds each piece of data by its name, loads it once, and keeps it for as long as the shelf lasts.
// Which pieces go together is the catalog's business.
#pragma once

#include "data/compiled.h"
#include "data/data_path.h"

typedef struct Shelf Shelf;

typedef void DataWarning(void *context, const char *message);

Shelf *shelf_new(void);
void shelf_free(Shelf *shelf);

// See the catalog's functions of like names.
void shelf_on_warning(Shelf *shelf, DataWarning *warn, void *context);
void shelf_set_data_path(Shelf *shelf, const char *folders);
void shelf_rebuild_caches(Shelf *shelf);
const char *shelf_name_file(Shelf *shelf, const DataKind *kind, const char *name_or_file);

// Says each message only once.
void shelf_warn(Shelf *shelf, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The file that a name stands for: one given to shelf_name_file(), or else one in a data folder.
char *shelf_find(Shelf *shelf, const DataKind *kind, const char *name, GError **error);

// Each file in the data folders that its name would find; see data_name_of().
GPtrArray *shelf_list(Shelf *shelf, const DataKind *kind);

const Alphabet *shelf_tiles(Shelf *shelf, const char *name, GError **error);
const Layout *shelf_board(Shelf *shelf, const char *name, GError **error);
const Lexicon *shelf_lexicon(Shelf *shelf, const char *name, const Rules *rules, GError **error);

const Leaves *shelf_rough_leaves(Shelf *shelf, const char *lexicon, const Rules *rules,
                                 GError **error);

// These two take a path, or NULL for what is UNTRAINED.
const Leaves *shelf_leaves(Shelf *shelf, const char *path, const Rules *rules, GError **error);
const WinTable *shelf_wins(Shelf *shelf, const char *path, const Rules *rules, GError **error);
