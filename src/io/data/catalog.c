#include "data/catalog.h"

#include "data/data_file.h"
#include "formats/stored_words.h"
#include "formats/training.h"
#include "util/text.h"

#define SUPER_TILES "_super" // ends the name of the larger set that goes with the largest board

enum { WORDS_FOR_A_GAME = 1000 }; // a shorter list is for study or tests, and needs no advice

struct Catalog {
    Shelf *shelf;
    GHashTable *setups; // by the names chosen, so that a repeated choice reads no folder
};

Catalog *catalog_new(void) {
    Catalog *catalog = g_new(Catalog, 1);
    catalog->shelf = shelf_new();
    catalog->setups = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return catalog;
}

void catalog_free(Catalog *catalog) {
    shelf_free(catalog->shelf);
    g_hash_table_unref(catalog->setups);
    g_free(catalog);
}

Shelf *catalog_shelf(Catalog *catalog) {
    return catalog->shelf;
}

void catalog_on_warning(Catalog *catalog, DataWarning *warn, void *context) {
    shelf_on_warning(catalog->shelf, warn, context);
}

void catalog_set_data_path(Catalog *catalog, const char *folders) {
    shelf_set_data_path(catalog->shelf, folders);
    g_hash_table_remove_all(catalog->setups);
}

void catalog_rebuild_caches(Catalog *catalog) {
    shelf_rebuild_caches(catalog->shelf);
}

Choices catalog_name_files(Catalog *catalog, const Choices *names_or_files) {
    Shelf *shelf = catalog->shelf;
    g_hash_table_remove_all(catalog->setups);
    return (Choices){
        .lexicon = shelf_name_file(shelf, &lexicon_files, names_or_files->lexicon),
        .tiles = shelf_name_file(shelf, &tile_files, names_or_files->tiles),
        .board = shelf_name_file(shelf, &board_files, names_or_files->board),
        .leaves = shelf_name_file(shelf, &leave_files, names_or_files->leaves),
        .wins = names_or_files->wins,
    };
}

const char *catalog_name_lexicon(Catalog *catalog, const char *name_or_file) {
    return catalog_name_files(catalog, &(Choices){.lexicon = name_or_file}).lexicon;
}

static bool is_given(const char *name) {
    return name && *name;
}

static bool is_named(const char *name, const char *keyword) {
    return name && g_ascii_strcasecmp(name, keyword) == 0;
}

static bool has_file(Shelf *shelf, const DataKind *kind, const char *name, GError **error) {
    g_autofree char *path = is_given(name) ? shelf_find(shelf, kind, name, error) : NULL;
    return path || !is_given(name);
}

bool catalog_has(Catalog *catalog, const Choices *choices, GError **error) {
    Shelf *shelf = catalog->shelf;
    return has_file(shelf, &lexicon_files, choices->lexicon, error) &&
           has_file(shelf, &tile_files, choices->tiles, error) &&
           has_file(shelf, &board_files, known_board_name(given_or(choices->board, "")), error) &&
           (is_named(choices->leaves, UNTRAINED) || is_named(choices->leaves, ROUGH) ||
            has_file(shelf, &leave_files, choices->leaves, error)) &&
           (is_named(choices->wins, UNTRAINED) ||
            has_file(shelf, &training_files, choices->wins, error));
}

static char *own_tiles(Shelf *shelf, const char *lexicon) {
    g_autofree char *path = shelf_find(shelf, &lexicon_files, lexicon, NULL);
    char *stored =
        path && data_has_extension(path, STORED_EXTENSION) ? stored_words_tiles(path) : NULL;
    return stored ? stored : g_strdup(known_tiles_of(lexicon));
}

static char *default_tiles(Shelf *shelf, const char *lexicon, const Layout *layout) {
    g_autofree char *own = own_tiles(shelf, lexicon);
    g_autofree char *larger = g_strconcat(own, SUPER_TILES, NULL);
    bool is_super = layout->size == MAX_SIZE && has_file(shelf, &tile_files, larger, NULL);
    return g_strdup(is_super ? larger : own);
}

bool catalog_load_rules(Catalog *catalog, const Choices *choices, Rules *rules, GError **error) {
    Shelf *shelf = catalog->shelf;
    const Layout *layout =
        shelf_board(shelf, known_board_name(given_or(choices->board, DEFAULT_BOARD)), error);
    if (!layout)
        return false;
    g_autofree char *tiles =
        is_given(choices->tiles)
            ? g_strdup(choices->tiles)
            : default_tiles(shelf, given_or(choices->lexicon, DEFAULT_LEXICON), layout);
    *rules = rules_standard(shelf_tiles(shelf, tiles, error), layout);
    return rules->alphabet != NULL;
}

static char *name_with_tiles(const Setup *setup) {
    return g_strjoin("-", setup->knowledge.lexicon->name, setup->rules.alphabet->name, NULL);
}

static bool has_own_tiles(Shelf *shelf, const Setup *setup) {
    g_autofree char *own = own_tiles(shelf, setup->knowledge.lexicon->name);
    return is_named(own, setup->rules.alphabet->name);
}

static char *training_name(Shelf *shelf, const Setup *setup) {
    return has_own_tiles(shelf, setup) ? g_strdup(setup->knowledge.lexicon->name)
                                       : name_with_tiles(setup);
}

char *catalog_training_name(Catalog *catalog, const Setup *setup) {
    return training_name(catalog->shelf, setup);
}

