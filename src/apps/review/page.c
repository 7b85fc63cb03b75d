#include "render/html.h"
#include "review/output.h"
#include "review/wording.h"

enum { GRAPH_HEIGHT = 200 };

struct ReviewPage {
    bool has_several; // games, which are then folded up
    int games;
    char *title;
    GString *body;
};

static const char style[] = CLOSE_UP_STYLE
    "summary { cursor: pointer; padding: 0.35em 0; overflow-wrap: anywhere; }\n"
    "details { border-bottom: 1px solid #e5e7eb; }\n"
    ".game[open] > summary { font-weight: 700; }\n"
    ".row { display: grid; gap: 0 0.6em; font-size: 13px; font-variant-numeric: tabular-nums;\n"
    "       grid-template-columns: 2.6em 1fr 1.5fr 1.5fr 3.4em 3.4em 3.4em; margin: 0;\n"
    "       padding: 0.35em 0.3em 0.35em 0; }\n"
    ".row > :nth-child(n+5):not(small) { text-align: right; }\n"
    ".row small { grid-column: 2 / -1; font-size: 12px; }\n"
    ".row i { color: #6b7280; }\n"
    "summary.row:hover { box-shadow: inset 0 0 0 99px #0000000a; }\n"
    "p.row { font-weight: 700; border-bottom: 1px solid #e5e7eb; align-items: end;\n"
    "        overflow-wrap: normal; }\n"
    ".mistake { background: #fef9c3; } .blunder { background: #fee2e2; }\n"
    "details > p { margin-top: 0.6em; }\n"
    ".note { font-size: 13px; font-style: italic; }\n"
    "@media (max-width: 560px) {\n"
    "  .row { grid-template-columns: 2.3em 1fr 1fr 2.7em 2.7em; gap: 0 0.4em; font-size: 12px; }\n"
    "  .row > :nth-child(2), .row > :nth-child(6) { display: none; }\n"
    "  table:not([class]) tr > :is(:nth-child(4), :nth-child(6), :nth-child(8)) {\n"
    "    display: none; }\n"
    "  .graph text { font-size: 19px; }\n"
    "}\n";

ReviewPage *review_page_new(int games) {
    ReviewPage *page = g_new0(ReviewPage, 1);
    page->has_several = games > 1;
    page->body = g_string_new(NULL);
    return page;
}

void review_page_free(ReviewPage *page) {
    g_free(page->title);
    g_string_free(page->body, TRUE);
    g_free(page);
}

static void write_totals(GString *out, const GArray *players, bool are_opponents) {
    html_begin_table(out, 1, TOTALS_HEADINGS);
    for (guint player = 0; player < players->len; player++) {
        g_auto(GStrv) cells = totals_cells(&g_array_index(players, Totals, player));
        html_next_row(out);
        if (are_opponents)
            html_player_cell(out, cells[0], series_colour((int)player));
        else
            TEXT_CELL(out, "%s", cells[0]);
        for (char **cell = cells + 1; *cell; cell++)
            CELL(out, "%s", *cell);
    }
    html_end_table(out);
}

static double first_players_percent(const ReviewedTurn *turn, double movers_chance) {
    return 100 * (turn->event->player == 0 ? movers_chance : 1 - movers_chance);
}

// A bar reaches from where a mistake left the game to where the best move would have.
static void write_graph(GString *out, const Review *review) {
    int length = review_length(review);
    ChartPlan plan = {
        .title = "Win chance after each turn",
        .x = axis_covering(0, length, 1, "turn", ""),
        .y = {0, 100, 25, "", "%"},
        .height = GRAPH_HEIGHT,
    };
    g_string_append(out, "<div class=\"graph\">");
    Chart chart = chart_begin(out, &plan);
    g_autofree Point *points = g_new(Point, length + 1);
    points[0] = (Point){0, 50};
    for (int index = 0; index < length; index++) {
        const ReviewedTurn *turn = review_turn(review, index);
        double chance = review_win_chance(review, turn);
        Point at = points[index + 1] = (Point){index + 1, first_players_percent(turn, chance)};
        double best = first_players_percent(turn, chance + turn->grade.win_chance_lost);
        if (best != at.y)
            chart_bar(&chart, (Point){at.x - 0.25, at.y}, (Point){at.x + 0.25, best},
                      series_colour(turn->event->player));
    }
    chart_level(&chart, 50);
    chart_line(&chart, points, length + 1, "#111827");
    chart_end(&chart);
    g_string_append(out, "</div>\n");
}

static void write_grade_cells(GString *out, const ReviewedTurn *turn) {
    const Grade *grade = &turn->grade;
    g_autofree char *best = spell_move(&turn->view, &grade->best);
    bool is_same = move_equal(&grade->best, &turn->turn.move);
    if (is_same)
        html_element(out, "i", "the same");
    else
        html_element(out, "span", "%s %d", best, grade->best.score);
    const double figures[] = {grade->points_lost, 100 * grade->win_chance,
                              100 * grade->win_chance_lost};
    for (size_t index = 0; index < G_N_ELEMENTS(figures); index++) {
        if (is_same && index != 1)
            g_string_append(out, "<span></span>");
        else
            html_element(out, "span", "%.1f", figures[index]);
    }
}

