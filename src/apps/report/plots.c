#include "report/plots.h"

#include <math.h>
#include <string.h>

#include "render/chart.h"
#include "report/quality.h"

enum { TALL = 260, SHORT = 180, ROW_HEIGHT = 30 };

// Names the first `plan.name_count` players.
static Chart begin(GString *out, const Standings *standings, ChartPlan plan) {
    const char *names[MAX_PLAYERS];
    for (int player = 0; player < plan.name_count; player++)
        names[player] = standings->players[player].name;
    plan.names = names;
    return chart_begin(out, &plan);
}

// The win rate

typedef struct {
    Point means[MAX_CHECKPOINTS + 1];
    Point band[2 * (MAX_CHECKPOINTS + 1)]; // along the upper bounds, and back along the lower
    int count;
} Curve;

// It ends with the final result, which may lie between checkpoints.
static Curve curve_of(const ReportStats *stats, int player) {
    const Standings *standings = stats->standings;
    Estimate final = record_win_rate(&standings->players[player].record, &standings->schedule);
    Curve curve = {.count = stats->checkpoints + 1};
    for (int i = 0; i < curve.count; i++) {
        Estimate rate = i < stats->checkpoints ? stats->players[player].win_rates[i] : final;
        double games = (double)MIN((i + 1) * stats->stride, standings->games);
        curve.means[i] = (Point){games, 100 * rate.mean};
        curve.band[i] = (Point){games, 100 * rate.high};
        curve.band[2 * curve.count - 1 - i] = (Point){games, 100 * rate.low};
    }
    return curve;
}

// The first intervals are so wide that making room for them would flatten the rest.
static Axis win_rate_axis(const ReportStats *stats, int players) {
    double low = 50;
    double high = 50;
    for (int player = 0; player < players; player++) {
        Curve curve = curve_of(stats, player);
        for (int i = curve.count / 10; i < 2 * curve.count - curve.count / 10; i++) {
            low = fmin(low, curve.band[i].y);
            high = fmax(high, curve.band[i].y);
        }
    }
    return axis_covering(fmax(0, low - 0.1), fmin(100, high + 0.1), 0.1,
                         "win rate, with 95% interval", "%");
}

void plot_win_rate(GString *out, const ReportStats *stats) {
    const Standings *standings = stats->standings;
    bool is_duel = standings->schedule.players == 2;
    int players = is_duel ? 1 : standings->schedule.players;
    g_autofree char *games = is_duel
                                 ? g_strconcat("games against ", standings->players[1].name, NULL)
                                 : g_strdup("games in the whole match");
    ChartPlan plan = {"Win rate as games add up",
                      axis_covering(0, (double)standings->games, 1, games, ""),
                      win_rate_axis(stats, players), TALL, .name_count = players};
    Chart chart = begin(out, standings, plan);
    chart_level(&chart, 50);
    for (int player = 0; player < players; player++) {
        Curve curve = curve_of(stats, player);
        chart_area(&chart, curve.band, 2 * curve.count, series_colour(player));
        chart_line(&chart, curve.means, curve.count, series_colour(player));
    }
    chart_end(&chart);
}

// Distributions

// The percentage of each player's games that falls in each bin.
typedef struct {
    int players;
    int bins;
    double shares[MAX_PLAYERS][SCORE_BINS];
    double highest;
} Histogram;

static Histogram *histogram_new(const ReportStats *stats, int bins) {
    Histogram *histogram = g_new0(Histogram, 1);
    histogram->players = stats->standings->schedule.players;
    histogram->bins = bins;
    return histogram;
}

static void histogram_add(Histogram *histogram, const ReportStats *stats, int player, int bin,
                          int64_t games) {
    double *share = &histogram->shares[player][bin];
    *share += 100 * standing_per_game(&stats->standings->players[player], games);
    histogram->highest = fmax(histogram->highest, *share);
}

static Chart begin_histogram(GString *out, const ReportStats *stats, const Histogram *histogram,
                             const char *title, Axis x) {
    Axis y = axis_covering(0, histogram->highest, 1, "share of games", "%");
    return begin(out, stats->standings,
                 (ChartPlan){title, x, y, SHORT, .name_count = histogram->players});
}