static char *suitable_training(Shelf *shelf, const char *name, const Setup *setup) {
    g_autofree char *path = shelf_find(shelf, &training_files, name, NULL);
    bool suits = path && !training_is_for_other_tiles(path, setup->rules.alphabet);
    return suits ? g_steal_pointer(&path) : NULL;
}

static char *own_training(Shelf *shelf, const Setup *setup) {
    g_autofree char *name = name_with_tiles(setup);
    char *path = has_own_tiles(shelf, setup) ? NULL : suitable_training(shelf, name, setup);
    return path ? path : suitable_training(shelf, setup->knowledge.lexicon->name, setup);
}

// A .klv2 does not say which tiles it is for, so it must have the name that training would.
static char *own_leaves(Shelf *shelf, const Setup *setup) {
    char *path = own_training(shelf, setup);
    g_autofree char *name = training_name(shelf, setup);
    return path ? path : shelf_find(shelf, &klv_files, name, NULL);
}

// Without bingos the default leaves save tiles for nothing, and lose even to the top score.
static const Leaves *borrow_leaves(Shelf *shelf, const char *path, const Setup *setup,
                                   GError **error) {
    const Lexicon *lexicon = setup->knowledge.lexicon;
    if (lexicon->word_count >= WORDS_FOR_A_GAME && !lexicon_has_length(lexicon, RACK_SIZE))
        shelf_warn(shelf,
                   "%s has no bingos, which the default leaves play for: choose --leaves " ROUGH
                   ", or run jackdaw train with this list",
                   lexicon->name);
    return shelf_leaves(shelf, path, &setup->rules, error);
}

static const Leaves *default_leaves(Shelf *shelf, const Setup *setup, GError **error) {
    const Rules *rules = &setup->rules;
    const char *lexicon = setup->knowledge.lexicon->name;
    g_autofree char *path = own_leaves(shelf, setup);
    if (path || !training_supports(rules->alphabet, NULL))
        return shelf_leaves(shelf, path, rules, error);
    path = suitable_training(shelf, DEFAULT_LEXICON, setup);
    if (path)
        return borrow_leaves(shelf, path, setup, error);
    shelf_warn(shelf,
               "%s has no trained leaves for the %s tiles, so rough ones are used: for stronger "
               "play, run jackdaw train once with the same --lexicon, --tiles and --board",
               lexicon, rules->alphabet->name);
    return shelf_rough_leaves(shelf, lexicon, rules, error);
}

static const Leaves *choose_leaves(Shelf *shelf, const char *name, const Setup *setup,
                                   GError **error) {
    if (!is_given(name))
        return default_leaves(shelf, setup, error);
    if (is_named(name, UNTRAINED))
        return shelf_leaves(shelf, NULL, &setup->rules, error);
    if (is_named(name, ROUGH))
        return shelf_rough_leaves(shelf, setup->knowledge.lexicon->name, &setup->rules, error);
    g_autofree char *path = shelf_find(shelf, &leave_files, name, error);
    return path ? shelf_leaves(shelf, path, &setup->rules, error) : NULL;
}

// Trained data that was chosen for its leaves is the last resort.
static char *default_wins(Shelf *shelf, const char *leaves, const Setup *setup) {
    char *path = own_training(shelf, setup);
    path = path ? path : suitable_training(shelf, DEFAULT_LEXICON, setup);
    if (path || !is_given(leaves))
        return path;
    g_autofree char *chosen = shelf_find(shelf, &leave_files, leaves, NULL);
    return chosen && !is_leave_table_file(chosen) ? g_steal_pointer(&chosen) : NULL;
}

static const WinTable *choose_wins(Shelf *shelf, const Choices *choices, const Setup *setup,
                                   GError **error) {
    const char *name = choices->wins;
    if (is_named(name, UNTRAINED))
        return shelf_wins(shelf, NULL, &setup->rules, error);
    g_autofree char *path = is_given(name) ? shelf_find(shelf, &training_files, name, error)
                                           : default_wins(shelf, choices->leaves, setup);
    return path || !is_given(name) ? shelf_wins(shelf, path, &setup->rules, error) : NULL;
}

static bool load_setup(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    Shelf *shelf = catalog->shelf;
    if (!catalog_load_rules(catalog, choices, &setup->rules, error))
        return false;
    Knowledge *knowledge = &setup->knowledge;
    const char *lexicon = given_or(choices->lexicon, DEFAULT_LEXICON);
    return (knowledge->lexicon = shelf_lexicon(shelf, lexicon, &setup->rules, error)) &&
           (knowledge->leaves = choose_leaves(shelf, choices->leaves, setup, error)) &&
           (knowledge->wins = choose_wins(shelf, choices, setup, error));
}

bool catalog_load(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    const char *names[] = {choices->lexicon, choices->tiles, choices->board, choices->leaves,
                           choices->wins};
    g_autoptr(GString) key = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_string_append_printf(key, "%s\n", given_or(names[i], ""));
    const Setup *known = g_hash_table_lookup(catalog->setups, key->str);
    Setup loaded = known ? *known : (Setup){0};
    if (!known && !load_setup(catalog, choices, &loaded, error))
        return false;
    if (!known)
        g_hash_table_insert(catalog->setups, g_strdup(key->str), g_memdup2(&loaded, sizeof loaded));
    *setup = loaded;
    return true;
}
