// Where data files are looked for, and what their names say before any is read.
#pragma once

#include "util/error.h"

#define DEFAULT_LEXICON "open-english"
#define DEFAULT_TILES "english"
#define DEFAULT_BOARD "standard15"
#define UNTRAINED "none" // leaves that are all worth nothing, and rough win chances
#define NO_NETWORK "none"
#define ANY_NETWORK "auto" // the word list's own, or else one for the same tiles and board
#define ROUGH "rough"      // leaves estimated without training

// One kind of data file. It may lie in one of a data folder's subfolders, or in that folder itself.
// Both lists have spaces between, and are searched in order.
typedef struct {
    const char *noun;
    const char *subfolders;
    const char *extensions;
} DataKind;

#define ADDED_SUBFOLDER "added" // where `lexicon add` keeps its lists

extern const DataKind lexicon_files, tile_files, board_files;
extern const DataKind leave_files;    // any file of leave values
extern const DataKind training_files; // those that hold win chances too
extern const DataKind klv_files, network_files;

// The folders of `chosen` (separated by `;`; may be NULL), of JACKDAW_DATA_PATH, the XDG data
// folders, and those beside the executable. Free the result with g_strfreev().
char **data_folders(const char *chosen);

// The one of them that commands write to.
char *data_user_folder(void);

// A name is never a path. Its case matters only if two files differ in nothing else.
// The error lists the folders tried.
char *data_find(char **folders, const DataKind *kind, const char *name, GError **error);

// Every file of a kind, in the order searched.
GPtrArray *data_list(char **folders, const DataKind *kind);

// A file's name without folder or extension, made safe to stand as one protocol token.
char *data_name_of(const char *path);

// In any case, and with or without a further .gz.
bool data_has_extension(const char *path, const char *extension);

// The tiles of a well-known word list, such as "french" for FRA24. NULL for any other name.
const char *known_lexicon_tiles(const char *lexicon);

// The same, with DEFAULT_TILES for any other name.
const char *known_tiles_of(const char *lexicon);

// Our name for a board that CGP and GCG files call something else. Other names are kept.
const char *known_board_name(const char *board);

// The other way round: the name that both MAGPIE and Macondo know a board by.
const char *portable_board_name(const char *board);

// Refuses a path for a page, a plot or a table that has the extension of a game, results or data,
// as when the name of the output has been left out before a list of inputs; and one that cannot be
// written. NULL passes.
bool check_export_path(const char *path, GError **error);
