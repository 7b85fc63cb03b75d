#include "render/board_svg.h"

#include "render/chart.h"

// A page has many boards, so squares of one colour are one path, and numbers are whole.
enum { SQUARE = 10, EDGE = 8, MOST_PREMIUM = 4 };
enum { OLD_TILE = 2 * MOST_PREMIUM, NEW_TILE, BLOCKED, PAINTS };

// 0 for a plain square.
static int paint_of(const View *view, const Board *after, int row, int column) {
    const Layout *layout = view->rules.layout;
    int word_premium = layout->word_premiums[row_lane(row)][column];
    if (board_tile(after, row, column) != EMPTY)
        return board_tile(&view->position.board, row, column) == EMPTY ? NEW_TILE : OLD_TILE;
    if (!has_bit(layout->playable[row_lane(row)], column))
        return BLOCKED;
    if (word_premium > 1)
        return MOST_PREMIUM + MIN(word_premium, MOST_PREMIUM) - 1;
    return MIN(layout->letter_premiums[row_lane(row)][column], MOST_PREMIUM) - 1;
}

static void write_squares(GString *out, const View *view, const Board *after, int paint,
                          const char *colour) {
    int size = view->rules.layout->size;
    g_autoptr(GString) path = g_string_new(NULL);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            if (paint_of(view, after, row, column) == paint)
                g_string_append_printf(path, "M%d %dh%dv%dh-%dz", column * SQUARE, row * SQUARE,
                                       SQUARE, SQUARE, SQUARE);
    if (path->len > 0)
        g_string_append_printf(out, "<path fill=\"%s\" d=\"%s\"/>", colour, path->str);
}

static void write_grid(GString *out, int size) {
    g_string_append(out, "<path stroke=\"#fff\" stroke-width=\".6\" d=\"");
    for (int line = 1; line < size; line++)
        g_string_append_printf(out, "M%d 0v%dM0 %dh%d", line * SQUARE, size * SQUARE, line * SQUARE,
                               size * SQUARE);
    g_string_append(out, "\"/><g class=\"edge\">");
    for (int line = 0; line < size; line++)
        g_string_append_printf(out,
                               "<text x=\"%d\" y=\"-2\">%c</text><text x=\"-4\" y=\"%d\">%d</text>",
                               line * SQUARE + SQUARE / 2, 'A' + line, line * SQUARE + 7, line + 1);
    g_string_append(out, "</g>");
}

static void write_letter(GString *out, const Alphabet *alphabet, Tile tile, int row, int column) {
    const char *label = alphabet->labels[tile];
    bool is_long = g_utf8_strlen(label, -1) > 1;
    g_string_append_printf(out, "<text x=\"%d\" y=\"%d.3\"", column * SQUARE + SQUARE / 2,
                           row * SQUARE + (is_long ? 6 : 7));
    if (is_long || tile & AS_BLANK)
        g_string_append_printf(out, " class=\"%s %s\"", is_long ? "long" : "",
                               tile & AS_BLANK ? "blank" : "");
    g_string_append_c(out, '>');
    markup_write_text(out, label);
    g_string_append(out, "</text>");
}

void board_svg_write(GString *out, const View *view, const Move *move, const char *colour) {
    const char *colours[PAINTS] = {
        "#eef0f3", "#cfe6f7", "#8fbfe8", "#5b97d1", NULL,      "#f9d5da",
        "#ee9a9a", "#d96666", "#f3e2bd", colour,    "#374151",
    };
    int size = view->rules.layout->size;
    Board after = view->position.board;
    board_play(&after, move);
    g_string_append_printf(out,
                           "<svg class=\"board\" role=\"img\" aria-label=\"The board\" "
                           "viewBox=\"-%d -%d %d %d\"><path fill=\"%s\" d=\"M0 0h%dv%dH0z\"/>",
                           EDGE, EDGE, size * SQUARE + EDGE, size * SQUARE + EDGE, colours[0],
                           size * SQUARE, size * SQUARE);
    for (int paint = 1; paint < PAINTS; paint++)
        write_squares(out, view, &after, paint, colours[paint]);
    write_grid(out, size);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            if (board_tile(&after, row, column) != EMPTY)
                write_letter(out, view->rules.alphabet, board_tile(&after, row, column), row,
                             column);
    g_string_append(out, "</svg>\n");
}
