#include "protocol/diagram.h"

#include "formats/equipment.h"
#include "notation/cgp.h"

#define LINE_START "info string "

static void write_column_names(GString *out, const Layout *layout) {
    g_string_append(out, LINE_START "  ");
    for (int column = 0; column < layout->size; column++)
        g_string_append_printf(out, " %c", 'A' + column);
    g_string_append_c(out, '\n');
}

// A board file leaves a plain square as a space, which a reader that splits words would lose.
static char empty_square(const Layout *layout, int row, int column) {
    char symbol = layout_square_symbol(layout, row, column);
    if (symbol == ' ')
        return '.';
    return symbol;
}

static void write_row(GString *out, const View *view, int row) {
    g_string_append_printf(out, LINE_START "%2d", row + 1);
    for (int column = 0; column < view->rules.layout->size; column++) {
        Tile tile = board_tile(&view->position.board, row, column);
        g_string_append_c(out, ' ');
        if (tile == EMPTY)
            g_string_append_c(out, empty_square(view->rules.layout, row, column));
        else
            tiles_write(out, view->rules.alphabet, &tile, 1);
    }
    g_string_append_c(out, '\n');
}

static void write_unseen(GString *out, const View *view) {
    TileCounts unseen = view_unseen(view);
    Tile tiles[MAX_TILES];
    int count = counts_list(&unseen, tiles);
    g_string_append_printf(out, LINE_START "bag %d unseen %s", view->position.bag,
                           count ? "" : "-");
    tiles_write(out, view->rules.alphabet, tiles, count);
    g_string_append_c(out, '\n');
}

void write_diagram(GString *out, const View *view) {
    write_column_names(out, view->rules.layout);
    for (int row = 0; row < view->rules.layout->size; row++)
        write_row(out, view, row);
    write_unseen(out, view);
    g_string_append(out, LINE_START "cgp ");
    cgp_write(out, view);
    g_string_append_c(out, '\n');
}
