// Keeps a game in files. It replaces only a file that still holds what it last put or found there,
// and it replaces the whole of it or none.
#pragma once

#include "util/error.h"

typedef struct {
    char *path;           // for saves after each move; NULL until the first of them names one
    GHashTable *contents; // by absolute path
    GError *failure;      // of the last save at `path`; NULL if it went well
} Keeper;

// A NULL path stands for a new file in the user's folder of games.
Keeper keeper_at(const char *path);
void keeper_clear(Keeper *keeper);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Keeper, keeper_clear)

// Lets the keeper replace the file for as long as it holds this text.
void keeper_adopt(Keeper *keeper, const char *path, const char *text);

// Whether a save could go there without the loss of anything.
bool keeper_may_write(const Keeper *keeper, const char *path, GError **error);

void keeper_save(Keeper *keeper, const char *text);

// If the last save failed, later saves go to the copy instead.
bool keeper_copy(Keeper *keeper, const char *path, const char *text, GError **error);

// The file in the user's folder of games that was changed last.
char *keeper_latest_game(GError **error);
