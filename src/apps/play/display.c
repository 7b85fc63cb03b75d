#include "play/display.h"

#include "play/typed_move.h"
#include "render/board_text.h"
#include "util/text.h"

enum {
    LONGEST_NAME = 8,
    SCORE = 4,
    CLOCK = 7,
    LONGEST_RUN = 12,
    LEAST_MOVES = 2,
    LEGEND_LINES = 2
};

static void write_fitted(GString *out, const char *text, int width) {
    g_autofree char *cut = g_strdup(text);
    for (char *end = cut + strlen(cut); text_width(cut) > max_int(0, width); *end = '\0')
        end = g_utf8_prev_char(end);
    write_padded(out, cut, width);
}

// A second that has begun is shown as a whole one, so only overtime has a minus.
char *clock_text(const GameClock *clock) {
    int64_t seconds = (ABS(clock->left_ns) + NS_PER_SECOND - 1) / NS_PER_SECOND;
    return g_strdup_printf("%s%d:%02d", clock->left_ns < 0 ? "-" : "", (int)(seconds / 60),
                           (int)(seconds % 60));
}

static void write_scores(GString *out, const Display *display, int width) {
    const Game *game = display->game;
    for (int seat = 0; seat < 2; seat++) {
        g_autoptr(GString) name = g_string_new(NULL);
        bool is_timed = game_clock_runs(&game->clocks[seat]);
        write_fitted(name, display->names[seat], width - SCORE - 1 - (is_timed ? CLOCK + 1 : 0));
        g_autofree char *time_left = clock_text(&game->clocks[seat]);
        if (is_timed)
            g_string_append_printf(name, " %*s", CLOCK, time_left);
        paint(out, display->screen, INK_BOLD, "%s %*d", name->str, SCORE,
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

static void write_unseen(GString *out, const Display *display, int width) {
    const View *view = game_view(display->game);
    const Alphabet *alphabet = view->rules.alphabet;
    TileCounts unseen = board_remaining(&view->position.board, alphabet);
    counts_remove_rack(&unseen, &display->rack);
    g_autoptr(GString) tiles = g_string_new(NULL);
    int vowels = 0;
    for (int kind = 0; kind < alphabet->kinds; kind++) {
        write_spaces(tiles, tiles->len > 0 && unseen.counts[kind] > 0);
        write_kind(tiles, alphabet->labels[kind], unseen.counts[kind]);
        vowels += has_bit(alphabet->vowels, kind) ? unseen.counts[kind] : 0;
    }
    paint(out, display->screen, INK_FAINT, "Bag %d, unseen %d, vowels %d", view->position.bag,
          unseen.total, vowels);
    write_wrapped(g_string_append_c(out, '\n'), tiles->str, width);
}

static void write_move(GString *out, const Display *display, int index, int width) {
    const GameTurn *entry = game_turn(display->game, index);
    g_autofree char *move = typed_move_at(display->game, index, display->seat);
    int names = max_int(text_width(display->names[0]), text_width(display->names[1]));
    int room = width - 1 - SCORE;
    int name_width = clamp_int(room - text_width(move), 1, min_int(names, LONGEST_NAME));
    write_fitted(out, display->names[entry->seat], name_width);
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

// What stands beside the board. Moves fill whatever lines the rest leaves, but the last two are
// always shown.
static void write_panel(GString *out, const Display *display, int width, int lines) {
    g_autoptr(GString) panel = g_string_new(NULL);
    write_scores(panel, display, width);
    write_unseen(g_string_append_c(panel, '\n'), display, width);
    g_string_append_c(panel, '\n');
    int room = lines - count_lines(panel->str);
    bool has_legend = !display->screen->colour && room >= LEAST_MOVES + LEGEND_LINES;
    room -= has_legend ? LEGEND_LINES : 0;
    int length = game_length(display->game);
    for (int index = max_int(0, length - max_int(room, LEAST_MOVES)); index < length; index++) {
        write_move(panel, display, index, width);
        room--;
    }
    for (; has_legend && room >= 0; room--)
        g_string_append_c(panel, '\n');
    g_string_append_printf(out, "%s%s", panel->str,
                           has_legend ? "' 2L   \" 3L   - 2W   = 3W\n" : "");
}

enum {
    GUTTER = 2, // these are widths
    LEAST_PANEL = 28,
    WIDEST_PANEL = 36,
    TALL_BOARD = 17, // leaves no lines under it for the rack
};

static const Rules *rules_of(const Display *display) {
    return &game_view(display->game)->rules;
}

static int widest_label(const Alphabet *alphabet) {
    int widest = 0;
    for (int kind = 0; kind < alphabet->kinds; kind++)
        widest = max_int(widest, text_width(alphabet->labels[kind]));
    return widest;
}

static int board_width(const Display *display, int cell) {
    return ROW_NUMBER + cell * rules_of(display)->layout->size;
}

// The last column stays empty, since some terminals wrap once it is filled.
static int room_for_panel(const Display *display, int cell) {
    return display->screen->columns - 1 - board_width(display, cell) - GUTTER;
}

static int choose_cell(const Display *display) {
    int cell = room_for_panel(display, ROOMY_CELL) >= LEAST_PANEL ? ROOMY_CELL : 2;
    return max_int(cell, widest_label(rules_of(display)->alphabet));
}

// The tiles, and under them their points.
static void write_rack(GString *out, const Display *display, int indent) {
    const Alphabet *alphabet = rules_of(display)->alphabet;
    for (int line = 0; line < 2; line++) {
        write_spaces(out, indent);
        for (int slot = 0; slot < display->rack.count; slot++) {
            Tile tile = display->rack.tiles[slot];
            g_autofree char *points = g_strdup_printf("%d", alphabet->points[tile]);
            write_spaces(out, slot > 0);
            paint_cell(out, display->screen, line ? INK_FAINT : INK_TILE,
                       line ? points : alphabet->labels[tile], ROOMY_CELL);
        }
        g_string_append_c(out, '\n');
    }
}

static void write_side_by_side(GString *out, char *left, char *right, int left_width) {
    while (*left || *right) {
        const char *left_line = *left ? text_next_line(&left) : "";
        const char *right_line = *right ? text_next_line(&right) : "";
        write_padded(out, left_line, *right_line ? left_width : 0);
        g_string_append_printf(out, "%s\n", right_line);
    }
}

void display_write(GString *out, const Display *display) {
    int size = rules_of(display)->layout->size;
    int cell = choose_cell(display);
    int room = room_for_panel(display, cell);
    bool is_tall = size > TALL_BOARD;
    g_autoptr(GString) board = g_string_new(NULL);
    g_autoptr(GString) panel = g_string_new(NULL);
    board_text_write(board, display->screen, game_view(display->game), cell);
    if (is_tall) {
        write_rack(panel, display, 0);
    } else {
        int rack_width = RACK_SIZE * (ROOMY_CELL + 1) - 1;
        write_rack(g_string_append_c(board, '\n'), display,
                   ROW_NUMBER + (cell * size - rack_width) / 2);
    }
    if (room >= LEAST_PANEL) {
        write_panel(panel, display, min_int(room, WIDEST_PANEL), is_tall ? size - 1 : size + 4);
        write_side_by_side(out, board->str, panel->str, board_width(display, cell) + GUTTER);
    } else {
        write_panel(panel, display, display->screen->columns - 1, 0);
        g_string_append_printf(out, "%s%s", board->str, panel->str);
    }
}
