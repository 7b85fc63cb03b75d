// The folder of stored games, a file each. The files are the only copy: every request reads its
// game afresh and writes it back, so tabs, restarts and other servers all see the same thing.
//
// A game that cannot be written waits in memory, and each later use of the store tries again.
#pragma once

#include "render/json.h"
#include "util/error.h"

enum { MAX_STORED_GAMES = 5000, MAX_STORE_MB = 500, MAX_UNSAVED_GAMES = 32, DELETED_KEPT = 20 };

#define MOVED_ON "this game has just changed in another tab, so nothing was done"

typedef struct Store Store;

// The folder is made when it is first needed.
Store *store_new(const char *folder);
void store_free(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_free)

const char *store_folder(const Store *store);

// Whether there is a game of that id, even a damaged one.
bool store_has(Store *store, const char *id);

// The caller's own copy: an object with an "id" and a "revision". See document.h for the rest.
json_t *store_read(Store *store, const char *id, GError **error);

// Raises the revision and writes the game, unless another has been written since this was read.
bool store_write(Store *store, json_t *game, GError **error);

// Why the game is in memory only; NULL if it is on disk.
const char *store_trouble(const Store *store, const char *id);

// Writes the games that are waiting, and returns how many still are.
int store_flush(Store *store);

// The ids, the last changed first.
GPtrArray *store_list(Store *store);

bool store_delete(Store *store, const char *id, GError **error);

// Brings back one of the last DELETED_KEPT.
bool store_undelete(Store *store, const char *id, GError **error);
