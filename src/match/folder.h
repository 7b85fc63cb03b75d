// A folder of results: match.json, games.jsonl and games/*.gcg.
#pragma once

#include "match/records.h"

typedef struct Folder Folder;

// Makes the folder if need be, and writes the settings. Refuses one that already holds results.
Folder *folder_create(const char *path, const Plan *plan, GError **error);
void folder_free(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_free)

// Several threads may call it at once. The GCG goes first, so a game with a whole line has both.
bool folder_add_game(Folder *folder, const Game *game, const GameResult *result, GError **error);