static void write_turn_row(GString *out, const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    const char *classes[] = {"", " mistake", " blunder"};
    g_autofree char *rack = word_rack(turn);
    g_autofree char *played = word_turn(&turn->view, &turn->turn);
    g_string_append_printf(out,
                           "<summary class=\"row%s\"><span class=\"player\" "
                           "style=\"border-color: %s\">%d</span>",
                           classes[grade_severity(&turn->grade)],
                           series_colour(turn->event->player), index + 1);
    html_element(out, "span", "%s", rack);
    html_element(out, "span", "%s %d", played, turn->turn.move.score);
    if (turn->ungraded)
        html_element(out, "i", "%s", ungraded_name(turn->ungraded));
    else
        write_grade_cells(out, turn);
    g_autofree char *verdict = word_verdict(&turn->grade);
    if (!turn->ungraded && review->limits.plies)
        html_element(out, "small", "%s", verdict);
    g_auto(GStrv) remarks = word_remarks(review, turn);
    for (char **remark = remarks; *remark; remark++)
        html_element(out, "small", "%s", *remark);
    g_string_append(out, "</summary>\n");
}

static void write_note(GString *out, const char *note) {
    if (note && *note)
        html_element(out, "p class=\"note\"", "%s", note);
}

// A turn's notes are those of every line up to the next turn: a ruling, or the tiles left.
static void write_notes(GString *out, const Review *review, int index) {
    const GcgEvent *end = index + 1 < review_length(review) ? review_turn(review, index + 1)->event
                                                            : gcg_last_event(review->record) + 1;
    for (const GcgEvent *event = review_turn(review, index)->event; event < end; event++)
        write_note(out, event->note);
}

static void write_position(GString *out, const Review *review, int index) {
    g_autofree char *heading = word_turn_heading(review, index);
    CloseUp close_up = close_up_of(review_turn(review, index));
    html_element(out, "p", "%s.", heading);
    close_up_write_html(out, &close_up);
    write_notes(out, review, index);
}

// The turn that starts open: the one that cost most.
static int worst_turn(const Review *review) {
    int worst = 0;
    for (int index = 1; index < review_length(review); index++)
        if (grade_cost(&review_turn(review, index)->grade) >=
            grade_cost(&review_turn(review, worst)->grade))
            worst = index;
    return worst;
}

static void write_turns(GString *out, const Review *review, bool has_anchors) {
    html_section(out, "Turns", "Choose a turn to see its board.");
    g_string_append(out, "<p class=\"row\"><span></span><span>rack</span><span>played</span>"
                         "<span>best</span><span>pts lost</span><span>win%</span>"
                         "<span>win% lost</span></p>\n");
    int worst = review->focus ? review->focus - 1 : worst_turn(review);
    for (int index = 0; index < review_length(review); index++) {
        g_string_append(out, index == worst ? "<details open=\"\"" : "<details");
        if (has_anchors)
            g_string_append_printf(out, " id=\"" TURN_ANCHOR "\"", index + 1);
        g_string_append_c(out, '>');
        write_turn_row(out, review, index);
        write_position(out, review, index);
        g_string_append(out, "</details>\n");
    }
    html_element(out, "small", "%s", CLOSE_UP_LEGEND);
}

static void write_warnings(GString *out, const Review *review) {
    if (review->damage)
        html_element(out, "p class=\"warning\"", "The analysis stops at %s",
                     review->damage->message);
    for (guint index = 0; index < review->warnings->len; index++)
        html_element(out, "p class=\"warning\"", "%s", (char *)review->warnings->pdata[index]);
}

void review_page_add(ReviewPage *page, const Review *review) {
    GString *out = page->body;
    g_autofree char *method = word_method(review);
    g_autoptr(GArray) players = totals_of_game(review);
    page->games++;
    g_free(page->title);
    page->title = word_result(review);
    if (page->has_several) {
        g_string_append(out, "<details class=\"game\">");
        html_element(out, "summary", "%s: %s", review->file, page->title);
    }
    html_element(out, "p", "%s. %s.", review->record->title ? review->record->title : review->file,
                 method);
    write_note(out, review->record->note);
    write_warnings(out, review);
    write_totals(out, players, true);
    g_autofree char *heading = g_strdup_printf("Win chance of %s", review_player(review, 0));
    html_section(out, heading,
                 "A bar shows what a move gave away, in its player's colour. A turn that is not "
                 "graded goes by the score alone.");
    write_graph(out, review);
    write_turns(out, review, !page->has_several);
    if (page->has_several)
        g_string_append(out, "</details>\n");
}

void review_page_add_link(ReviewPage *page, const Review *review, const char *address) {
    page->games++;
    g_free(page->title);
    page->title = word_result(review);
    g_autofree char *text = g_strdup_printf("%s: %s", review->file, page->title);
    g_string_append(page->body, "<p>");
    html_link(page->body, address, NULL, text);
    g_string_append(page->body, "</p>\n");
}

void review_page_write(GString *out, const ReviewPage *page, const GArray *players) {
    g_autofree char *count = g_strdup_printf("%d games", page->games);
    html_begin(out, page->games == 1 ? page->title : count, style);
    if (page->has_several) {
        html_section(out, "Players", "The score and the two losses are per game.");
        write_totals(out, players, false);
        html_section(out, "Games", "Choose a game to see its turns.");
    }
    g_string_append(out, page->body->str);
    html_end(out);
}
