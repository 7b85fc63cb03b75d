// Keeps a game in files. It replaces only a file that still holds what it last put or found there,
// and it replaces the whole of it or none.
#pragma once

#include "util/error.h"

typedef struct {
    char *path;           // for saves after each move; NULL until the first of them names one
    GHashTable *contents; // by absolute path
    GError *failure;      // of the last save at `path`; NULL if it went well
} Autosave;

// A NULL path stands for a new file in the user's folder of games.
Autosave autosave_at(const char *path);
void autosave_clear(Autosave *autosave);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Autosave, autosave_clear)

// Lets it replace the file for as long as it holds this text.
void autosave_adopt(Autosave *autosave, const char *path, const char *text);

// Whether a save could go there without the loss of anything.
bool autosave_may_write(const Autosave *autosave, const char *path, GError **error);

void autosave_write(Autosave *autosave, const char *text);

// If the last save failed, later saves go to the copy instead.
bool autosave_copy(Autosave *autosave, const char *path, const char *text, GError **error);

// The file in the user's folder of games that was changed last.
char *autosave_latest_game(GError **error);
