#include "review/review_setup.h"

#include "gcg/choices.h"
#include "util/text.h"

#define WARN(warnings, ...) g_ptr_array_add(warnings, g_strdup_printf(__VA_ARGS__))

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
    g_autofree char *quoted = g_shell_quote(given_or(named, ""));
    if (named)
        WARN(warnings,
             "the game was played with %s, which is not installed, so %s; to mend that, run: "
             "jackdaw lexicon add FILE --name %s",
             named, default_suits ? "it is judged by " DEFAULT_LEXICON : "no turn is graded",
             quoted);
    else if (!default_suits)
        WARN(warnings, "no turn is graded, since %s tiles need a --lexicon",
             setup->rules.alphabet->name);
    choices.lexicon = NULL;
    choices.tiles = setup->rules.alphabet->name;
    return !default_suits || catalog_load(catalog, &choices, setup, error);
}

bool review_choose_setup(const GcgRecord *header, Catalog *catalog, const Choices *chosen,
                         Setup *setup, GPtrArray *warnings, GError **error) {
    const char *named = given_or(header->lexicon, NULL);
    g_autofree char *found = gcg_find_lexicon(header, catalog);
    Choices choices = gcg_choices(header, chosen, found);
    if (gcg_has_game_type(header, "wordsmog")) {
        WARN(warnings, "no turn is graded, since the words of WordSmog are anagrams");
        return catalog_load_rules(catalog, &choices, &setup->rules, error);
    }
    if (!chosen->lexicon && !found)
        return load_stand_in(catalog, choices, setup, warnings, error);
    if (named && !is_same_lexicon(named, choices.lexicon))
        WARN(warnings, "the game was played with %s, but is judged by %s", named, choices.lexicon);
    return catalog_load(catalog, &choices, setup, error);
}
