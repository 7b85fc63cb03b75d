#include "render/board_svg.h"
#include "render/html.h"
#include "review/output.h"
#include "review/wording.h"

#define PLAYED_COLOUR "#fbbf24"
#define BEST_COLOUR "#6ee7b7"

enum { GRAPH_HEIGHT = 200 };

struct ReviewPage {
    bool has_several; // games, which are then folded up
    int games;
    char *title;
    GString *body;
};

static const char style[] = BOARD_SVG_STYLE
    "p, summary, figcaption { overflow-wrap: anywhere; }\n"
    "summary { cursor: pointer; padding: 0.35em 0; }\n"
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
    ".boards { display: grid; gap: 1em; grid-template-columns: 1fr 1fr; }\n"
    "figure { margin: 0; } figcaption { font-size: 13px; text-align: center; }\n"
    ".note { font-size: 13px; font-style: italic; }\n"
    "@media (max-width: 560px) {\n"
    "  .row { grid-template-columns: 2.3em 1fr 1fr 2.7em 2.7em; gap: 0 0.4em; font-size: 12px; }\n"
    "  .row > :nth-child(2), .row > :nth-child(6) { display: none; }\n"
    "  .boards { grid-template-columns: 1fr; }\n"
    "  th, td { white-space: normal; padding: 0.35em 0.25em; font-size: 12px; }\n"
    "  tr > :is(:nth-child(4), :nth-child(6), :nth-child(8)) { display: none; }\n"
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
    if (move_equal(&grade->best, &turn->turn.move))
        html_element(out, "i", "the same");
    else
        html_element(out, "span", "%s %d", best, grade->best.score);
    const double figures[] = {grade->points_lost, 100 * grade->win_chance,
                              100 * grade->win_chance_lost};
    for (size_t index = 0; index < G_N_ELEMENTS(figures); index++) {
        if (grade->was_best && index != 1)
            g_string_append(out, "<span></span>");
        else
            html_element(out, "span", "%.1f", figures[index]);
    }
}

static void write_turn_row(GString *out, const Review *review, int index) {
    const ReviewedTurn *turn = review_turn(review, index);
    const char *classes[] = {"", " mistake", " blunder"};
    g_autofree char *rack = word_rack(turn);
    g_autofree char *played = word_played(turn);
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
    g_autofree char *verdict = word_verdict(turn);
    if (!turn->ungraded && review->limits.plies)
        html_element(out, "small", "%s", verdict);
    g_auto(GStrv) remarks = word_remarks(review, turn);
    for (char **remark = remarks; *remark; remark++)
        html_element(out, "small", "%s", *remark);
    g_string_append(out, "</summary>\n");
}

static void write_figure(GString *out, const ReviewedTurn *turn, const Move *move, bool is_best) {
    g_autofree char *text = is_best ? spell_move(&turn->view, move) : word_played(turn);
    g_string_append(out, "<figure>");
    board_svg_write(out, &turn->view, move, is_best ? BEST_COLOUR : PLAYED_COLOUR);
    html_element(out, "figcaption", "%s %s for %d", is_best ? "Best:" : "Played:", text,
                 move->score);
    g_string_append(out, "</figure>\n");
}

static void write_position(GString *out, const Review *review, const ReviewedTurn *turn) {
    const Position *position = &turn->view.position;
    g_autofree char *rack = word_rack(turn);
    g_string_append(out, "<div class=\"boards\">");
    write_figure(out, turn, &turn->turn.move, false);
    if (!turn->ungraded && !move_equal(&turn->grade.best, &turn->turn.move))
        write_figure(out, turn, &turn->grade.best, true);
    g_string_append(out, "</div>\n");
    html_element(out, "p", "%s%s%s at %d to %d, with %d in the bag.",
                 review_player(review, turn->event->player), *rack ? " holds " : " moves", rack,
                 position->scores[position->mover], position->scores[!position->mover],
                 position->bag);
    if (turn->event->note && *turn->event->note)
        html_element(out, "p class=\"note\"", "%s", turn->event->note);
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

static void write_turns(GString *out, const Review *review) {
    html_section(out, "Turns", "Choose a turn to see its board.");
    g_string_append(out, "<p class=\"row\"><span></span><span>rack</span><span>played</span>"
                         "<span>best</span><span>pts lost</span><span>win%</span>"
                         "<span>win% lost</span></p>\n");
    int worst = worst_turn(review);
    for (int index = 0; index < review_length(review); index++) {
        g_string_append(out, index == worst ? "<details open=\"\">" : "<details>");
        write_turn_row(out, review, index);
        write_position(out, review, review_turn(review, index));
        g_string_append(out, "</details>\n");
    }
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
    write_warnings(out, review);
    write_totals(out, players, true);
    g_autofree char *heading = g_strdup_printf("Win chance of %s", review_player(review, 0));
    html_section(out, heading,
                 "A bar shows what a move gave away, in its player's colour. A turn that is not "
                 "graded goes by the score alone.");
    write_graph(out, review);
    write_turns(out, review);
    if (page->has_several)
        g_string_append(out, "</details>\n");
}

void review_page_add_link(ReviewPage *page, const Review *review, const char *address) {
    page->games++;
    g_free(page->title);
    page->title = word_result(review);
    g_autofree char *escaped = g_uri_escape_string(address, "/", FALSE);
    g_string_append_printf(page->body, "<p><a href=\"%s\">", escaped);
    html_element(page->body, "span", "%s: %s", review->file, page->title);
    g_string_append(page->body, "</a></p>\n");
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
