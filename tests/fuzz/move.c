// A list of moves. Each that is taken has one spelling, which reads back as the same move.
#include "fuzz.h"
#include "notation/moves.h"
#include "util/text.h"

static char *spelling_of(const View *view, const Turn *turn) {
    GString *text = g_string_new(NULL);
    turn_write(text, view->rules.alphabet, &view->position.board, turn);
    return g_string_free(text, FALSE);
}

static void play(View *view, const char *text) {
    GError *error = NULL;
    Turn turn;
    if (!fuzz_accepted(turn_parse_legal(view, text, &turn, &error), &error))
        return;
    g_autofree char *spelling = spelling_of(view, &turn);
    Turn again;
    turn_parse_legal(view, spelling, &again, &error);
    g_assert_no_error(error);
    g_assert_true(move_equal(&again.move, &turn.move) && again.move.score == turn.move.score);
    g_autofree char *respelling = spelling_of(view, &again);
    g_assert_cmpstr(respelling, ==, spelling);
    view_apply(view, &turn);
}

void fuzz(GBytes *input) {
    g_autofree char *text = fuzz_text(input);
    g_auto(GStrv) moves = text_split_words(text ? text : "");
    View view = view_start(fuzz_rules(input));
    for (char **move = moves; *move; move++)
        play(&view, *move);
}
