#include "gcg/choices.h"

#include <string.h>

#include "util/text.h"

static char *without_century(const char *name) {
    size_t stem = strcspn(name, "0123456789");
    bool has_century = strlen(name + stem) == 4 && g_str_has_prefix(name + stem, "20");
    return g_strdup_printf("%.*s%s", (int)stem, name, name + stem + (has_century ? 2 : 0));
}

bool is_same_lexicon(const char *a, const char *b) {
    g_autofree char *short_a = without_century(a);
    g_autofree char *short_b = without_century(b);
    return g_ascii_strcasecmp(short_a, short_b) == 0;
}

char *gcg_find_lexicon(const GcgRecord *header, Catalog *catalog) {
    const char *name = given_or(header->lexicon, NULL);
    if (!name)
        return NULL;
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

bool gcg_has_game_type(const GcgRecord *header, const char *part) {
    g_autofree char *type = g_ascii_strdown(given_or(header->game_type, ""), -1);
    return strstr(type, part) != NULL;
}

// A list given by hand may have any name, so the record's own says more about the language.
static const char *recorded_tiles(const GcgRecord *header) {
    const char *implied = known_tiles_of(given_or(header->lexicon, ""));
    return given_or(header->tiles, g_str_equal(implied, DEFAULT_TILES) ? NULL : implied);
}

Choices gcg_choices(const GcgRecord *header, const Choices *chosen, const char *found) {
    const char *usual_board = gcg_has_game_type(header, "super") ? "standard21" : NULL;
    return (Choices){
        .lexicon = given_or(chosen->lexicon, given_or(found, given_or(header->lexicon, NULL))),
        .tiles = given_or(chosen->tiles, recorded_tiles(header)),
        .board = given_or(chosen->board, given_or(header->board, usual_board)),
        .leaves = chosen->leaves,
    };
}
