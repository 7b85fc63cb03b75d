#include "render/text_table.h"
#include "review/output.h"
#include "review/wording.h"

enum { LONGEST_NICK = 10, REMARK_INDENT = 6 };

#define TURN_HEADINGS "#|player|rack|played|score|best|score|-pts|win%|-win%"
#define TURN_ALIGNMENT "rlllrlrrrr"
#define METHOD_LEGEND \
    "simulation, pre-endgame or endgame; ! proven, + win% proven, ~ too close to call"
#define TOTALS_ALIGNMENT "lrrrrrrrrr"

void totals_write_text(GString *out, const Screen *screen, const GArray *players) {
    g_auto(TextTable) table = text_table_headed(TOTALS_HEADINGS, TOTALS_ALIGNMENT);
    for (guint player = 0; player < players->len; player++)
        text_table_add_row(&table, totals_cells(&g_array_index(players, Totals, player)));
    text_table_write_headed(out, screen, &table);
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
    bool has_loss = has_better || (!turn->ungraded && !grade->was_best); // a tie shows as 0
    char *cells[] = {
        g_strdup_printf("%d", index + 1),
        short_nick(review->record, turn->event->player),
        word_rack(turn),
        word_turn(&turn->view, &turn->turn),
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

static void write_remarks(GString *out, const Screen *screen, const Review *review,
                          const ReviewedTurn *turn, int indent) {
    g_auto(GStrv) remarks = word_remarks(review, turn);
    for (char **remark = remarks; *remark; remark++) {
        paint(out, screen, INK_FAINT, "%*s%s", indent, "", *remark);
        g_string_append_c(out, '\n');
    }
}

static void write_turns(GString *out, const Screen *screen, const Review *review) {
    g_auto(TextTable) table = review->limits.plies
                                  ? text_table_headed(TURN_HEADINGS "|by", TURN_ALIGNMENT "l")
                                  : text_table_headed(TURN_HEADINGS, TURN_ALIGNMENT);
    for (int index = 0; index < review_length(review); index++)
        text_table_add_row(&table, turn_cells(review, index));
    text_table_paint_row(out, screen, INK_BOLD, &table, 0);
    for (int index = 0; index < review_length(review); index++) {
        const ReviewedTurn *turn = review_turn(review, index);
        text_table_paint_row(out, screen, ink_of(turn), &table, (guint)index + 1);
        write_remarks(out, screen, review, turn, REMARK_INDENT);
    }
    if (review->limits.plies) {
        paint(out, screen, INK_FAINT, "%s", METHOD_LEGEND);
        g_string_append_c(out, '\n');
    }
}

static void write_heading(GString *out, const Screen *screen, const Review *review, int index) {
    g_autofree char *heading = word_turn_heading(review, index);
    paint(out, screen, ink_of(review_turn(review, index)), "%s", heading);
    g_string_append_c(out, '\n');
}

static void write_mistakes(GString *out, const Screen *screen, const Review *review) {
    int mistakes = 0;
    for (int index = 0; index < review_length(review); index++) {
        const ReviewedTurn *turn = review_turn(review, index);
        CloseUp close_up = close_up_of(turn);
        if (grade_severity(&turn->grade) == SEVERITY_NONE)
            continue;
        mistakes++;
        g_string_append_c(out, '\n');
        write_heading(out, screen, review, index);
        close_up_write_text(out, screen, &close_up);
    }
    if (mistakes > 0)
        close_up_write_legend(out, screen);
}

static void write_focus(GString *out, const Screen *screen, const Review *review) {
    const ReviewedTurn *turn = review_turn(review, review->focus - 1);
    CloseUp close_up = close_up_of(turn);
    g_autofree char *played = word_turn(&turn->view, &turn->turn);
    g_autofree char *verdict = word_verdict(&turn->grade);
    g_autofree char *cgp = word_cgp(&turn->view, review->setup.knowledge.lexicon);
    close_up_write_board(out, screen, &close_up);
    g_string_append_printf(out, "%s\n\n", cgp);
    write_heading(out, screen, review, review->focus - 1);
    if (turn->ungraded)
        g_string_append_printf(out, "%s is not graded: %s\n", played,
                               ungraded_name(turn->ungraded));
    else if (turn->grade.was_best)
        g_string_append_printf(out, "Nothing is better than %s (%s)\n", played, verdict);
    else
        g_string_append_printf(out, "%s loses %.1f points and %.1f%% (%s)\n", played,
                               turn->grade.points_lost, 100 * turn->grade.win_chance_lost, verdict);
    write_remarks(out, screen, review, turn, 0);
    if (!turn->ungraded) {
        close_up_write_text(out, screen, &close_up);
        close_up_write_legend(out, screen);
    }
}

void review_write_text(GString *out, const Screen *screen, const Review *review) {
    g_autofree char *file = gcg_clean_text(review->file);
    g_autofree char *result = word_result(review);
    g_autofree char *method = word_method(review);
    g_autoptr(GArray) players = totals_of_game(review);
    paint(out, screen, INK_BOLD, "%s: %s", file, result);
    g_string_append_printf(out, "\n%s\n\n", method);
    if (review->focus) {
        write_focus(out, screen, review);
        return;
    }
    write_turns(out, screen, review);
    write_mistakes(out, screen, review);
    g_string_append_c(out, '\n');
    totals_write_text(out, screen, players);
}
