#include "serve/store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>
#include <utime.h>

#include "util/file.h"
#include "util/platform.h"
#include "util/text.h"

enum { VERSION = 1, LONGEST_ID = 64, LARGEST_FILE_MB = 8 };

#define FORMAT "jackdaw-board"
#define KEPT ".jsonl"
#define DELETED ".deleted"

struct Store {
    char *folder;
    GHashTable *unsaved; // by id
};

typedef struct {
    json_t *game;
    json_int_t on_disk; // the revision that it is to replace; 0 for none
    GError *trouble;
} Unsaved;

static void unsaved_free(void *pointer) {
    Unsaved *unsaved = pointer;
    json_decref(unsaved->game);
    g_clear_error(&unsaved->trouble);
    g_free(unsaved);
}

Store *store_new(const char *folder) {
    Store *store = g_new(Store, 1);
    *store = (Store){g_strdup(folder),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, unsaved_free)};
    return store;
}

void store_free(Store *store) {
    g_free(store->folder);
    g_hash_table_unref(store->unsaved);
    g_free(store);
}

const char *store_folder(const Store *store) {
    return store->folder;
}

// Ids come from the page, and must never spell a path.
static bool is_id(const char *text) {
    size_t length = strspn(text, "0123456789abcdef-");
    return length > 0 && length <= LONGEST_ID && !text[length];
}

static char *path_of(const Store *store, const char *id, const char *suffix) {
    return g_strconcat(store->folder, "/", id, suffix, NULL);
}

static bool has_file(const Store *store, const char *id, const char *suffix) {
    g_autofree char *path = path_of(store, id, suffix);
    return is_id(id) && g_file_test(path, G_FILE_TEST_EXISTS);
}

bool store_has(Store *store, const char *id) {
    return g_hash_table_contains(store->unsaved, id) || has_file(store, id, KEPT);
}

typedef struct {
    char id[LONGEST_ID + 1];
    int64_t changed;
    off_t size;
} Entry;

static int newest_first(const void *first, const void *second) {
    int64_t a = ((const Entry *)first)->changed;
    int64_t b = ((const Entry *)second)->changed;
    return (a < b) - (a > b);
}

static GArray *list_files(const Store *store, const char *suffix) {
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_autoptr(GDir) listing = g_dir_open(store->folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_suffix(name, suffix))
            continue;
        g_autofree char *id = g_strndup(name, strlen(name) - strlen(suffix));
        g_autofree char *path = path_of(store, id, suffix);
        struct stat status;
        if (!is_id(id) || stat(path, &status) != 0)
            continue;
        Entry entry = {.changed = file_modified_at(&status), .size = status.st_size};
        g_strlcpy(entry.id, id, sizeof entry.id);
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, newest_first);
    return entries;
}

// A file is two lines: a header, with the checksum of the second, and the game.
// It is not decoded like other text, which would drop a byte-order mark from inside a note.
static json_t *parse_file(const char *text, GError **error) {
    text += g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    const char *end = text + strcspn(text, "\r\n");
    g_autoptr(json_t) header = json_loadb(text, (size_t)(end - text), 0, NULL);
    json_int_t version = json_integer_value(json_object_get(header, FORMAT));
    if (version > VERSION) {
        (void)FAIL(error, ERROR_BAD_INPUT, "was written by a later Jackdaw");
        return NULL;
    }
    size_t rest = strlen(end);
    g_autofree char *checksum = version > 0 ? text_checksum(end, rest) : NULL;
    const char *stated = json_string_value(json_object_get(header, "checksum"));
    g_autoptr(json_t) game =
        checksum && g_strcmp0(checksum, stated) == 0 ? json_loadb(end, rest, 0, NULL) : NULL;
    if (json_is_object(game))
        return g_steal_pointer(&game);
    (void)FAIL(error, ERROR_BAD_INPUT, "is damaged or has been edited");
    return NULL;
}

