#include "serve/document.h"

#include "util/text.h"

json_t *document_new(const char *id, const char *kind, json_t *data, json_t *origin) {
    return json_pack("{so ss si so so s[]}", "id",
                     json_take_text(id ? g_strdup(id) : g_uuid_string_random()), "kind", kind,
                     "revision", 0, "data", data, "origin", origin, "earlier");
}

static json_int_t number_in(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

json_t *document_find(Store *store, const json_t *request, GError **error) {
    const char *id = NULL;
    g_autoptr(json_t) document =
        json_get_text(request, "game", &id, error) ? store_read(store, id, error) : NULL;
    json_int_t seen = number_in(request, "revision");
    if (!document || !seen ||
        (number_in(document, "changed") <= seen && seen <= number_in(document, "revision")))
        return g_steal_pointer(&document);
    (void)FAIL(error, ERROR_BAD_INPUT, MOVED_ON);
    return NULL;
}

static size_t size_of(const json_t *value) {
    return json_dumpb(value, NULL, 0, JSON_COMPACT);
}

// Earlier versions give way, the oldest first, but the one that Undo would bring back never does.
static bool fit(json_t *document, GError **error) {
    const size_t most = (size_t)MAX_DOCUMENT_MB << 20;
    json_t *earlier = json_object_get(document, "earlier");
    size_t size = size_of(document);
    while (json_array_size(earlier) > (size > most ? 1 : MAX_EARLIER_VERSIONS)) {
        size -= size_of(json_array_get(earlier, 0));
        json_array_remove(earlier, 0);
    }
    return size <= most ||
           FAIL(error, ERROR_BAD_INPUT,
                "this game has reached its limit of %d MB: delete a variation", MAX_DOCUMENT_MB);
}

bool document_save(Store *store, json_t *document, GError **error) {
    json_object_set_new(document, "time", json_integer(g_get_real_time() / G_USEC_PER_SEC));
    return fit(document, error) && store_write(store, document, error);
}

static json_t *pick(const json_t *object, const char *const *keys) {
    json_t *picked = json_object();
    for (; *keys; keys++)
        json_object_set(picked, *keys, json_object_get(object, *keys));
    return picked;
}
#define PICK(object, ...) pick(object, (const char *const[]){__VA_ARGS__, NULL})

bool document_change(Store *store, json_t *document, json_t *state, json_t *summary,
                     const char *action, GError **error) {
    if (action) {
        json_t *version = PICK(document, "changed", "time", "summary", "state");
        json_object_set_new(version, "before", json_string(action));
        json_array_append_new(json_object_get(document, "earlier"), version);
    }
    json_object_set_new(document, "changed", json_integer(number_in(document, "revision") + 1));
    json_object_set_new(document, "summary", summary);
    json_object_set(document, "state", state);
    return document_save(store, document, error);
}

json_t *document_describe(const Store *store, const json_t *document) {
    const json_t *earlier = json_object_get(document, "earlier");
    const char *trouble = store_trouble(store, document_text(document, "id"));
    json_t *versions = json_array();
    for (size_t index = json_array_size(earlier); index-- > 0;)
        json_array_append_new(
            versions, PICK(json_array_get(earlier, index), "changed", "time", "summary", "before"));
    json_t *described = PICK(document, "revision", "changed", "data");
    json_object_set_new(described, "earlier", versions);
    json_object_set_new(described, "trouble",
                        trouble ? json_take_text(text_printable(trouble)) : json_null());
    return described;
}

json_t *document_restore(Store *store, const json_t *request, GError **error) {
    g_autoptr(json_t) document = document_find(store, request, error);
    json_t *earlier = json_object_get(document, "earlier");
    for (size_t index = 0; index < json_array_size(earlier); index++) {
        g_autoptr(json_t) version = json_incref(json_array_get(earlier, index));
        if (number_in(version, "changed") != number_in(request, "version"))
            continue;
        json_array_remove(earlier, index);
        return document_change(store, document, json_object_get(version, "state"),
                               json_incref(json_object_get(version, "summary")), "Undo", error)
                   ? json_true()
                   : NULL;
    }
    if (document)
        (void)FAIL(error, ERROR_BAD_INPUT, "that version of the game is no longer kept");
    return NULL;
}

json_t *document_delete(Store *store, const json_t *request, GError **error) {
    const char *id = NULL;
    return json_get_text(request, "game", &id, error) && store_delete(store, id, error)
               ? json_true()
               : NULL;
}

json_t *document_undelete(Store *store, const json_t *request, GError **error) {
    const char *id = NULL;
    return json_get_text(request, "game", &id, error) && store_undelete(store, id, error)
               ? json_true()
               : NULL;
}

static json_t *describe_listed(Store *store, const char *id) {
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) document = store_read(store, id, &error);
    return document ? PICK(document, "id", "kind", "time", "summary", "data")
                    : json_pack("{ss so}", "id", id, "damage",
                                json_take_text(text_printable(error->message)));
}

json_t *document_list(Store *store, const json_t *request, GError **error) {
    int skip = 0;
    if (!json_get_int(request, "skip", 0, INT_MAX / 2, &skip, error))
        return NULL;
    g_autoptr(GPtrArray) ids = store_list(store);
    json_t *games = json_array();
    for (int index = skip; index < MIN((int)ids->len, skip + GAMES_LISTED); index++)
        json_array_append_new(games, describe_listed(store, ids->pdata[index]));
    return json_pack("{so si so}", "games", games, "count", (int)ids->len, "folder",
                     json_take_text(text_printable(store_folder(store))));
}
