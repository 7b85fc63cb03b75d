#include "data/shelf.h"

#include <inttypes.h>
#include <string.h>

#include "data/data_file.h"
#include "data/known_names.h"
#include "formats/equipment.h"
#include "util/text.h"

struct Shelf {
    char **folders;
    GHashTable *given_files; // by kind and name
    GHashTable *items;       // by kind, path and whatever else the item depends on
    GHashTable *warnings;    // those given so far
    GPtrArray *blocks;       // the bytes that items point into
    bool rebuild;
    DataWarning *warn;
    void *warn_context;
};

static GHashTable *table_by_name(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Shelf *shelf_new(void) {
    Shelf *shelf = g_new0(Shelf, 1);
    shelf->folders = data_folders(NULL);
    shelf->given_files = table_by_name();
    shelf->items = table_by_name();
    shelf->warnings = table_by_name();
    shelf->blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    return shelf;
}

void shelf_free(Shelf *shelf) {
    g_strfreev(shelf->folders);
    g_hash_table_unref(shelf->given_files);
    g_hash_table_unref(shelf->items);
    g_hash_table_unref(shelf->warnings);
    g_ptr_array_unref(shelf->blocks);
    g_free(shelf);
}

void shelf_on_warning(Shelf *shelf, DataWarning *warn, void *context) {
    shelf->warn = warn;
    shelf->warn_context = context;
}

void shelf_warn(Shelf *shelf, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    if (g_hash_table_insert(shelf->warnings, g_strdup(message), NULL) && shelf->warn)
        shelf->warn(shelf->warn_context, message);
}

void shelf_set_data_path(Shelf *shelf, const char *folders) {
    g_strfreev(shelf->folders);
    shelf->folders = data_folders(folders);
}

void shelf_rebuild_caches(Shelf *shelf) {
    shelf->rebuild = true;
}

static char *key_of_given(const DataKind *kind, const char *name) {
    return g_strdup_printf("%p %s", (const void *)kind, name);
}

const char *shelf_name_file(Shelf *shelf, const DataKind *kind, const char *name_or_file) {
    if (!name_or_file)
        return NULL;
    if (!strchr(name_or_file, '/') && !g_file_test(name_or_file, G_FILE_TEST_IS_REGULAR))
        return g_intern_string(name_or_file);
    g_autofree char *name = data_name_of(name_or_file);
    g_hash_table_replace(shelf->given_files, key_of_given(kind, name), g_strdup(name_or_file));
    return g_intern_string(name);
}

char *shelf_find(Shelf *shelf, const DataKind *kind, const char *name, GError **error) {
    g_autofree char *key = key_of_given(kind, name);
    const char *given = g_hash_table_lookup(shelf->given_files, key);
    return given ? g_strdup(given) : data_find(shelf->folders, kind, name, error);
}

GPtrArray *shelf_list(Shelf *shelf, const DataKind *kind) {
    GPtrArray *paths = data_list(shelf->folders, kind);
    g_autoptr(GHashTable) seen = table_by_name();
    for (guint i = 0; i < paths->len;) {
        if (g_hash_table_insert(seen, data_name_of(paths->pdata[i]), NULL))
            i++;
        else
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

static const Rules any_rules;

// Fills in a zeroed item from its file.
typedef bool ItemLoader(Shelf *shelf, const char *path, const Rules *rules, void *item,
                        GError **error);

// `rules` is what the item is loaded for, or any_rules if it is the same for all.
static void *load_item(Shelf *shelf, const char *path, const Rules *rules, size_t size,
                       ItemLoader *load, GError **error) {
    g_autofree char *key =
        g_strdup_printf("%" PRIxPTR " %p %p %s", (uintptr_t)load, (const void *)rules->alphabet,
                        (const void *)rules->layout, path);
    void *known = g_hash_table_lookup(shelf->items, key);
    if (known)
        return known;
    g_autofree void *item = g_malloc0(size);
    if (!load(shelf, path, rules, item, error))
        return NULL;
    g_hash_table_insert(shelf->items, g_steal_pointer(&key), item);
    return g_steal_pointer(&item);
}

static void *find_item(Shelf *shelf, const DataKind *kind, const char *name, const Rules *rules,
                       size_t size, ItemLoader *load, GError **error) {
    g_autofree char *path = shelf_find(shelf, kind, name, error);
    return path ? load_item(shelf, path, rules, size, load, error) : NULL;
}

static void name_after(char name[NAME_SIZE], const char *path) {
    g_autofree char *base = data_name_of(path);
    g_strlcpy(name, base, NAME_SIZE);
}

static bool load_alphabet(Shelf *shelf, const char *path, const Rules *rules, void *item,
                          GError **error) {
    (void)shelf, (void)rules;
    Alphabet *alphabet = item;
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return false;
    bool parsed = alphabet_parse(text, alphabet, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    name_after(alphabet->name, path);
    return parsed;
}

const Alphabet *shelf_tiles(Shelf *shelf, const char *name, GError **error) {
    return find_item(shelf, &tile_files, name, &any_rules, sizeof(Alphabet), load_alphabet, error);
}

static bool load_layout(Shelf *shelf, const char *path, const Rules *rules, void *item,
                        GError **error) {
    (void)shelf, (void)rules;
    Layout *layout = item;
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return false;
    bool parsed = layout_parse(text, layout, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    name_after(layout->name, path);
    return parsed;
}

const Layout *shelf_board(Shelf *shelf, const char *name, GError **error) {
    return find_item(shelf, &board_files, name, &any_rules, sizeof(Layout), load_layout, error);
}

static bool keep_block(Shelf *shelf, GBytes *block) {
    if (block)
        g_ptr_array_add(shelf->blocks, block);
    return block != NULL;
}

static bool load_lexicon(Shelf *shelf, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Lexicon *lexicon = item;
    SkippedLines skipped = {0};
    GBytes *block = compiled_lexicon(path, rules, shelf->rebuild, lexicon, &skipped, error);
    if (!keep_block(shelf, block))
        return false;
    name_after(lexicon->name, path);
    if (skipped.count) {
        g_autoptr(GString) message = g_string_new(NULL);
        skipped_lines_write(message, &skipped);
        shelf_warn(shelf, "%s: %s", lexicon->name, message->str);
    }
    return true;
}

const Lexicon *shelf_lexicon(Shelf *shelf, const char *name, const Rules *rules, GError **error) {
    return find_item(shelf, &lexicon_files, name, rules, sizeof(Lexicon), load_lexicon, error);
}

static const Lexicon *find_lexicon(void *shelf, const char *name, const Rules *rules,
                                   GError **error) {
    return shelf_lexicon(shelf, name, rules, error);
}

static bool load_trained(Shelf *shelf, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Trained *trained = item;
    GBytes *block =
        *path ? compiled_training(path, rules, shelf->rebuild, find_lexicon, shelf, trained, error)
              : compiled_untrained(rules->alphabet, trained);
    if (!keep_block(shelf, block))
        return false;
    name_after(trained->leaves.name, *path ? path : UNTRAINED);
    name_after(trained->wins.name, *path ? path : UNTRAINED);
    return true;
}

static const Trained *find_trained(Shelf *shelf, const char *path, const Rules *rules,
                                   GError **error) {
    return load_item(shelf, path ? path : "", rules, sizeof(Trained), load_trained, error);
}

static bool load_leaves(Shelf *shelf, const char *path, const Rules *rules, void *item,
                        GError **error) {
    Leaves *leaves = item;
    name_after(leaves->name, path);
    return keep_block(shelf, compiled_leaves(path, rules, leaves, error));
}

const Leaves *shelf_leaves(Shelf *shelf, const char *path, const Rules *rules, GError **error) {
    if (path && is_leave_table_file(path))
        return load_item(shelf, path, rules, sizeof(Leaves), load_leaves, error);
    const Trained *trained = find_trained(shelf, path, rules, error);
    return trained ? &trained->leaves : NULL;
}

static bool load_rough_leaves(Shelf *shelf, const char *path, const Rules *rules, void *item,
                              GError **error) {
    Leaves *leaves = item;
    const Lexicon *lexicon = load_item(shelf, path, rules, sizeof(Lexicon), load_lexicon, error);
    g_strlcpy(leaves->name, ROUGH, NAME_SIZE);
    return lexicon &&
           keep_block(shelf, compiled_rough_leaves(path, rules->alphabet, lexicon, leaves, error));
}

const Leaves *shelf_rough_leaves(Shelf *shelf, const char *lexicon, const Rules *rules,
                                 GError **error) {
    return find_item(shelf, &lexicon_files, lexicon, rules, sizeof(Leaves), load_rough_leaves,
                     error);
}

const WinTable *shelf_wins(Shelf *shelf, const char *path, const Rules *rules, GError **error) {
    const Trained *trained = find_trained(shelf, path, rules, error);
    return trained ? &trained->wins : NULL;
}