static json_t *read_file(const Store *store, const char *id, GError **error) {
    if (!has_file(store, id, KEPT)) {
        (void)FAIL(error, ERROR_BAD_INPUT, "the server no longer has this game");
        return NULL;
    }
    g_autofree char *path = path_of(store, id, KEPT);
    g_autoptr(GBytes) bytes = file_read_up_to(path, LARGEST_FILE_MB, error);
    if (!bytes)
        return NULL;
    g_autoptr(GString) text =
        g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    json_t *game = parse_file(text->str, error);
    if (game)
        json_object_set_new(game, "id", json_string(id));
    else
        error_locate(error, ERROR_BAD_INPUT, "this game cannot be opened, since %s ", path);
    return game;
}

static bool check_room(const Store *store, GError **error) {
    g_autoptr(GArray) entries = list_files(store, KEPT);
    off_t size = 0;
    for (guint index = 0; index < entries->len; index++)
        size += g_array_index(entries, Entry, index).size;
    return (entries->len < MAX_STORED_GAMES && size < (off_t)MAX_STORE_MB << 20) ||
           FAIL(error, ERROR_BAD_INPUT, "%s is full, at %d games or %d MB: delete some under Games",
                store->folder, MAX_STORED_GAMES, MAX_STORE_MB);
}

static bool write_file(const Store *store, const char *id, const json_t *game, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, game, false);
    g_autofree char *checksum = text_checksum(text->str, text->len);
    g_autofree char *header =
        g_strdup_printf("{\"" FORMAT "\":%d,\"checksum\":\"%s\"}\n", VERSION, checksum);
    g_autofree char *path = path_of(store, id, KEPT);
    return file_replace(path, g_string_prepend(text, header)->str, error);
}

typedef int FolderLock;
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(FolderLock, close, -1)