static bool bin_is_empty(const Histogram *histogram, int bin) {
    for (int player = 0; player < histogram->players; player++)
        if (histogram->shares[player][bin] > 0)
            return false;
    return true;
}

static void draw_outline(const Chart *chart, const Histogram *histogram, int player, int width) {
    Point steps[2 * SCORE_BINS + 2];
    int count = 0;
    for (int bin = 0; bin <= histogram->bins; bin++) {
        double before = bin > 0 ? histogram->shares[player][bin - 1] : 0;
        double after = bin < histogram->bins ? histogram->shares[player][bin] : 0;
        if (before > 0 || after > 0) {
            steps[count++] = (Point){bin * width, before};
            steps[count++] = (Point){bin * width, after};
        }
    }
    if (histogram->players == 2) // more fills would only muddy one another
        chart_area(chart, steps, count, series_colour(player));
    chart_line(chart, steps, count, series_colour(player));
}

void plot_scores(GString *out, const ReportStats *stats) {
    const Schedule *schedule = &stats->standings->schedule;
    int64_t games = stats->standings->games / schedule->players;
    int merged = games < 100 ? 5 : games < 2500 ? 2 : 1; // few games need wide bins
    g_autofree Histogram *histogram = histogram_new(stats, SCORE_BINS / merged);
    for (int player = 0; player < schedule->players; player++)
        for (int bin = 0; bin < SCORE_BINS; bin++)
            histogram_add(histogram, stats, player, bin / merged,
                          stats->players[player].scores[bin]);
    while (histogram->bins > 1 && bin_is_empty(histogram, histogram->bins - 1))
        histogram->bins--;
    int first = 0;
    while (first < histogram->bins - 1 && bin_is_empty(histogram, first))
        first++;

    int width = merged * SCORE_BIN_WIDTH;
    g_autofree char *title = g_strdup_printf("final score, in steps of %d", width);
    Axis x = axis_covering(first * width, histogram->bins * width, width, title, "");
    Chart chart = begin_histogram(out, stats, histogram, "Final scores", x);
    for (int player = 0; player < schedule->players; player++)
        draw_outline(&chart, histogram, player, width);
    chart_end(&chart);
}

// A bar for each player, side by side.
static void draw_column(const Chart *chart, const Histogram *histogram, int bin,
                        const char *label) {
    double width = 0.8 / histogram->players;
    for (int player = 0; player < histogram->players; player++) {
        double left = bin + 0.1 + player * width;
        chart_bar(chart, (Point){left, 0}, (Point){left + width, histogram->shares[player][bin]},
                  series_colour(player));
    }
    chart_label_column(chart, bin + 0.5, label);
}

void plot_bingos(GString *out, const ReportStats *stats) {
    g_autofree Histogram *histogram = histogram_new(stats, BINGO_BINS);
    for (int player = 0; player < histogram->players; player++)
        for (int bin = 0; bin < BINGO_BINS; bin++)
            histogram_add(histogram, stats, player, bin, stats->players[player].bingos[bin]);
    Axis x = {.high = BINGO_BINS, .title = "bingos in a game"};
    Chart chart = begin_histogram(out, stats, histogram, "Bingos", x);
    for (int bin = 0; bin < BINGO_BINS; bin++) {
        g_autofree char *label = g_strdup_printf("%d%s", bin, bin == BINGO_BINS - 1 ? "+" : "");
        draw_column(&chart, histogram, bin, label);
    }
    chart_end(&chart);
}

static int place_in_alphabet(const ReportStats *stats, int tile) {
    int place = 0;
    for (int other = 0; other < stats->tile_count; other++)
        place += strcmp(stats->tiles[other], stats->tiles[tile]) < 0;
    return place;
}

