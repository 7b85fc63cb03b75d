#include "format/catalog.h"

#include <string.h>

#include "base/random.h"
#include "format/compiled.h"
#include "format/data_path.h"
#include "format/equipment.h"
#include "format/text.h"

#define CGP_BOARD "CrosswordGame" // what CGP files call the standard board

static const DataKind lexicon_files = {"lexicon", "lexicons", ".txt"};
static const DataKind tile_files = {"set of tiles", "tiles", ".csv"};
static const DataKind board_files = {"board", "boards", ".txt"};
static const DataKind training_files = {"trained data", "lexicons", ".train"};

struct Catalog {
    char **folders;
    GHashTable *given_files; // lexicon name to path
    GHashTable *items;       // by kind, path and whatever else the item depends on
    GHashTable *setups;      // by the names chosen, so that a repeated choice reads no folder
    GPtrArray *blocks;       // the bytes that items point into
    bool rebuild;
    CatalogWarning *warn;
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
    catalog->blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    return catalog;
}

void catalog_free(Catalog *catalog) {
    g_strfreev(catalog->folders);
    g_hash_table_unref(catalog->given_files);
    g_hash_table_unref(catalog->items);
    g_hash_table_unref(catalog->setups);
    g_ptr_array_unref(catalog->blocks);
    g_free(catalog);
}

void catalog_on_warning(Catalog *catalog, CatalogWarning *warn, void *context) {
    catalog->warn = warn;
    catalog->warn_context = context;
}

void catalog_set_data_path(Catalog *catalog, const char *folders) {
    g_strfreev(catalog->folders);
    catalog->folders = data_folders(folders);
    g_hash_table_remove_all(catalog->setups);
}

void catalog_rebuild_caches(Catalog *catalog) {
    catalog->rebuild = true;
}

const char *catalog_name_lexicon(Catalog *catalog, const char *name_or_file) {
    if (!strchr(name_or_file, '/') && !g_file_test(name_or_file, G_FILE_TEST_IS_REGULAR))
        return name_or_file;
    char *name = data_name_of(name_or_file);
    g_hash_table_replace(catalog->given_files, name, g_strdup(name_or_file));
    g_hash_table_remove_all(catalog->setups);
    return g_intern_string(name);
}

