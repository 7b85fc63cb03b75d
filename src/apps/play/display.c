#include "play/display.h"

#include "formats/equipment.h"
#include "play/panel.h"
#include "util/text.h"

enum {
    ROW_NUMBER = 3, // these are widths
    ROOMY_CELL = 3,
    GUTTER = 2,
    LEAST_PANEL = 28,
    WIDEST_PANEL = 36,
    TALL_BOARD = 17, // leaves no lines under it for the rack
};

static const Rules *rules_of(const Picture *picture) {
    return &game_view(picture->game)->rules;
}

static int widest_label(const Alphabet *alphabet) {
    int widest = 0;
    for (int kind = 0; kind < alphabet->kinds; kind++)
        widest = max_int(widest, text_width(alphabet->labels[kind]));
    return widest;
}

static int board_width(const Picture *picture, int cell) {
    return ROW_NUMBER + cell * rules_of(picture)->layout->size;
}

// The last column stays empty, since some terminals wrap once it is filled.
static int room_for_panel(const Picture *picture, int cell) {
    return picture->screen->columns - 1 - board_width(picture, cell) - GUTTER;
}

static int choose_cell(const Picture *picture) {
    int cell = room_for_panel(picture, ROOMY_CELL) >= LEAST_PANEL ? ROOMY_CELL : 2;
    return max_int(cell, widest_label(rules_of(picture)->alphabet));
}

static bool is_new(const Game *game, int row, int column) {
    const Turn *last = &game_view(game)->last_turn;
    if (!game_view(game)->has_last_turn || last->move.kind != MOVE_PLAY || last->withdrawn)
        return false;
    bool down = lane_is_down(last->move.lane);
    return lane_index(last->move.lane) == (down ? column : row) &&
           has_bit(last->move.squares, down ? row : column);
}

// Without colour, a new tile is marked with what fits in its cell.
static void write_tile(GString *out, const Screen *screen, const char *label, bool is_new_tile,
                       int cell) {
    int room = is_new_tile && !screen->colour ? cell - text_width(label) : 0;
    g_autofree char *text = room >= 2 ? g_strconcat("[", label, "]", NULL)
                                      : g_strconcat(label, room == 1 ? "*" : "", NULL);
    paint_cell(out, screen, is_new_tile ? INK_NEW_TILE : INK_TILE, text, cell);
}

// Without colour or room, 2L and 3W would drown the tiles, so the marks of a board's file serve.
static void write_empty_square(GString *out, const Picture *picture, int row, int column,
                               int cell) {
    const Layout *layout = rules_of(picture)->layout;
    int letter_premium = layout->letter_premiums[row_lane(row)][column];
    int word_premium = layout->word_premiums[row_lane(row)][column];
    char mark[] = {layout_square_symbol(layout, row, column), '\0'};
    g_autofree char *name = premium_name(letter_premium, word_premium);
    bool is_named = *mark == ' ' || (picture->screen->colour && cell >= ROOMY_CELL &&
                                     has_bit(layout->playable[row_lane(row)], column));
    bool is_start = row == layout->start_row && column == layout->start_column;
    const char *text = is_named ? name : mark;
    paint_cell(out, picture->screen, premium_ink(letter_premium, word_premium),
               is_start ? "*" : text, cell);
}

static void write_board(GString *out, const Picture *picture, int cell) {
    const Rules *rules = rules_of(picture);
    write_spaces(out, ROW_NUMBER);
    for (int column = 0; column < rules->layout->size; column++)
        paint_cell(out, picture->screen, INK_NONE, (char[]){(char)('A' + column), '\0'}, cell);
    for (int row = 0; row < rules->layout->size; row++) {
        g_string_append_printf(out, "\n%2d ", row + 1);
        for (int column = 0; column < rules->layout->size; column++) {
            Tile tile = board_tile(&game_view(picture->game)->position.board, row, column);
            if (tile == EMPTY)
                write_empty_square(out, picture, row, column, cell);
            else
                write_tile(out, picture->screen, rules->alphabet->labels[tile],
                           is_new(picture->game, row, column), cell);
        }
    }
    g_string_append_c(out, '\n');
}

// The tiles, and under them their points.
static void write_rack(GString *out, const Picture *picture, int indent) {
    const Alphabet *alphabet = rules_of(picture)->alphabet;
    for (int line = 0; line < 2; line++) {
        write_spaces(out, indent);
        for (int slot = 0; slot < picture->rack.count; slot++) {
            Tile tile = picture->rack.tiles[slot];
            g_autofree char *points = g_strdup_printf("%d", alphabet->points[tile]);
            write_spaces(out, slot > 0);
            paint_cell(out, picture->screen, line ? INK_FAINT : INK_TILE,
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

void picture_write(GString *out, const Picture *picture) {
    int size = rules_of(picture)->layout->size;
    int cell = choose_cell(picture);
    int room = room_for_panel(picture, cell);
    bool is_tall = size > TALL_BOARD;
    g_autoptr(GString) board = g_string_new(NULL);
    g_autoptr(GString) panel = g_string_new(NULL);
    write_board(board, picture, cell);
    if (is_tall) {
        write_rack(panel, picture, 0);
    } else {
        int rack_width = RACK_SIZE * (ROOMY_CELL + 1) - 1;
        write_rack(g_string_append_c(board, '\n'), picture,
                   ROW_NUMBER + (cell * size - rack_width) / 2);
    }
    if (room >= LEAST_PANEL) {
        panel_write(panel, picture, min_int(room, WIDEST_PANEL), is_tall ? size - 1 : size + 4);
        write_side_by_side(out, board->str, panel->str, board_width(picture, cell) + GUTTER);
    } else {
        panel_write(panel, picture, picture->screen->columns - 1, 0);
        g_string_append_printf(out, "%s%s", board->str, panel->str);
    }
}
