#include "play/panel.h"

#include "game/game.h"
#include "play/typed_move.h"

enum { LONGEST_NAME = 8, SCORE = 4, LONGEST_RUN = 12, LEAST_MOVES = 2, LEGEND_LINES = 2 };

static void write_fitted(GString *out, const char *text, int width) {
    g_autofree char *cut = g_strdup(text);
    for (char *end = cut + strlen(cut); text_width(cut) > max_int(0, width); *end = '\0')
        end = g_utf8_prev_char(end);
    write_padded(out, cut, width);
}

static void write_scores(GString *out, const Picture *picture, int width) {
    const Game *game = picture->game;
    for (int seat = 0; seat < 2; seat++) {
        g_autoptr(GString) name = g_string_new(NULL);
        write_fitted(name, picture->names[seat], width - SCORE - 1);
        paint(out, picture->screen, INK_BOLD, "%s %*d", name->str, SCORE,
              game_final_score(game, seat));
        g_string_append_c(out, '\n');
    }
}

// A letter's tiles stand together, unless they are too many or too wide to count by eye.
static void write_kind(GString *out, const char *label, int count) {
    if (count > 1 && (text_width(label) > 1 || count > LONGEST_RUN)) {
        g_string_append_printf(out, "%s×%d", label, count);
        return;
    }
    for (int copy = 0; copy < count; copy++)
        g_string_append(out, label);
}

static void write_unseen(GString *out, const Picture *picture, int width) {
    const View *view = game_view(picture->game);
    const Alphabet *alphabet = view->rules.alphabet;
    TileCounts unseen = board_remaining(&view->position.board, alphabet);
    counts_remove_rack(&unseen, &picture->rack);
    g_autoptr(GString) tiles = g_string_new(NULL);
    int vowels = 0;
    for (int kind = 0; kind < alphabet->kinds; kind++) {
        write_spaces(tiles, tiles->len > 0 && unseen.counts[kind] > 0);
        write_kind(tiles, alphabet->labels[kind], unseen.counts[kind]);
        vowels += has_bit(alphabet->vowels, kind) ? unseen.counts[kind] : 0;
    }
    paint(out, picture->screen, INK_FAINT, "Bag %d, unseen %d, vowels %d", view->position.bag,
          unseen.total, vowels);
    write_wrapped(g_string_append_c(out, '\n'), tiles->str, width);
}

char *panel_move_text(const Game *game, int index, int viewer) {
    const GameTurn *entry = game_turn(game, index);
    g_autoptr(GString) text = g_string_new(NULL);
    if (entry->turn.move.kind == MOVE_EXCHANGE && entry->seat != viewer)
        g_string_printf(text, "ex.%d", entry->turn.move.count);
    else
        game_write_move(text, game, index);
    return typed_move_of(text->str);
}

static void write_move(GString *out, const Picture *picture, int index, int width) {
    const GameTurn *entry = game_turn(picture->game, index);
    g_autofree char *move = panel_move_text(picture->game, index, picture->seat);
    int names = max_int(text_width(picture->names[0]), text_width(picture->names[1]));
    int room = width - 1 - SCORE;
    int name_width = clamp_int(room - text_width(move), 1, min_int(names, LONGEST_NAME));
    write_fitted(out, picture->names[entry->seat], name_width);
    write_fitted(g_string_append_c(out, ' '), move, room - name_width);
    if (entry->turn.withdrawn)
        g_string_append_printf(out, "%*s\n", SCORE, "off");
    else
        g_string_append_printf(out, "%*d\n", SCORE, entry->turn.move.score + entry->turn.bonus);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

void panel_write(GString *out, const Picture *picture, int width, int lines) {
    g_autoptr(GString) panel = g_string_new(NULL);
    write_scores(panel, picture, width);
    write_unseen(g_string_append_c(panel, '\n'), picture, width);
    g_string_append_c(panel, '\n');
    int room = lines - count_lines(panel->str);
    bool has_legend = !picture->screen->colour && room >= LEAST_MOVES + LEGEND_LINES;
    room -= has_legend ? LEGEND_LINES : 0;
    int length = game_length(picture->game);
    for (int index = max_int(0, length - max_int(room, LEAST_MOVES)); index < length; index++) {
        write_move(panel, picture, index, width);
        room--;
    }
    for (; has_legend && room >= 0; room--)
        g_string_append_c(panel, '\n');
    g_string_append_printf(out, "%s%s", panel->str,
                           has_legend ? "' 2L   \" 3L   - 2W   = 3W\n" : "");
}
