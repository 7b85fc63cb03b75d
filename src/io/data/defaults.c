// Which items go together, where a name is not given.
#include "data/catalog.h"
#include "data/compiled.h"
#include "formats/network_file.h"
#include "formats/stored_words.h"
#include "formats/training.h"
#include "util/file.h"
#include "util/text.h"

#define SUPER_TILES "_super" // ends the name of the larger set that goes with the largest board

enum { WORDS_FOR_A_GAME = 1000 }; // a shorter list is for study or tests, and needs no advice

static bool is_given(const char *name) {
    return name && *name;
}

static bool is_named(const char *name, const char *keyword) {
    return name && g_ascii_strcasecmp(name, keyword) == 0;
}

static bool has_file(Catalog *catalog, const DataKind *kind, const char *name, GError **error) {
    g_autofree char *path = is_given(name) ? catalog_find(catalog, kind, name, error) : NULL;
    return path || !is_given(name);
}

bool catalog_has(Catalog *catalog, const Choices *choices, GError **error) {
    return has_file(catalog, &lexicon_files, choices->lexicon, error) &&
           has_file(catalog, &tile_files, choices->tiles, error) &&
           has_file(catalog, &board_files, known_board_name(given_or(choices->board, "")), error) &&
           (is_named(choices->leaves, UNTRAINED) || is_named(choices->leaves, ROUGH) ||
            has_file(catalog, &leave_files, choices->leaves, error)) &&
           (is_named(choices->wins, UNTRAINED) ||
            has_file(catalog, &training_files, choices->wins, error)) &&
           (is_named(choices->network, NO_NETWORK) || is_named(choices->network, ANY_NETWORK) ||
            has_file(catalog, &network_files, choices->network, error));
}

static char *own_tiles(Catalog *catalog, const char *lexicon) {
    g_autofree char *path = catalog_find(catalog, &lexicon_files, lexicon, NULL);
    char *stored =
        path && data_has_extension(path, STORED_EXTENSION) ? stored_words_tiles(path) : NULL;
    return stored ? stored : g_strdup(known_tiles_of(lexicon));
}

static char *default_tiles(Catalog *catalog, const char *lexicon, const Layout *layout) {
    g_autofree char *own = own_tiles(catalog, lexicon);
    g_autofree char *larger = g_strconcat(own, SUPER_TILES, NULL);
    bool is_super = layout->size == MAX_SIZE && has_file(catalog, &tile_files, larger, NULL);
    return g_strdup(is_super ? larger : own);
}

bool catalog_load_rules(Catalog *catalog, const Choices *choices, Rules *rules, GError **error) {
    const Layout *layout =
        catalog_board(catalog, known_board_name(given_or(choices->board, DEFAULT_BOARD)), error);
    if (!layout)
        return false;
    g_autofree char *tiles =
        is_given(choices->tiles)
            ? g_strdup(choices->tiles)
            : default_tiles(catalog, given_or(choices->lexicon, DEFAULT_LEXICON), layout);
    *rules = rules_standard(catalog_tiles(catalog, tiles, error), layout);
    return rules->alphabet != NULL;
}

static char *name_with_tiles(const Setup *setup) {
    return g_strjoin("-", setup->knowledge.lexicon->name, setup->rules.alphabet->name, NULL);
}

static bool has_own_tiles(Catalog *catalog, const Setup *setup) {
    g_autofree char *own = own_tiles(catalog, setup->knowledge.lexicon->name);
    return is_named(own, setup->rules.alphabet->name);
}

char *catalog_training_name(Catalog *catalog, const Setup *setup) {
    return has_own_tiles(catalog, setup) ? g_strdup(setup->knowledge.lexicon->name)
                                         : name_with_tiles(setup);
}

static char *suitable_training(Catalog *catalog, const char *name, const Setup *setup) {
    g_autofree char *path = catalog_find(catalog, &training_files, name, NULL);
    bool suits = path && !training_is_for_other_tiles(path, setup->rules.alphabet);
    return suits ? g_steal_pointer(&path) : NULL;
}

static char *own_training(Catalog *catalog, const Setup *setup) {
    g_autofree char *name = name_with_tiles(setup);
    char *path = has_own_tiles(catalog, setup) ? NULL : suitable_training(catalog, name, setup);
    return path ? path : suitable_training(catalog, setup->knowledge.lexicon->name, setup);
}

// A .klv2 does not say which tiles it is for, so it must have the name that training would.
static char *own_klv(Catalog *catalog, const Setup *setup) {
    g_autofree char *name = catalog_training_name(catalog, setup);
    return catalog_find(catalog, &klv_files, name, NULL);
}

// Without bingos the default leaves save tiles for nothing, and lose even to the top score.
static const Leaves *borrow_leaves(Catalog *catalog, const char *path, const Setup *setup,
                                   GError **error) {
    const Lexicon *lexicon = setup->knowledge.lexicon;
    if (lexicon->word_count >= WORDS_FOR_A_GAME && !lexicon_has_length(lexicon, RACK_SIZE))
        catalog_warn(catalog,
                     "%s has no bingos, which the default leaves play for: choose --leaves " ROUGH
                     ", or run jackdaw train with this list",
                     lexicon->name);
    return catalog_leaves(catalog, path, &setup->rules, error);
}

// `training`, here and below, is the word list's own, or NULL.
static const Leaves *default_leaves(Catalog *catalog, const char *training, const Setup *setup,
                                    GError **error) {
    const Rules *rules = &setup->rules;
    const char *lexicon = setup->knowledge.lexicon->name;
    g_autofree char *path = training ? g_strdup(training) : own_klv(catalog, setup);
    if (path || !training_supports(rules->alphabet, NULL))
        return catalog_leaves(catalog, path, rules, error);
    path = suitable_training(catalog, DEFAULT_LEXICON, setup);
    if (path)
        return borrow_leaves(catalog, path, setup, error);
    catalog_warn(catalog,
                 "%s has no trained leaves for the %s tiles, so rough ones are used: for stronger "
                 "play, run jackdaw train once with the same --lexicon, --tiles and --board",
                 lexicon, rules->alphabet->name);
    return catalog_rough_leaves(catalog, lexicon, rules, error);
}

