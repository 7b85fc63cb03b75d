#include "review/close_up.h"

#include "game/spelling.h"
#include "grade/reason.h"
#include "render/board_text.h"
#include "render/html.h"
#include "render/text_table.h"

#define PLAYED_COLOUR "#fbbf24"
#define BEST_COLOUR "#6ee7b7"

enum { TEXT_CELL_WIDTH = 3 };

char *word_situation(const View *view, const char *rack) {
    const Position *position = &view->position;
    return g_strdup_printf("%s%s at %d to %d, with %d in the bag", *rack ? "holds " : "moves", rack,
                           position->scores[position->mover], position->scores[!position->mover],
                           position->bag);
}

char *word_turn(const View *view, const Turn *turn) {
    return turn->tiles_hidden ? g_strdup_printf("ex.%d", turn->move.count)
                              : spell_move(view, &turn->move);
}

static GStrv cells_of(const CloseUp *close_up, const Alternative *alternative) {
    const View *view = close_up->view;
    const MoveForecast *forecast = &alternative->forecast;
    bool is_played =
        close_up->turn && move_equal(&alternative->move, &close_up->grade->played.move);
    g_autofree char *move = spell_move(view, &alternative->move);
    Rack leave = move_leave(&alternative->move, view_rack(view));
    const char *mark = !is_played ? "" : close_up->turn->withdrawn ? " (came off)" : " (played)";
    GStrv cells = g_new0(char *, 10);
    cells[0] = g_strconcat(move, mark, NULL);
    cells[1] = g_strdup_printf("%d", alternative->move.score);
    cells[2] =
        leave.count ? spell_tiles(view->rules.alphabet, leave.tiles, leave.count) : g_strdup("-");
    cells[3] =
        view->position.bag ? g_strdup_printf("%.1f", alternative->leave_value) : g_strdup("-");
    cells[4] = g_strdup_printf("%.1f", alternative->points);
    cells[5] =
        g_strdup_printf("%s%.1f", alternative->is_proven ? "!" : "", 100 * alternative->win_chance);
    if (forecast->is_known) {
        cells[6] = g_strdup_printf("%.1f", forecast->reply.score);
        cells[7] = g_strdup_printf("%.0f", 100 * forecast->reply.bingo_chance);
        cells[8] = g_strdup_printf("%.1f", forecast->next.score);
    }
    return cells;
}

static TextTable table_of_alternatives(const CloseUp *close_up) {
    const Grade *grade = close_up->grade;
    TextTable table =
        grade->played.forecast.is_known
            ? text_table_headed("move|score|leave|worth|gain|win%|reply|bingo%|next", "lrlrrrrrr")
            : text_table_headed("move|score|leave|worth|gain|win%", "lrlrrr");
    for (int index = 0; index < grade->alternative_count; index++)
        text_table_add_row(&table, cells_of(close_up, &grade->alternatives[index]));
    if (!grade_lists_played(grade))
        text_table_add_row(&table, cells_of(close_up, &grade->played));
    return table;
}

void close_up_write_board(GString *out, const Screen *screen, const CloseUp *close_up) {
    board_text_write(out, screen, close_up->view, TEXT_CELL_WIDTH);
}

void close_up_write_text(GString *out, const Screen *screen, const CloseUp *close_up) {
    g_autofree char *reason = grade_reason(close_up->view, close_up->turn, close_up->grade);
    if (reason)
        write_wrapped(out, reason, screen->columns);
    g_auto(TextTable) table = table_of_alternatives(close_up);
    text_table_write_headed(out, screen, &table);
}

void close_up_write_legend(GString *out, const Screen *screen) {
    write_wrapped(out, CLOSE_UP_LEGEND, screen->columns);
}

static void write_figure(GString *out, const View *view, const Turn *turn, bool is_best) {
    g_autofree char *text = word_turn(view, turn);
    g_string_append(out, "<figure>");
    board_svg_write(out, view, &turn->move, is_best ? BEST_COLOUR : PLAYED_COLOUR);
    html_element(out, "figcaption", "%s %s for %d", is_best ? "Best:" : "Played:", text,
                 turn->move.score);
    g_string_append(out, "</figure>\n");
}

void close_up_write_html(GString *out, const CloseUp *close_up) {
    const Turn *turn = close_up->turn;
    const Grade *grade = close_up->grade;
    g_string_append(out, "<div class=\"boards\">");
    if (turn)
        write_figure(out, close_up->view, turn, false);
    if (grade && (!turn || !move_equal(&grade->best, &turn->move)))
        write_figure(out, close_up->view, &(Turn){.move = grade->best}, true);
    g_string_append(out, "</div>\n");
    if (!grade)
        return;
    g_autofree char *reason = grade_reason(close_up->view, turn, grade);
    if (reason)
        html_element(out, "p class=\"reason\"", "%s", reason);
    g_auto(TextTable) table = table_of_alternatives(close_up);
    html_write_table(out, &table, "alternatives", NULL);
}
