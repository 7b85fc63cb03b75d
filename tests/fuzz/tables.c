// The same text as a set of tiles, a board, leave values and trained data.
#include "formats/equipment.h"
#include "formats/training.h"
#include "fuzz.h"
#include "notation/tiles.h"

// No two tiles may be written alike.
static void require_readable_tiles(const Alphabet *alphabet) {
    for (int kind = 1; kind < alphabet->kinds; kind++) {
        const Tile faces[] = {(Tile)kind, (Tile)(kind | AS_BLANK)};
        for (int i = 0; i < 2; i++) {
            g_autoptr(GString) text = g_string_new(NULL);
            tiles_write(text, alphabet, &faces[i], 1);
            const char *rest = text->str;
            Tile tile = 0;
            g_assert_true(tile_read(alphabet, &rest, &tile, NULL) && tile == faces[i] && !*rest);
        }
    }
}

void fuzz(GBytes *input) {
    fuzz_leaves("leaves.csv", input);
    g_autofree char *text = fuzz_text(input);
    if (!text)
        return;
    GError *error = NULL;
    g_autofree char *as_tiles = g_strdup(text);
    Alphabet alphabet;
    if (fuzz_accepted(alphabet_parse(as_tiles, &alphabet, NULL, &error), &error))
        require_readable_tiles(&alphabet);

    g_autofree char *as_board = g_strdup(text);
    Layout layout;
    fuzz_accepted(layout_parse(as_board, &layout, &error), &error);

    g_autoptr(Training) training = training_parse(text, fuzz_small_alphabet(), &error);
    fuzz_accepted(training, &error);
}