static const Leaves *choose_leaves(Catalog *catalog, const char *name, const char *training,
                                   const Setup *setup, GError **error) {
    if (!is_given(name))
        return default_leaves(catalog, training, setup, error);
    if (is_named(name, UNTRAINED))
        return catalog_leaves(catalog, NULL, &setup->rules, error);
    if (is_named(name, ROUGH))
        return catalog_rough_leaves(catalog, setup->knowledge.lexicon->name, &setup->rules, error);
    g_autofree char *path = catalog_find(catalog, &leave_files, name, error);
    return path ? catalog_leaves(catalog, path, &setup->rules, error) : NULL;
}

// Trained data that was chosen for its leaves is the last resort.
static char *default_wins(Catalog *catalog, const char *leaves, const char *training,
                          const Setup *setup) {
    char *path = training ? g_strdup(training) : suitable_training(catalog, DEFAULT_LEXICON, setup);
    if (path || !is_given(leaves))
        return path;
    g_autofree char *chosen = catalog_find(catalog, &leave_files, leaves, NULL);
    return chosen && !is_leave_table_file(chosen) ? g_steal_pointer(&chosen) : NULL;
}

static const WinTable *choose_wins(Catalog *catalog, const Choices *choices, const char *training,
                                   const Setup *setup, GError **error) {
    const char *name = choices->wins;
    if (is_named(name, UNTRAINED))
        return catalog_wins(catalog, NULL, &setup->rules, error);
    g_autofree char *path = is_given(name)
                                ? catalog_find(catalog, &training_files, name, error)
                                : default_wins(catalog, choices->leaves, training, setup);
    return path || !is_given(name) ? catalog_wins(catalog, path, &setup->rules, error) : NULL;
}

// The word list's own, then the default list's, then any other.
static char *suitable_network(Catalog *catalog, const Setup *setup) {
    g_autofree char *own = catalog_training_name(catalog, setup);
    g_autoptr(GPtrArray) paths = catalog_list(catalog, &network_files);
    g_ptr_array_insert(paths, 0, catalog_find(catalog, &network_files, DEFAULT_LEXICON, NULL));
    g_ptr_array_insert(paths, 0, catalog_find(catalog, &network_files, own, NULL));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) file = paths->pdata[i] ? file_map(paths->pdata[i], NULL) : NULL;
        // A damaged file that was meant for this list is an error, and a stray one is passed over.
        if (file && !network_file_is_for_other_rules(file, &setup->rules) &&
            (i < 2 ||
             network_file_open(NETWORK_FILE, file, &setup->rules, &(NetworkOrigin){0}, NULL)))
            return g_strdup(paths->pdata[i]);
    }
    return NULL;
}

static bool choose_network(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    const char *name = choices->network;
    if (!is_given(name) || is_named(name, NO_NETWORK))
        return true;
    bool takes_any = is_named(name, ANY_NETWORK);
    g_autofree char *path = takes_any ? suitable_network(catalog, setup)
                                      : catalog_find(catalog, &network_files, name, error);
    if (!path && takes_any && !choices->network_is_optional)
        catalog_warn(
            catalog,
            "no network suits the %s tiles on the %s board, so none is used: for stronger play, "
            "run jackdaw train --network once with the same --lexicon, --tiles and --board",
            setup->rules.alphabet->name, setup->rules.layout->name);
    if (!path)
        return takes_any;
    setup->knowledge.network = catalog_network(catalog, path, &setup->rules, error);
    return setup->knowledge.network != NULL;
}

typedef bool SetupLoader(Catalog *catalog, const Choices *choices, Setup *setup, GError **error);

static bool load_words(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    const char *lexicon = given_or(choices->lexicon, DEFAULT_LEXICON);
    return catalog_load_rules(catalog, choices, &setup->rules, error) &&
           (setup->knowledge.lexicon = catalog_lexicon(catalog, lexicon, &setup->rules, error));
}

static bool load_all(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    if (!load_words(catalog, choices, setup, error))
        return false;
    Knowledge *knowledge = &setup->knowledge;
    g_autofree char *training = own_training(catalog, setup);
    return (knowledge->leaves = choose_leaves(catalog, choices->leaves, training, setup, error)) &&
           (knowledge->wins = choose_wins(catalog, choices, training, setup, error)) &&
           choose_network(catalog, choices, setup, error);
}

static bool load_once(Catalog *catalog, const Choices *choices, SetupLoader *load, Setup *setup,
                      GError **error) {
    const char *names[] = {choices->lexicon, choices->tiles, choices->board,
                           choices->leaves,  choices->wins,  choices->network};
    g_autoptr(GString) key = g_string_new(load == load_all ? "all" : "words");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_string_append(g_string_append_c(key, '\n'), given_or(names[i], ""));
    const Setup *known = catalog_recall_setup(catalog, key->str);
    Setup loaded = known ? *known : (Setup){0};
    if (!known && !load(catalog, choices, &loaded, error))
        return false;
    if (!known)
        catalog_remember_setup(catalog, key->str, &loaded);
    *setup = loaded;
    return true;
}

bool catalog_load(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    return load_once(catalog, choices, load_all, setup, error);
}

bool catalog_load_words(Catalog *catalog, const Choices *choices, Setup *setup, GError **error) {
    return load_once(catalog, choices, load_words, setup, error);
}
