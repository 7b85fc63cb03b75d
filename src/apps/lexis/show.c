#include "lexis/show.h"

#include <inttypes.h>

#include "game/spelling.h"
#include "lexis/line.h"
#include "notation/tiles.h"
#include "render/json.h"

enum { CELL = 3 };

#define MARGIN "  "

static const LexisAnswer *found_at(const GArray *found, guint index) {
    return &g_array_index(found, LexisAnswer, index);
}

static void write_order(GString *out, const LexisAnswer *found) {
    for (int i = 0; i < found->word.length; i++)
        g_string_append_printf(out, "%s%d", i ? "," : "", found->order[i]);
}

// The tiles of a word on their squares, or else the names of the squares.
static void write_squares(GString *out, const Lexis *lexis, const LexisRound *round,
                          const Word *word) {
    g_string_append(out, MARGIN);
    for (int square = 0; square < round->square_count; square++) {
        int letter_premium = round->letter_premiums[square];
        int word_premium = round->word_premiums[square];
        g_autofree char *name = premium_name(letter_premium, word_premium);
        g_autofree char *ink =
            g_strconcat(word ? INK_BOLD ";" : "", premium_ink(letter_premium, word_premium),
                        word ? ";38;5;231" : "", NULL);
        const char *letter =
            word && square < word->length ? lexis->alphabet->labels[word->tiles[square]] : "";
        paint_cell(out, &lexis->screen, ink, word ? letter : name, CELL);
        g_string_append_c(out, square + 1 < round->square_count ? ' ' : '\n');
    }
}

void lexis_show_round(GString *out, const Lexis *lexis, const LexisRound *round) {
    for (int i = 0; i < round->tile_count; i++) {
        if (i % LEXIS_MAX_SQUARES == 0)
            g_string_append(out, i ? "\n" MARGIN : MARGIN);
        else
            g_string_append_c(out, ' ');
        paint_cell(out, &lexis->screen, INK_TILE, lexis->alphabet->labels[round->tiles[i]], CELL);
    }
    g_string_append_c(out, '\n');
    write_squares(out, lexis, round, NULL);
}

static void write_picture(GString *out, const Lexis *lexis, const LexisRound *round,
                          const GArray *found) {
    if (found->len == 0) {
        g_string_append(out, MARGIN "These letters make no word.\n");
        return;
    }
    write_squares(out, lexis, round, &found_at(found, 0)->word);
    write_squares(out, lexis, round, NULL);
    int digits = snprintf(NULL, 0, "%" PRId64, found_at(found, 0)->score);
    for (guint i = 0; i < found->len; i++) {
        const LexisAnswer *each = found_at(found, i);
        g_autofree char *word = spell_tiles(lexis->alphabet, each->word.tiles, each->word.length);
        g_autoptr(GString) padded = g_string_new(MARGIN);
        write_padded(padded, word, round->square_count);
        paint(out, &lexis->screen, i ? INK_NONE : INK_BOLD, "%s  %*" PRId64 " points", padded->str,
              digits, each->score);
        g_string_append(out, "  click ");
        write_order(out, each);
        g_string_append_c(out, '\n');
    }
}

static void write_lines(GString *out, const Lexis *lexis, const GArray *found) {
    if (found->len == 0)
        g_string_append(out, "none\n");
    for (guint i = 0; i < found->len; i++) {
        const LexisAnswer *each = found_at(found, i);
        tiles_write(out, lexis->alphabet, each->word.tiles, each->word.length);
        g_string_append_printf(out, " score %" PRId64 " order ", each->score);
        write_order(out, each);
        g_string_append_c(out, '\n');
    }
}

static json_t *json_of_found(const Lexis *lexis, const LexisAnswer *found) {
    g_autofree char *word = spell_tiles(lexis->alphabet, found->word.tiles, found->word.length);
    json_t *order = json_array();
    for (int i = 0; i < found->word.length; i++)
        json_array_append_new(order, json_integer(found->order[i]));
    return json_pack("{s:s?,s:I,s:o}", "word", *word ? word : NULL, "score",
                     (json_int_t)found->score, "order", order);
}

static void write_json(GString *out, const Lexis *lexis, const LexisRound *round,
                       const GArray *found) {
    g_autofree char *letters = spell_tiles(lexis->alphabet, round->tiles, round->tile_count);
    g_autoptr(GString) squares = g_string_new(NULL);
    lexis_write_squares(squares, round);
    g_autoptr(json_t) answer = json_pack("{s:s,s:s}", "letters", letters, "squares", squares->str);
    g_autoptr(json_t) best =
        json_of_found(lexis, found->len ? found_at(found, 0) : &(LexisAnswer){0});
    json_object_update(answer, best);
    json_t *words = json_array();
    for (guint i = 0; i < found->len; i++)
        json_array_append_new(words, json_of_found(lexis, found_at(found, i)));
    json_object_set_new(answer, "words", words);
    json_write(out, answer, false);
}

void lexis_show_answer(GString *out, const Lexis *lexis, const LexisRound *round,
                       const GArray *found) {
    if (lexis->json)
        write_json(out, lexis, round, found);
    else if (lexis->screen.is_terminal)
        write_picture(out, lexis, round, found);
    else
        write_lines(out, lexis, found);
}

void lexis_show_title(GString *out, const GArray *found) {
    g_string_append(out, "\033]0;");
    if (found && found->len > 0)
        write_order(g_string_append(out, "_READY_,"), found_at(found, 0));
    g_string_append_c(out, '\a');
}

void lexis_show_tally(GString *out, const Lexis *lexis, int rounds, int64_t total) {
    int left = LEXIS_ROUNDS - rounds;
    int64_t needed = lexis->target - total;
    g_string_append_printf(out, MARGIN "Total %" PRId64 " after %d of %d rounds: ", total, rounds,
                           LEXIS_ROUNDS);
    if (needed <= 0) {
        g_string_append_printf(out, "%d is reached.\n", lexis->target);
    } else if (left == 0) {
        g_string_append_printf(out, "%" PRId64 " short of %d.\n", needed, lexis->target);
    } else {
        int tenths = (int)((10 * needed + left - 1) / left); // rounded up, so that it is enough
        g_string_append_printf(out, "%d needs %d.%d a round.\n", lexis->target, tenths / 10,
                               tenths % 10);
    }
}
