#include "data/catalog.h"

#include <inttypes.h>
#include <string.h>

#include "data/compiled.h"
#include "eval/network/network.h"
#include "formats/equipment.h"
#include "formats/network_file.h"
#include "util/file.h"

struct Catalog {
    char **folders;
    GHashTable *given_files; // by kind and name
    GHashTable *items;       // by kind, path and whatever else the item depends on
    GHashTable *setups;      // by the names chosen, so that a repeated choice reads no folder
    GHashTable *warnings;    // those given so far
    GPtrArray *blocks;       // the bytes that items point into
    char *encoding;
    bool rebuild;
    DataWarning *warn;
    void *warn_context;
};

static GHashTable *table_by_name(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

Catalog *catalog_new(void) {
    Catalog *catalog = g_new0(Catalog, 1);
    catalog->folders = data_folders(NULL);
    catalog->given_files = table_by_name();
    catalog->items = table_by_name();
    catalog->setups = table_by_name();
    catalog->warnings = table_by_name();
    catalog->blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    return catalog;
}

void catalog_free(Catalog *catalog) {
    g_strfreev(catalog->folders);
    g_hash_table_unref(catalog->given_files);
    g_hash_table_unref(catalog->items);
    g_hash_table_unref(catalog->setups);
    g_hash_table_unref(catalog->warnings);
    g_ptr_array_unref(catalog->blocks);
    g_free(catalog->encoding);
    g_free(catalog);
}

void catalog_on_warning(Catalog *catalog, DataWarning *warn, void *context) {
    catalog->warn = warn;
    catalog->warn_context = context;
}

void catalog_warn(Catalog *catalog, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    if (g_hash_table_insert(catalog->warnings, g_strdup(message), NULL) && catalog->warn)
        catalog->warn(catalog->warn_context, message);
}

void catalog_set_encoding(Catalog *catalog, const char *encoding) {
    g_free(catalog->encoding);
    catalog->encoding = g_strdup(encoding);
}

const char *catalog_encoding(const Catalog *catalog) {
    return catalog->encoding;
}

TextReading catalog_start_reading(const Catalog *catalog) {
    return (TextReading){catalog->encoding, g_ptr_array_new_with_free_func(g_free)};
}

void catalog_finish_reading(Catalog *catalog, const char *file, TextReading reading) {
    for (guint i = 0; i < reading.warnings->len; i++)
        catalog_warn(catalog, "%s: %s", file, (const char *)reading.warnings->pdata[i]);
    g_ptr_array_unref(reading.warnings);
}

char *catalog_read_text(Catalog *catalog, const char *path, int most_mb, GError **error) {
    TextReading reading = catalog_start_reading(catalog);
    char *text = text_read_input(path, most_mb, reading, error);
    catalog_finish_reading(catalog, path, reading);
    return text;
}

void catalog_set_data_path(Catalog *catalog, const char *folders) {
    g_strfreev(catalog->folders);
    catalog->folders = data_folders(folders);
    g_hash_table_remove_all(catalog->setups);
}

void catalog_rebuild_caches(Catalog *catalog) {
    catalog->rebuild = true;
}

static char *key_of_given(const DataKind *kind, const char *name) {
    return g_strdup_printf("%p %s", (const void *)kind, name);
}

static const char *name_file(Catalog *catalog, const DataKind *kind, const char *name_or_file) {
    if (!name_or_file)
        return NULL;
    if (!strchr(name_or_file, '/') && !g_file_test(name_or_file, G_FILE_TEST_IS_REGULAR))
        return g_intern_string(name_or_file);
    g_autofree char *name = data_name_of(name_or_file);
    g_hash_table_replace(catalog->given_files, key_of_given(kind, name), g_strdup(name_or_file));
    return g_intern_string(name);
}

Choices catalog_name_files(Catalog *catalog, const Choices *names_or_files) {
    g_hash_table_remove_all(catalog->setups);
    return (Choices){
        .lexicon = name_file(catalog, &lexicon_files, names_or_files->lexicon),
        .tiles = name_file(catalog, &tile_files, names_or_files->tiles),
        .board = name_file(catalog, &board_files, names_or_files->board),
        .leaves = name_file(catalog, &leave_files, names_or_files->leaves),
        .wins = names_or_files->wins,
        .network = names_or_files->network,
    };
}

const char *catalog_name_lexicon(Catalog *catalog, const char *name_or_file) {
    return catalog_name_files(catalog, &(Choices){.lexicon = name_or_file}).lexicon;
}

char *catalog_find(Catalog *catalog, const DataKind *kind, const char *name, GError **error) {
    g_autofree char *key = key_of_given(kind, name);
    const char *given = g_hash_table_lookup(catalog->given_files, key);
    return given ? g_strdup(given) : data_find(catalog->folders, kind, name, error);
}

GPtrArray *catalog_list(Catalog *catalog, const DataKind *kind) {
    GPtrArray *paths = data_list(catalog->folders, kind);
    g_autoptr(GHashTable) seen = table_by_name();
    for (guint i = 0; i < paths->len;) {
        if (g_hash_table_insert(seen, data_name_of(paths->pdata[i]), NULL))
            i++;
        else
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

// Loading: each item once, for as long as the catalog lasts.

static const Rules any_rules;

// Fills in a zeroed item from its file.
typedef bool ItemLoader(Catalog *catalog, const char *path, const Rules *rules, void *item,
                        GError **error);

// `rules` is what the item is loaded for, or any_rules if it is the same for all.
static void *load_item(Catalog *catalog, const char *path, const Rules *rules, size_t size,
                       ItemLoader *load, GError **error) {
    g_autofree char *key =
        g_strdup_printf("%" PRIxPTR " %p %p %s", (uintptr_t)load, (const void *)rules->alphabet,
                        (const void *)rules->layout, path);
    void *known = g_hash_table_lookup(catalog->items, key);
    if (known)
        return known;
    g_autofree void *item = g_malloc0(size);
    if (!load(catalog, path, rules, item, error))
        return NULL;
    g_hash_table_insert(catalog->items, g_steal_pointer(&key), item);
    return g_steal_pointer(&item);
}

static void *find_item(Catalog *catalog, const DataKind *kind, const char *name, const Rules *rules,
                       size_t size, ItemLoader *load, GError **error) {
    g_autofree char *path = catalog_find(catalog, kind, name, error);
    return path ? load_item(catalog, path, rules, size, load, error) : NULL;
}

static void name_after(char name[NAME_SIZE], const char *path) {
    g_autofree char *base = data_name_of(path);
    g_strlcpy(name, base, NAME_SIZE);
}

static bool name_or_locate(bool parsed, char name[NAME_SIZE], const char *path, GError **error) {
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    name_after(name, path);
    return parsed;
}

static gboolean is_this_path(void *key, void *given, void *path) {
    (void)key;
    return g_str_equal(given, path);
}

// The user's encoding is for the files that they named. Those that come with Jackdaw are UTF-8.
static SourceFile start_source(Catalog *catalog, const char *path) {
    SourceFile file = {path, catalog_start_reading(catalog)};
    if (!g_hash_table_find(catalog->given_files, is_this_path, (void *)path))
        file.reading.encoding = NULL;
    return file;
}

static char *read_source(const SourceFile *file, GError **error) {
    g_autoptr(GBytes) bytes = file_read(file->path, error);
    if (!bytes)
        return NULL;
    char *text = text_decode(bytes, file->reading, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", file->path);
    return text;
}

static bool load_alphabet(Catalog *catalog, const char *path, const Rules *rules, void *item,
                          GError **error) {
    (void)rules;
    Alphabet *alphabet = item;
    SourceFile file = start_source(catalog, path);
    g_autofree char *text = read_source(&file, error);
    bool parsed = text && alphabet_parse(text, alphabet, file.reading.warnings, error);
    catalog_finish_reading(catalog, path, file.reading);
    return text && name_or_locate(parsed, alphabet->name, path, error);
}

const Alphabet *catalog_tiles(Catalog *catalog, const char *name, GError **error) {
    return find_item(catalog, &tile_files, name, &any_rules, sizeof(Alphabet), load_alphabet,
                     error);
}

static bool load_layout(Catalog *catalog, const char *path, const Rules *rules, void *item,
                        GError **error) {
    (void)rules;
    Layout *layout = item;
    SourceFile file = start_source(catalog, path);
    g_autofree char *text = read_source(&file, error);
    catalog_finish_reading(catalog, path, file.reading);
    return text && name_or_locate(layout_parse(text, layout, error), layout->name, path, error);
}

const Layout *catalog_board(Catalog *catalog, const char *name, GError **error) {
    return find_item(catalog, &board_files, name, &any_rules, sizeof(Layout), load_layout, error);
}

static bool keep_block(Catalog *catalog, GBytes *block) {
    if (block)
        g_ptr_array_add(catalog->blocks, block);
    return block != NULL;
}

static bool load_lexicon(Catalog *catalog, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Lexicon *lexicon = item;
    SourceFile file = start_source(catalog, path);
    GBytes *block = compiled_lexicon(&file, rules, catalog->rebuild, lexicon, error);
    name_after(lexicon->name, path);
    catalog_finish_reading(catalog, lexicon->name, file.reading);
    return keep_block(catalog, block);
}

const Lexicon *catalog_lexicon(Catalog *catalog, const char *name, const Rules *rules,
                               GError **error) {
    return find_item(catalog, &lexicon_files, name, rules, sizeof(Lexicon), load_lexicon, error);
}

static const Lexicon *find_lexicon(void *catalog, const char *name, const Rules *rules,
                                   GError **error) {
    return catalog_lexicon(catalog, name, rules, error);
}

static bool load_trained(Catalog *catalog, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Trained *trained = item;
    GBytes *block = *path ? compiled_training(path, rules, catalog->rebuild, find_lexicon, catalog,
                                              trained, error)
                          : compiled_untrained(rules->alphabet, trained);
    if (!keep_block(catalog, block))
        return false;
    name_after(trained->leaves.name, *path ? path : UNTRAINED);
    name_after(trained->wins.name, *path ? path : UNTRAINED);
    return true;
}

static const Trained *trained_in_file(Catalog *catalog, const char *path, const Rules *rules,
                                      GError **error) {
    return load_item(catalog, path ? path : "", rules, sizeof(Trained), load_trained, error);
}

static bool load_leaves(Catalog *catalog, const char *path, const Rules *rules, void *item,
                        GError **error) {
    Leaves *leaves = item;
    name_after(leaves->name, path);
    SourceFile file = start_source(catalog, path);
    GBytes *block = compiled_leaves(&file, rules, leaves, error);
    catalog_finish_reading(catalog, path, file.reading);
    return keep_block(catalog, block);
}

const Leaves *catalog_leaves(Catalog *catalog, const char *path, const Rules *rules,
                             GError **error) {
    if (path && is_leave_table_file(path))
        return load_item(catalog, path, rules, sizeof(Leaves), load_leaves, error);
    const Trained *trained = trained_in_file(catalog, path, rules, error);
    return trained ? &trained->leaves : NULL;
}

static bool load_rough_leaves(Catalog *catalog, const char *path, const Rules *rules, void *item,
                              GError **error) {
    Leaves *leaves = item;
    const Lexicon *lexicon = load_item(catalog, path, rules, sizeof(Lexicon), load_lexicon, error);
    g_strlcpy(leaves->name, ROUGH, NAME_SIZE);
    return lexicon && keep_block(catalog, compiled_rough_leaves(path, rules->alphabet, lexicon,
                                                                leaves, error));
}

const Leaves *catalog_rough_leaves(Catalog *catalog, const char *lexicon, const Rules *rules,
                                   GError **error) {
    return find_item(catalog, &lexicon_files, lexicon, rules, sizeof(Leaves), load_rough_leaves,
                     error);
}

const WinTable *catalog_wins(Catalog *catalog, const char *path, const Rules *rules,
                             GError **error) {
    const Trained *trained = trained_in_file(catalog, path, rules, error);
    return trained ? &trained->wins : NULL;
}

static bool load_network(Catalog *catalog, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Network *network = item;
    GBytes *file = file_map(path, error);
    if (!keep_block(catalog, file))
        return false;
    NetworkOrigin origin;
    network->block = network_file_open(NETWORK_FILE, file, rules, &origin, error);
    return name_or_locate(network->block != NULL, network->name, path, error);
}

const Network *catalog_network(Catalog *catalog, const char *path, const Rules *rules,
                               GError **error) {
    return load_item(catalog, path, rules, sizeof(Network), load_network, error);
}

const Setup *catalog_recall_setup(const Catalog *catalog, const char *key) {
    return g_hash_table_lookup(catalog->setups, key);
}

void catalog_remember_setup(Catalog *catalog, const char *key, const Setup *setup) {
    g_hash_table_insert(catalog->setups, g_strdup(key), g_memdup2(setup, sizeof *setup));
}