GPtrArray *catalog_lexicon_files(Catalog *catalog) {
    GPtrArray *paths = data_list(catalog->folders, &lexicon_files);
    g_autoptr(GHashTable) seen = table_by_name();
    for (guint i = 0; i < paths->len;) {
        if (g_hash_table_insert(seen, data_name_of(paths->pdata[i]), NULL))
            i++;
        else
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

// Fills in a zeroed item from its file.
typedef bool ItemLoader(Catalog *catalog, const char *path, const Rules *rules, void *item,
                        GError **error);

// `rules` is what the item is loaded for, or NULL if it is the same for all.
static void *load_item(Catalog *catalog, const char *path, const Rules *rules, size_t size,
                       ItemLoader *load, GError **error) {
    g_autofree char *key =
        g_strdup_printf("%zu %p %p %s", size, rules ? (const void *)rules->alphabet : NULL,
                        rules ? (const void *)rules->layout : NULL, path);
    void *known = g_hash_table_lookup(catalog->items, key);
    if (known)
        return known;
    g_autofree void *item = g_malloc0(size);
    if (!load(catalog, path, rules, item, error))
        return NULL;
    g_hash_table_insert(catalog->items, g_steal_pointer(&key), item);
    return g_steal_pointer(&item);
}

static void name_after(char name[NAME_SIZE], const char *path) {
    g_autofree char *base = data_name_of(path);
    g_strlcpy(name, base, NAME_SIZE);
}

static bool load_alphabet(Catalog *catalog, const char *path, const Rules *rules, void *item,
                          GError **error) {
    (void)catalog, (void)rules;
    Alphabet *alphabet = item;
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return false;
    bool parsed = alphabet_parse(text, alphabet, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    name_after(alphabet->name, path);
    return parsed;
}

static bool load_layout(Catalog *catalog, const char *path, const Rules *rules, void *item,
                        GError **error) {
    (void)catalog, (void)rules;
    Layout *layout = item;
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return false;
    bool parsed = layout_parse(text, layout, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    name_after(layout->name, path);
    return parsed;
}

static bool load_lexicon(Catalog *catalog, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Lexicon *lexicon = item;
    SkippedLines skipped = {0};
    GBytes *block = compiled_lexicon(path, rules, catalog->rebuild, lexicon, &skipped, error);
    if (!block)
        return false;
    g_ptr_array_add(catalog->blocks, block);
    name_after(lexicon->name, path);
    if (skipped.count && catalog->warn) {
        g_autoptr(GString) message = g_string_new(NULL);
        g_string_printf(message, "%s: ", lexicon->name);
        skipped_lines_write(message, &skipped);
        catalog->warn(catalog->warn_context, message->str);
    }
    return true;
}

static char *find_file(Catalog *catalog, const DataKind *kind, const char *name, GError **error) {
    const char *given =
        kind == &lexicon_files ? g_hash_table_lookup(catalog->given_files, name) : NULL;
    return given ? g_strdup(given) : data_find(catalog->folders, kind, name, error);
}

static void *find_item(Catalog *catalog, const DataKind *kind, const char *name, const Rules *rules,
                       size_t size, ItemLoader *load, GError **error) {
    g_autofree char *path = find_file(catalog, kind, name, error);
    return path ? load_item(catalog, path, rules, size, load, error) : NULL;
}

static const Lexicon *find_lexicon(void *catalog, const char *name, const Rules *rules,
                                   GError **error) {
    return find_item(catalog, &lexicon_files, name, rules, sizeof(Lexicon), load_lexicon, error);
}

static bool load_trained(Catalog *catalog, const char *path, const Rules *rules, void *item,
                         GError **error) {
    Trained *trained = item;
    GBytes *block = *path ? compiled_training(path, rules, catalog->rebuild, find_lexicon, catalog,
                                              trained, error)
                          : compiled_untrained(rules->alphabet, trained);
    if (!block)
        return false;
    g_ptr_array_add(catalog->blocks, block);
    name_after(trained->leaves.name, *path ? path : UNTRAINED);
    name_after(trained->wins.name, *path ? path : UNTRAINED);
    return true;
}

static bool is_given(const char *name) {
    return name && *name;
}

static bool has_default_tiles(Catalog *catalog, const Rules *rules) {
    const Alphabet *standard =
        find_item(catalog, &tile_files, DEFAULT_TILES, NULL, sizeof(Alphabet), load_alphabet, NULL);
    return standard && alphabet_hash(standard) == alphabet_hash(rules->alphabet);
}

static bool has_training(Catalog *catalog, const char *name) {
    g_autofree char *path = data_find(catalog->folders, &training_files, name, NULL);
    return path != NULL;
}

static const char *default_training(Catalog *catalog, const Setup *setup) {
    const char *own = setup->knowledge.lexicon->name;
    if (!g_str_equal(own, DEFAULT_LEXICON) && has_training(catalog, own))
        return own;
    return has_default_tiles(catalog, &setup->rules) ? DEFAULT_LEXICON : UNTRAINED;
}

static const Trained *find_trained(Catalog *catalog, const char *name, const Setup *setup,
                                   GError **error) {
    if (!is_given(name))
        name = default_training(catalog, setup);
    if (g_ascii_strcasecmp(name, UNTRAINED) == 0)
        return load_item(catalog, "", &setup->rules, sizeof(Trained), load_trained, error);
    return find_item(catalog, &training_files, name, &setup->rules, sizeof(Trained), load_trained,
                     error);
}

static bool load_rules(Catalog *catalog, const Choices *choices, Rules *rules, GError **error) {
    const char *tiles = is_given(choices->tiles) ? choices->tiles : DEFAULT_TILES;
    bool standard = !is_given(choices->board) || !g_ascii_strcasecmp(choices->board, CGP_BOARD);
    const Alphabet *alphabet =
        find_item(catalog, &tile_files, tiles, NULL, sizeof(Alphabet), load_alphabet, error);
    const Layout *layout =
        alphabet ? find_item(catalog, &board_files, standard ? DEFAULT_BOARD : choices->board, NULL,
                             sizeof(Layout), load_layout, error)
                 : NULL;
    *rules = rules_standard(alphabet, layout);
    return layout != NULL;
}

static bool load_setup(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    if (!load_rules(catalog, choices, &setup->rules, error))
        return false;
    const char *lexicon = is_given(choices->lexicon) ? choices->lexicon : DEFAULT_LEXICON;
    setup->knowledge.lexicon = find_lexicon(catalog, lexicon, &setup->rules, error);
    if (!setup->knowledge.lexicon)
        return false;
    const Trained *leaves = find_trained(catalog, choices->leaves, setup, error);
    const Trained *wins = leaves ? find_trained(catalog, choices->wins, setup, error) : NULL;
    if (!wins)
        return false;
    setup->knowledge.leaves = &leaves->leaves;
    setup->knowledge.wins = &wins->wins;
    return true;
}

// `no_file` is a name that needs none; it may be NULL.
static bool has_file(Catalog *catalog, const DataKind *kind, const char *name, const char *no_file,
                     GError **error) {
    if (!is_given(name) || (no_file && g_ascii_strcasecmp(name, no_file) == 0))
        return true;
    g_autofree char *path = find_file(catalog, kind, name, error);
    return path != NULL;
}

bool catalog_has(Catalog *catalog, const Choices *choices, GError **error) {
    return has_file(catalog, &lexicon_files, choices->lexicon, NULL, error) &&
           has_file(catalog, &tile_files, choices->tiles, NULL, error) &&
           has_file(catalog, &board_files, choices->board, CGP_BOARD, error) &&
           has_file(catalog, &training_files, choices->leaves, UNTRAINED, error) &&
           has_file(catalog, &training_files, choices->wins, UNTRAINED, error);
}

bool catalog_load(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    const char *names[] = {choices->lexicon, choices->tiles, choices->board, choices->leaves,
                           choices->wins};
    g_autoptr(GString) key = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_string_append_printf(key, "%s\n", names[i] ? names[i] : "");
    const Setup *known = g_hash_table_lookup(catalog->setups, key->str);
    Setup loaded = known ? *known : (Setup){0};
    if (!known && !load_setup(catalog, choices, &loaded, error))
        return false;
    if (!known)
        g_hash_table_insert(catalog->setups, g_strdup(key->str), g_memdup2(&loaded, sizeof loaded));
    *setup = loaded;
    return true;
}
