#include "analysis/review_setup.h"

#include <string.h>

#define WARN(warnings, ...) g_ptr_array_add(warnings, g_strdup_printf(__VA_ARGS__))

static const char *first_given(const char *name, const char *otherwise) {
    return name && *name ? name : otherwise;
}

// CSW2019 is CSW19.
static char *without_century(const char *name) {
    size_t stem = strcspn(name, "0123456789");
    bool has_century = strlen(name + stem) == 4 && g_str_has_prefix(name + stem, "20");
    return g_strdup_printf("%.*s%s", (int)stem, name, name + stem + (has_century ? 2 : 0));
}

static bool is_same_lexicon(const char *a, const char *b) {
    g_autofree char *short_a = without_century(a);
    g_autofree char *short_b = without_century(b);
    return g_ascii_strcasecmp(short_a, short_b) == 0;
}

// The name under which the user has that list, or NULL.
static char *find_lexicon(Catalog *catalog, const char *name) {
    g_autofree char *shorter = without_century(name);
    g_autofree char *longer = g_strdup_printf("%.*s20%s", (int)strcspn(shorter, "0123456789"),
                                              shorter, shorter + strcspn(shorter, "0123456789"));
    const char *spellings[] = {name, shorter, longer};
    for (size_t index = 0; index < G_N_ELEMENTS(spellings); index++)
        if (is_same_lexicon(name, spellings[index]) &&
            catalog_has(catalog, &(Choices){.lexicon = spellings[index]}, NULL))
            return g_strdup(spellings[index]);
    return NULL;
}

static bool has_default_letters(Catalog *catalog, const Rules *rules) {
    Rules usual;
    return catalog_load_rules(catalog, &(Choices){0}, &usual, NULL) &&
           alphabet_spelling_hash(usual.alphabet) == alphabet_spelling_hash(rules->alphabet);
}

static bool load_stand_in(Catalog *catalog, Choices choices, Setup *setup, GPtrArray *warnings,
                          GError **error) {
    const char *named = choices.lexicon;
    if (!catalog_load_rules(catalog, &choices, &setup->rules, error))
        return false;
    bool default_suits = has_default_letters(catalog, &setup->rules);
    if (named)
        WARN(warnings,
             "the game was played with %s, which is not installed, so %s; to mend that, run: "
             "jackdaw lexicon add FILE --name NAME",
             named, default_suits ? "it is judged by " DEFAULT_LEXICON : "no turn is graded");
    else if (!default_suits)
        WARN(warnings, "no turn is graded, since %s tiles need a --lexicon",
             setup->rules.alphabet->name);
    choices.lexicon = NULL;
    choices.tiles = setup->rules.alphabet->name;
    return !default_suits || catalog_load(catalog, &choices, setup, error);
}

static bool has_game_type(const GcgRecord *header, const char *part) {
    g_autofree char *type = g_ascii_strdown(first_given(header->game_type, ""), -1);
    return strstr(type, part) != NULL;
}

// A list given by hand may have any name, so the record's own says more about the language.
static const char *recorded_tiles(const GcgRecord *header) {
    const char *implied = known_tiles_of(first_given(header->lexicon, ""));
    return first_given(header->tiles, g_str_equal(implied, DEFAULT_TILES) ? NULL : implied);
}

bool review_choose_setup(const GcgRecord *header, Catalog *catalog, const Choices *chosen,
                         Setup *setup, GPtrArray *warnings, GError **error) {
    const char *named = first_given(header->lexicon, NULL);
    g_autofree char *found = named ? find_lexicon(catalog, named) : NULL;
    const char *usual_board = has_game_type(header, "super") ? "standard21" : NULL;
    Choices choices = {
        .lexicon = first_given(chosen->lexicon, first_given(found, named)),
        .tiles = first_given(chosen->tiles, recorded_tiles(header)),
        .board = first_given(chosen->board, first_given(header->board, usual_board)),
        .leaves = chosen->leaves,
    };
    if (has_game_type(header, "wordsmog")) {
        WARN(warnings, "no turn is graded, since the words of WordSmog are anagrams");
        return catalog_load_rules(catalog, &choices, &setup->rules, error);
    }
    if (!chosen->lexicon && !found)
        return load_stand_in(catalog, choices, setup, warnings, error);
    if (named && !is_same_lexicon(named, choices.lexicon))
        WARN(warnings, "the game was played with %s, but is judged by %s", named, choices.lexicon);
    return catalog_load(catalog, &choices, setup, error);
}
