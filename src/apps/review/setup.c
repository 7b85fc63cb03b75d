#include "review/setup.h"

#include "data/default_lexicon.h"
#include "gcg/choices.h"
#include "gcg/editions.h"
#include "util/text.h"

#define WARN(warnings, ...) g_ptr_array_add(warnings, g_strdup_printf(__VA_ARGS__))

static bool suits_tiles(Catalog *catalog, const char *lexicon, const Rules *rules) {
    Rules own;
    return catalog_load_rules(catalog, &(Choices){.lexicon = lexicon}, &own, NULL) &&
           alphabet_spelling_hash(own.alphabet) == alphabet_spelling_hash(rules->alphabet);
}

static void warn_of_stand_in(GPtrArray *warnings, const char *named, const char *stand_in) {
    g_autofree char *quoted = g_shell_quote(named);
    WARN(warnings,
         "the game was played with %s, which is not installed, so %s%s; to mend that, run: "
         "jackdaw lexicon add FILE --name %s",
         named, stand_in ? "it is judged by " : "no turn is graded", given_or(stand_in, ""),
         quoted);
}

static bool load_stand_in(Catalog *catalog, Choices choices, Setup *setup, GPtrArray *warnings,
                          GError **error) {
    const char *named = choices.lexicon;
    const char *usual = default_lexicon(catalog, error);
    choices.lexicon = given_or(named, usual);
    if (!usual || !catalog_load_rules(catalog, &choices, &setup->rules, error))
        return false;
    choices.tiles = setup->rules.alphabet->name;
    choices.lexicon = suits_tiles(catalog, usual, &setup->rules)             ? usual
                      : suits_tiles(catalog, DEFAULT_LEXICON, &setup->rules) ? DEFAULT_LEXICON
                                                                             : NULL;
    if (named)
        warn_of_stand_in(warnings, named, choices.lexicon);
    else if (!choices.lexicon)
        WARN(warnings, "no turn is graded, since %s tiles need a --lexicon", choices.tiles);
    return !choices.lexicon || catalog_load(catalog, &choices, setup, error);
}

bool setup_for_record(const GcgRecord *header, Catalog *catalog, const Choices *chosen,
                      Setup *setup, GPtrArray *warnings, GError **error) {
    const char *named = given_or(header->lexicon, NULL);
    g_autofree char *found = gcg_find_lexicon(header, catalog);
    if (named && !found)
        found = nearest_edition(catalog, named);
    Choices choices = gcg_choices(header, chosen, found);
    choices.network = chosen->network;
    choices.network_is_optional = true;
    if (gcg_has_game_type(header, "wordsmog")) {
        WARN(warnings, "no turn is graded, since the words of WordSmog are anagrams");
        return catalog_load_rules(catalog, &choices, &setup->rules, error);
    }
    if (!chosen->lexicon && !found)
        return load_stand_in(catalog, choices, setup, warnings, error);
    if (named && !is_same_lexicon(named, choices.lexicon))
        WARN(warnings, "the game was played with %s, but is judged by %s%s", named, choices.lexicon,
             chosen->lexicon ? "" : ", the nearest edition that is installed");
    return catalog_load(catalog, &choices, setup, error);
}