void plot_stuck_tiles(GString *out, const ReportStats *stats) {
    g_autofree Histogram *histogram = histogram_new(stats, stats->tile_count);
    for (int player = 0; player < histogram->players; player++)
        for (int tile = 0; tile < stats->tile_count; tile++)
            histogram_add(histogram, stats, player, place_in_alphabet(stats, tile),
                          stats->players[player].stuck_with[tile]);
    Axis x = {.high = max_int(1, stats->tile_count), .title = "tile left on the rack at the end"};
    Chart chart = begin_histogram(out, stats, histogram, "Stuck tiles", x);
    for (int tile = 0; tile < stats->tile_count; tile++)
        draw_column(&chart, histogram, place_in_alphabet(stats, tile), stats->tiles[tile]);
    chart_end(&chart);
}

// One figure for each player

typedef struct {
    Estimate value; // with a whisker if its bounds are finite and apart
    char *label;
} BarRow;

static BarRow plain_row(double value, char *label) {
    return (BarRow){{value, value, value}, label};
}

static bool has_whisker(Estimate value) {
    return isfinite(value.low) && isfinite(value.high) && value.low < value.high;
}

// Frees the labels.
static void plot_rows(GString *out, const Standings *standings, const char *title, BarRow *rows) {
    int players = standings->schedule.players;
    double low = 0;
    double high = 0;
    for (int player = 0; player < players; player++) {
        Estimate value = rows[player].value;
        low = fmin(low, has_whisker(value) ? value.low : value.mean);
        high = fmax(high, has_whisker(value) ? value.high : value.mean);
    }
    ChartPlan plan = {title, axis_covering(low, high, 0.001, title, ""), (Axis){.low = -players},
                      players * ROW_HEIGHT, .name_count = players};
    Chart chart = begin(out, standings, plan);
    for (int player = 0; player < players; player++) {
        Estimate value = rows[player].value;
        double y = -player - 0.5;
        chart_bar(&chart, (Point){0, y - 0.3}, (Point){value.mean, y + 0.3}, series_colour(player));
        if (has_whisker(value))
            chart_line(&chart, (Point[]){{value.low, y}, {value.high, y}}, 2, "#111827");
        chart_label_row(&chart, y, rows[player].label);
        g_free(rows[player].label);
    }
    chart_end(&chart);
}

void plot_time(GString *out, const Standings *standings) {
    BarRow rows[MAX_PLAYERS];
    for (int player = 0; player < standings->schedule.players; player++) {
        double ms = standing_ms_per_move(&standings->players[player]);
        rows[player] = plain_row(ms, g_strdup_printf("%.*f ms", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms));
    }
    plot_rows(out, standings, "mean time per move, in ms", rows);
}

void plot_memory(GString *out, const Standings *standings) {
    BarRow rows[MAX_PLAYERS];
    for (int player = 0; player < standings->schedule.players; player++) {
        MemoryUse memory = standings->players[player].memory;
        double peak = (double)memory.peak_kb / 1024;
        char *label = memory.peak_kb ? g_strdup_printf("%.1f MB, %.1f private", peak,
                                                       (double)memory.private_kb / 1024)
                                     : g_strdup("not measured");
        rows[player] = plain_row(peak, label);
    }
    plot_rows(out, standings, "peak memory, in MB", rows);
}

static void plot_loss(GString *out, const Standings *standings, const Quality *quality,
                      const char *title, Estimate (*mean_of)(const Losses *losses),
                      bool in_percent) {
    double scale = in_percent ? 100 : 1;
    BarRow rows[MAX_PLAYERS];
    for (int player = 0; player < standings->schedule.players; player++) {
        const Losses *losses = &quality->losses[player][PHASE_ALL];
        Estimate loss = mean_of(losses);
        rows[player] = (BarRow){
            {loss.mean * scale, loss.low * scale, loss.high * scale},
            losses_moves(losses) ? describe_estimate(loss, scale, 2, in_percent ? "%" : "")
                                 : g_strdup("no moves"),
        };
    }
    plot_rows(out, standings, title, rows);
}

void plot_losses(GString *out, const Standings *standings, const Quality *quality) {
    plot_loss(out, standings, quality, "points lost per move", losses_points, false);
    plot_loss(out, standings, quality, "win chance lost per move, in percent", losses_win_chance,
              true);
}
