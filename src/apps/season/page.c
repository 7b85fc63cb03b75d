#include "render/html.h"
#include "review/close_up.h"
#include "review/output.h"
#include "season/output.h"
#include "season/tables.h"

enum { GRAPH_HEIGHT = 170, GAMES_IN_MEAN = 5 };

static const char style[] = CLOSE_UP_STYLE
    "h3 { font-size: 1em; margin: 1.6em 0 0.2em; overflow-wrap: anywhere; }\n"
    ".games .text { overflow-wrap: anywhere; }\n"
    ".games tr > :nth-child(n+4) { white-space: nowrap; }\n"
    "pre { columns: 9em; padding: 0.8em; background: #f3f4f6; font-size: 13px;\n"
    "      -webkit-user-select: all; user-select: all; }\n"
    "@media (max-width: 560px) {\n"
    "  .games tr > :is(:nth-child(3), :nth-child(6), :nth-child(7)) { display: none; }\n"
    "  .graph text { font-size: 19px; }\n"
    "}\n";

static void write_table(GString *out, TextTable table, const char *class, char *const *addresses) {
    html_write_table(out, &table, class, addresses);
    text_table_clear(&table);
}

// A point for each game with a graded turn.
static GArray *percents_lost(const Season *season) {
    GArray *points = g_array_new(FALSE, FALSE, sizeof(Point));
    for (int index = 0; index < season_length(season); index++) {
        const Totals *own = &season_game(season, index)->sides[US];
        if (own->graded)
            g_array_append_val(points, ((Point){index + 1, 100 * own->win_chance_lost}));
    }
    return points;
}

static void draw_running_mean(const Chart *chart, const Point *points, int count) {
    g_autofree Point *means = g_new(Point, count);
    double sum = 0;
    for (int index = 0; index < count; index++) {
        sum += points[index].y - (index >= GAMES_IN_MEAN ? points[index - GAMES_IN_MEAN].y : 0);
        means[index] = (Point){points[index].x, sum / MIN(index + 1, GAMES_IN_MEAN)};
    }
    chart_line(chart, means, count, "#111827");
}

static void write_graph(GString *out, const Season *season) {
    g_autoptr(GArray) lost = percents_lost(season);
    const Point *points = (const Point *)lost->data;
    if (lost->len < 2)
        return;
    double most = 0;
    for (guint index = 0; index < lost->len; index++)
        most = MAX(most, points[index].y);
    ChartPlan plan = {
        .title = "Win chance lost in each game",
        .x = axis_covering(0, season_length(season), 1, "game", ""),
        .y = axis_covering(0, most, 5, "", "%"),
        .height = GRAPH_HEIGHT,
    };
    plan.x.high = season_length(season) + 0.5;
    html_section(
        out, plan.title,
        "Blue is a game won, and orange any other. The line is the mean of the last five.");
    g_string_append(out, "<div class=\"graph\">");
    Chart chart = chart_begin(out, &plan);
    for (const Point *at = points; at < points + lost->len; at++)
        chart_bar(&chart, (Point){at->x - 0.35, 0}, (Point){at->x + 0.35, at->y},
                  series_colour(season_game(season, (int)at->x - 1)->result != RESULT_WIN));
    draw_running_mean(&chart, points, (int)lost->len);
    chart_end(&chart);
    g_string_append(out, "</div>\n");
}

static void write_games(GString *out, const Season *season) {
    g_autofree char **addresses = g_new(char *, season_length(season));
    for (int index = 0; index < season_length(season); index++)
        addresses[index] = season_game(season, index)->address;
    html_section(out, "Games", GAMES_NOTE);
    write_table(out, table_of_games(season, false), "games", addresses);
}

static void write_costliest(GString *out, const Season *season) {
    if (season->costliest->len > 0)
        html_section(out, "The costliest turns", CLOSE_UP_LEGEND);
    for (guint rank = 0; rank < season->costliest->len; rank++) {
        const CostlyTurn *costly = &g_array_index(season->costliest, CostlyTurn, rank);
        g_autofree char *place = word_costly_place(season, costly);
        g_autofree char *loss = word_costly_loss(costly);
        g_autofree char *fragment = g_strdup_printf("#" TURN_ANCHOR, costly->index + 1);
        g_string_append_printf(out, "<h3>%u. ", rank + 1);
        html_link(out, season_game(season, costly->game)->address, fragment, place);
        g_string_append(out, "</h3>\n");
        html_element(out, "p", "%s", loss);
        close_up_write_html(out, &(CloseUp){&costly->view, &costly->turn, &costly->grade});
    }
}

static void write_words(GString *out, const Season *season) {
    g_autofree char *phonies = word_phonies(season);
    g_autofree char **words = season_sorted_words(season->missed_words);
    if (words[0]) {
        html_section(out, "Words to study", WORDS_NOTE " One click selects them all.");
        g_string_append(out, "<pre>");
        for (char **word = words; *word; word++) {
            markup_write_text(out, *word);
            g_string_append_c(out, '\n');
        }
        g_string_append(out, "</pre>\n");
    }
    if (phonies)
        html_section(out, "Phonies", phonies);
}

void season_write_page(GString *out, const Season *season) {
    g_autofree char *title = season_title(season);
    g_auto(GStrv) summary = season_summary(season);
    g_autofree char *warning = season_warning(season);
    html_begin(out, title, style);
    if (warning)
        html_element(out, "p class=\"warning\"", "%s", warning);
    for (char **sentence = summary; *sentence; sentence++)
        html_element(out, "p", "%s", *sentence);
    write_graph(out, season);
    html_section(out, "Where it was lost", LOSSES_NOTE);
    write_table(out, table_of_phases(season), "losses", NULL);
    write_table(out, table_of_kinds(season), "losses", NULL);
    html_section(out, "Luck and skill", LUCK_NOTE);
    write_table(out, table_of_luck(season), "luck", NULL);
    write_games(out, season);
    write_costliest(out, season);
    write_words(out, season);
    html_end(out);
}
