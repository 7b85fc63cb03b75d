#include "render/board_text.h"

#include "formats/equipment.h"

static bool is_new(const View *view, int row, int column) {
    const Turn *last = &view->last_turn;
    if (!view->has_last_turn || last->move.kind != MOVE_PLAY || last->withdrawn)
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
static void write_empty_square(GString *out, const Screen *screen, const Layout *layout, int row,
                               int column, int cell) {
    int letter_premium = layout->letter_premiums[row_lane(row)][column];
    int word_premium = layout->word_premiums[row_lane(row)][column];
    char mark[] = {layout_square_symbol(layout, row, column), '\0'};
    g_autofree char *name = premium_name(letter_premium, word_premium);
    bool is_named = *mark == ' ' || (screen->colour && cell >= ROOMY_CELL &&
                                     has_bit(layout->playable[row_lane(row)], column));
    bool is_start = row == layout->start_row && column == layout->start_column;
    const char *text = is_named ? name : mark;
    paint_cell(out, screen, premium_ink(letter_premium, word_premium), is_start ? "*" : text, cell);
}

void board_text_write(GString *out, const Screen *screen, const View *view, int cell) {
    const Rules *rules = &view->rules;
    write_spaces(out, ROW_NUMBER);
    for (int column = 0; column < rules->layout->size; column++)
        paint_cell(out, screen, INK_NONE, (char[]){(char)('A' + column), '\0'}, cell);
    for (int row = 0; row < rules->layout->size; row++) {
        g_string_append_printf(out, "\n%2d ", row + 1);
        for (int column = 0; column < rules->layout->size; column++) {
            Tile tile = board_tile(&view->position.board, row, column);
            if (tile == EMPTY)
                write_empty_square(out, screen, rules->layout, row, column, cell);
            else
                write_tile(out, screen, rules->alphabet->labels[tile], is_new(view, row, column),
                           cell);
        }
    }
    g_string_append_c(out, '\n');
}
