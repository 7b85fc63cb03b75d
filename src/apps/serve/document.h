// A stored game, whichever view it belongs to: what it began as, what it is now, and what it was
// before each change that replaced something. docs/browser.md lists its keys.
#pragma once

#include "serve/store.h"

enum { MAX_EARLIER_VERSIONS = 50, MAX_DOCUMENT_MB = 4, GAMES_LISTED = 30 };

#define KIND_PLAY "play"
#define KIND_WATCH "watch"
#define KIND_STUDY "analyse"

// Takes over `data` and `origin`. It is stored by its first change. A NULL id takes a random one.
json_t *document_new(const char *id, const char *kind, json_t *data, json_t *origin);

static inline const char *document_text(const json_t *document, const char *key) {
    return json_string_value(json_object_get(document, key));
}

static inline bool document_is_study(const json_t *document) {
    return g_strcmp0(document_text(document, "kind"), KIND_STUDY) == 0;
}

// The one that a request names as its "game". A request that gives the "revision" that its page has
// seen is refused if the game has changed since.
json_t *document_find(Store *store, const json_t *request, GError **error);

// Stores another state. If that replaces something, `action` says by what, and the present state
// is kept as an earlier version; otherwise it is NULL. Takes over the summary.
bool document_change(Store *store, json_t *document, json_t *state, json_t *summary,
                     const char *action, GError **error);

// Stores it with the same state, so that no page is out of date.
bool document_save(Store *store, json_t *document, GError **error);

// Its revision, its earlier versions, and why it is not on disk if it is not.
json_t *document_describe(const Store *store, const json_t *document);

// These answer requests. The first brings back an earlier "version", and keeps the present one.
json_t *document_restore(Store *store, const json_t *request, GError **error);
json_t *document_delete(Store *store, const json_t *request, GError **error);
json_t *document_undelete(Store *store, const json_t *request, GError **error);

// A summary of each of the latest games, after the first "skip".
json_t *document_list(Store *store, const json_t *request, GError **error);
