#include "render/text_table.h"
#include "review/output.h"
#include "review/wording.h"

enum { MAX_COLUMNS = 12, LONGEST_NICK = 10, REMARK_INDENT = 6 };

#define TURN_HEADINGS "#|player|rack|played|score|best|score|-pts|win%|-win%"
#define TURN_ALIGNMENT "rlllrlrrrr"
#define METHOD_LEGEND \
    "simulation, pre-endgame or endgame; ! proven, + win% proven, ~ too close to call"
#define TOTALS_ALIGNMENT "lrrrrrrrrr"

// `alignment` has l or r for each column. A number keeps close to the move that it is the score of.
static TextTable begin_table(const char *headings, const char *alignment) {
    TextColumn columns[MAX_COLUMNS];
    int count = 0;
    for (; alignment[count]; count++) {
        bool is_left = alignment[count] == 'l';
        int gap = count == 0 ? 0 : !is_left && alignment[count - 1] == 'l' ? 1 : 2;
        columns[count] = (TextColumn){.gap = gap, .is_left = is_left};
    }
    TextTable table = text_table_new(columns, count);
    text_table_add_row(&table, g_strsplit(headings, "|", -1));
    return table;
}

static void write_row(GString *out, const Screen *screen, const char *ink, const TextTable *table,
                      guint row) {
    g_autoptr(GString) line = g_string_new(NULL);
    text_table_write_row(line, table, row);
    paint(out, screen, ink, "%s", line->str);
    g_string_append_c(out, '\n');
}

void totals_write_text(GString *out, const Screen *screen, const GArray *players) {
    g_auto(TextTable) table = begin_table(TOTALS_HEADINGS, TOTALS_ALIGNMENT);
    for (guint player = 0; player < players->len; player++)
        text_table_add_row(&table, totals_cells(&g_array_index(players, Totals, player)));
    for (guint row = 0; row < table.rows->len; row++)
        write_row(out, screen, row ? INK_NONE : INK_BOLD, &table, row);
}

// Nicks are cut short only if that leaves them different.
static char *short_nick(const GcgRecord *record, int player) {
    char *cut[2];
    for (int each = 0; each < 2; each++) {
        const char *nick = record->nicks[each] ? record->nicks[each] : "";
        cut[each] = g_utf8_substring(nick, 0, MIN(LONGEST_NICK, g_utf8_strlen(nick, -1)));
    }
    char *chosen = g_strdup(g_str_equal(cut[0], cut[1]) ? record->nicks[player] : cut[player]);
    g_free(cut[0]);
    g_free(cut[1]);
    return chosen;
}

static char *method_cell(const ReviewedTurn *turn) {
    const char *names[] = {"static", "sim", "peg", "end"};
    const Grade *grade = &turn->grade;
    return turn->ungraded ? g_strdup("")
                          : g_strconcat(names[grade->method],
                                        grade->is_exact               ? "!"
                                        : grade->win_chance_is_proven ? "+"
                                                                      : "",
                                        grade_is_within_noise(grade) ? "~" : "", NULL);
}

static GStrv turn_cells(const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    const Grade *grade = &turn->grade;
    bool has_better = !turn->ungraded && !move_equal(&grade->best, &turn->turn.move);
    bool has_loss = !turn->ungraded && !grade->was_best;
    char *cells[] = {
        g_strdup_printf("%d", index + 1),
        short_nick(review->record, turn->event->player),
        word_rack(turn),
        word_played(turn),
        g_strdup_printf("%d", turn->turn.move.score),
        turn->ungraded ? g_strdup_printf("(%s)", ungraded_name(turn->ungraded))
        : has_better   ? spell_move(&turn->view, &grade->best)
                       : g_strdup("="),
        has_better ? g_strdup_printf("%d", grade->best.score) : g_strdup(""),
        has_loss ? g_strdup_printf("%.1f", grade->points_lost) : g_strdup(""),
        turn->ungraded ? g_strdup("") : g_strdup_printf("%.1f", 100 * grade->win_chance),
        has_loss ? g_strdup_printf("%.1f", 100 * grade->win_chance_lost) : g_strdup(""),
        review->limits.plies ? method_cell(turn) : NULL,
        NULL,
    };
    return g_memdup2(cells, sizeof cells);
}

static const char *ink_of(const ReviewedTurn *turn) {
    const char *by_severity[] = {INK_NONE, "33", "1;31"};
    return turn->ungraded ? INK_FAINT : by_severity[grade_severity(&turn->grade)];
}

static void write_turns(GString *out, const Screen *screen, const Review *review) {
    g_auto(TextTable) table = review->limits.plies
                                  ? begin_table(TURN_HEADINGS "|by", TURN_ALIGNMENT "l")
                                  : begin_table(TURN_HEADINGS, TURN_ALIGNMENT);
    for (int index = 0; index < review_length(review); index++)
        text_table_add_row(&table, turn_cells(review, index));
    write_row(out, screen, INK_BOLD, &table, 0);
    for (int index = 0; index < review_length(review); index++) {
        const ReviewedTurn *turn = review_turn(review, index);
        write_row(out, screen, ink_of(turn), &table, (guint)index + 1);
        g_auto(GStrv) remarks = word_remarks(review, turn);
        for (char **remark = remarks; *remark; remark++) {
            paint(out, screen, INK_FAINT, "%*s%s", REMARK_INDENT, "", *remark);
            g_string_append_c(out, '\n');
        }
    }
    if (review->limits.plies) {
        paint(out, screen, INK_FAINT, "%s", METHOD_LEGEND);
        g_string_append_c(out, '\n');
    }
}

void review_write_text(GString *out, const Screen *screen, const Review *review) {
    g_autofree char *file = gcg_clean_text(review->file);
    g_autofree char *result = word_result(review);
    g_autofree char *method = word_method(review);
    g_autoptr(GArray) players = totals_of_game(review);
    paint(out, screen, INK_BOLD, "%s: %s", file, result);
    g_string_append_printf(out, "\n%s\n\n", method);
    write_turns(out, screen, review);
    g_string_append_c(out, '\n');
    totals_write_text(out, screen, players);
}
