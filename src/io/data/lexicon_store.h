// Adds a word list to the user's data folder, where its name finds it from then on.
#pragma once

#include "data/catalog.h"
#include "formats/word_list.h"

typedef struct {
    const char *file;  // as for input_read()
    const char *name;  // NULL for the file's
    const char *tiles; // NULL for those that the file or the name implies
    const char *board; // decides only which words count as skipped
    bool replace;      // may take the name of a list with other words
} Addition;

typedef struct {
    char name[NAME_SIZE];
    char tiles[NAME_SIZE];
    char *path;
    size_t words;
    size_t longer_words; // skipped on this board, but stored for larger ones
    SkippedLines skipped;
    bool tiles_are_a_guess;
    bool was_there;
} AddedList;

void added_list_clear(AddedList *added);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AddedList, added_list_clear)

// Tiles that come from a file are stored too. The list appears whole and compiled or not at all,
// whoever else is adding the same name.
bool lexicon_store_add(Catalog *catalog, const Addition *addition, AddedList *added,
                       GError **error);