// Keeps other servers from writing. If the folder cannot be made, writing in it will say why.
static FolderLock lock_folder(const Store *store) {
    g_mkdir_with_parents(store->folder, 0777);
    FolderLock lock = open(store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (lock >= 0 && flock(lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    return lock;
}

static json_int_t revision_of(const json_t *game) {
    return json_integer_value(json_object_get(game, "revision"));
}

static bool may_replace(const Store *store, const char *id, json_int_t revision) {
    g_autoptr(json_t) found = read_file(store, id, NULL);
    return found ? revision_of(found) == revision : !has_file(store, id, KEPT);
}

typedef struct {
    const Store *store;
    GError *no_room; // kept, since finding out takes a look at every file
} Saving;

static bool has_room_for(Saving *saving, const char *id, GError **error) {
    if (has_file(saving->store, id, KEPT) ||
        (!saving->no_room && check_room(saving->store, &saving->no_room)))
        return true;
    g_propagate_error(error, g_error_copy(saving->no_room));
    return false;
}

// If another server has changed the game meanwhile, both are kept.
static gboolean try_saving(void *id, void *waiting, void *context) {
    Saving *saving = context;
    Unsaved *unsaved = waiting;
    g_autofree char *free_id =
        may_replace(saving->store, id, unsaved->on_disk) ? g_strdup(id) : g_uuid_string_random();
    g_clear_error(&unsaved->trouble);
    return has_room_for(saving, free_id, &unsaved->trouble) &&
           write_file(saving->store, free_id, unsaved->game, &unsaved->trouble);
}

static void save_waiting(Store *store) {
    Saving saving = {.store = store};
    g_hash_table_foreach_remove(store->unsaved, try_saving, &saving);
    g_clear_error(&saving.no_room);
}

int store_flush(Store *store) {
    if (g_hash_table_size(store->unsaved) == 0)
        return 0;
    g_auto(FolderLock) lock G_GNUC_UNUSED = lock_folder(store);
    save_waiting(store);
    return (int)g_hash_table_size(store->unsaved);
}

json_t *store_read(Store *store, const char *id, GError **error) {
    if (g_hash_table_contains(store->unsaved, id))
        store_flush(store);
    const Unsaved *unsaved = g_hash_table_lookup(store->unsaved, id);
    return unsaved ? json_deep_copy(unsaved->game) : read_file(store, id, error);
}

bool store_write(Store *store, json_t *game, GError **error) {
    const char *id = json_string_value(json_object_get(game, "id"));
    json_int_t revision = revision_of(game);
    g_auto(FolderLock) lock G_GNUC_UNUSED = lock_folder(store);
    const Unsaved *before = g_hash_table_lookup(store->unsaved, id);
    if (!before && !may_replace(store, id, revision))
        return FAIL(error, ERROR_BAD_INPUT, MOVED_ON);

    json_object_set_new(game, "revision", json_integer(revision + 1));
    Unsaved *unsaved = g_new(Unsaved, 1);
    *unsaved = (Unsaved){json_deep_copy(game), .on_disk = before ? before->on_disk : revision};
    g_hash_table_insert(store->unsaved, g_strdup(id), unsaved);
    save_waiting(store);
    if (g_hash_table_size(store->unsaved) <= MAX_UNSAVED_GAMES)
        return true;
    g_propagate_error(error, g_steal_pointer(&unsaved->trouble));
    g_hash_table_remove(store->unsaved, id);
    return false;
}

const char *store_trouble(const Store *store, const char *id) {
    const Unsaved *unsaved = g_hash_table_lookup(store->unsaved, id);
    return unsaved ? unsaved->trouble->message : NULL;
}

GPtrArray *store_list(Store *store) {
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    store_flush(store);
    g_autoptr(GList) unsaved = g_hash_table_get_keys(store->unsaved);
    for (const GList *link = unsaved; link; link = link->next)
        g_ptr_array_add(ids, g_strdup(link->data));
    g_autoptr(GArray) entries = list_files(store, KEPT);
    for (guint index = 0; index < entries->len; index++) {
        const char *id = g_array_index(entries, Entry, index).id;
        if (!g_hash_table_contains(store->unsaved, id))
            g_ptr_array_add(ids, g_strdup(id));
    }
    return ids;
}

// The file is touched, since files are ordered by their times.
static bool move_file(Store *store, const char *id, const char *from, const char *to,
                      GError **error) {
    if (!has_file(store, id, from))
        return FAIL(error, ERROR_BAD_INPUT, "the server no longer has this game");
    g_autofree char *old_path = path_of(store, id, from);
    g_autofree char *new_path = path_of(store, id, to);
    if (g_rename(old_path, new_path) != 0)
        return FAIL(error, ERROR_BAD_INPUT, "cannot move %s: %s", old_path, g_strerror(errno));
    g_utime(new_path, NULL);
    return true;
}

bool store_delete(Store *store, const char *id, GError **error) {
    g_auto(FolderLock) lock G_GNUC_UNUSED = lock_folder(store);
    if (store_trouble(store, id))
        return FAIL(error, ERROR_BAD_INPUT, "this game is not on disk yet: delete another");
    g_autoptr(GArray) deleted = list_files(store, DELETED);
    if (!move_file(store, id, KEPT, DELETED, error))
        return false;
    for (guint index = DELETED_KEPT - 1; index < deleted->len; index++) {
        const char *oldest = g_array_index(deleted, Entry, index).id;
        g_autofree char *path = path_of(store, oldest, DELETED);
        if (!g_str_equal(oldest, id))
            g_remove(path);
    }
    return true;
}

bool store_undelete(Store *store, const char *id, GError **error) {
    g_auto(FolderLock) lock G_GNUC_UNUSED = lock_folder(store);
    return store_has(store, id) ? FAIL(error, ERROR_BAD_INPUT, "this game is there already")
                                : move_file(store, id, DELETED, KEPT, error);
}
