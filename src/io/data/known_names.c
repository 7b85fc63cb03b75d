#include "data/known_names.h"

#include <glib.h>
#include <string.h>

// A stem that could be anyone's file name counts only with its edition: FILE2017, but not file1.
static const struct {
    const char *stem;
    const char *tiles;
    size_t least_digits;
} families[] = {
    {"CSW", "english", 0},     {"SOWPODS", "english", 0},     {"NWL", "english", 0},
    {"TWL", "english", 0},     {"OWL", "english", 0},         {"OTCWL", "english", 0},
    {"NSWL", "english", 0},    {"ECWL", "english", 0},        {"CEL", "english", 0},
    {"english", "english", 0}, {"FRA", "french", 0},          {"ODS", "french", 0},
    {"french", "french", 0},   {"RD", "german", 2},           {"Deutsch", "german", 0},
    {"german", "german", 0},   {"DSW", "dutch", 0},           {"dutch", "dutch", 0},
    {"FILE", "spanish", 4},    {"FISE", "spanish", 0},        {"spanish", "spanish", 0},
    {"DISC", "catalan", 1},    {"catalan", "catalan", 0},     {"OSPS", "polish", 0},
    {"polish", "polish", 0},   {"norwegian", "norwegian", 0}, {"NSF", "norwegian", 0},
};

const char *known_lexicon_tiles(const char *lexicon) {
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        size_t length = strlen(families[i].stem);
        if (g_ascii_strncasecmp(lexicon, families[i].stem, length) == 0 &&
            !g_ascii_isalpha(lexicon[length]) &&
            strspn(lexicon + length, "0123456789") >= families[i].least_digits)
            return families[i].tiles;
    }
    return NULL;
}

const char *known_tiles_of(const char *lexicon) {
    const char *tiles = known_lexicon_tiles(lexicon);
    return tiles ? tiles : DEFAULT_TILES;
}

const char *known_board_name(const char *board) {
    if (g_ascii_strcasecmp(board, "CrosswordGame") == 0)
        return DEFAULT_BOARD;
    return g_ascii_strcasecmp(board, "SuperCrosswordGame") == 0 ? "standard21" : board;
}
