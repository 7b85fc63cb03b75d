// What every test program shares. Each defines add_tests(), and support/main.c runs them.
#pragma once

#include <check.h>

#include "base/random.h"
#include "data/catalog.h"
#include "notation/cgp.h"
#include "scratch.h"

#define EMPTY_BOARD "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15"

void add_tests(TCase *tests);

// The default rules, lexicon and trained data.
const Setup *standard_setup(void);

// The same with the shipped network.
const Setup *network_setup(void);

// A lexicon of the words in the text, which are separated by spaces. It lasts to the end of the
// run.
const Lexicon *lexicon_of(const Alphabet *alphabet, const char *words);

// These fail the test if the text is refused.
View view_of(const char *cgp);
Rack rack_of(const char *tiles);
Turn turn_of(const View *view, const char *move);
void apply_moves(View *view, const char *moves);

// A position drawn as rows of letters and dots, followed by the rest of a CGP.
View view_of_diagram(const char *const rows[], const char *rest);

// Free the result with g_free().
char *text_of_move(const View *view, const Move *move);

#define assert_move(view, move, expected)                    \
    do {                                                     \
        g_autofree char *written = text_of_move(view, move); \
        ck_assert_str_eq(written, expected);                 \
    } while (0)

// Frees the error.
void assert_error(GError *error, ErrorCode code, const char *part_of_message);

// The rows of a file in tests/vectors/, each a vector of strings.
GPtrArray *read_vectors(const char *name);

// A game in which both racks are known and the bag is drawn from the end.
typedef struct {
    View view;
    Tile bag[MAX_TILES];
    Random random;
} OpenGame;

void open_game_start(OpenGame *game, const Rules *rules, uint64_t seed);
void open_game_play(OpenGame *game, const Move *move);

static inline bool open_game_is_over(const OpenGame *game) {
    return position_is_over(&game->view.rules, &game->view.position);
}

// The game as its mover may see it.
View open_game_view(const OpenGame *game);
