#include "match/stats/summary.h"

#include <inttypes.h>
#include <math.h>

#include "match/stats/ratings.h"
#include "render/text_table.h"
#include "util/text.h"

enum { PAGE_WIDTH = 80, LABEL_WIDTH = 16, COLUMN_GAP = 4, MAX_ROWS = 20 };

// One player's figures, as text, with a label for each.
typedef struct {
    const char *labels[MAX_ROWS];
    char *cells[MAX_ROWS];
    int rows;
    int width;
} PlayerColumn;

// Takes the cell, which is shown as a dash if it is not known.
static void add_cell(PlayerColumn *column, const char *label, bool known, char *cell) {
    if (!known) {
        g_free(cell);
        cell = g_strdup("-");
    }
    column->labels[column->rows] = label;
    column->cells[column->rows++] = cell;
    column->width = max_int(column->width, COLUMN_GAP + text_width(cell));
}

#define ADD_CELL(column, label, known, ...) \
    add_cell(column, label, known, g_strdup_printf(__VA_ARGS__))

static char *describe_rate_interval(Estimate rate) {
    return g_strdup_printf("%.1f%% to %.1f%%", 100 * rate.low, 100 * rate.high);
}

static char *describe_spread_interval(Estimate spread) {
    return isfinite(spread.low) ? g_strdup_printf("%+.1f to %+.1f", spread.low, spread.high)
                                : g_strdup("unknown");
}

static char *describe_elo_interval(Estimate elo) {
    return g_strdup_printf("%+.0f to %+.0f", elo.low, elo.high);
}

static void add_overall_estimates(PlayerColumn *column, const Record *record,
                                  const Schedule *schedule) {
    Estimate rate = record_win_rate(record, schedule);
    Estimate elo = estimate_elo(rate);
    Estimate spread = sample_mean(&record->spread);
    ADD_CELL(column, "win rate", record->half_points.games, "%.1f%%", 100 * rate.mean);
    add_cell(column, "  95% interval", true, describe_rate_interval(rate));
    ADD_CELL(column, "Elo", record->half_points.games, "%+.0f", elo.mean);
    add_cell(column, "  95% interval", true, describe_elo_interval(elo));
    ADD_CELL(column, "mean spread", record->spread.games, "%+.1f", spread.mean);
    add_cell(column, "  95% interval", true, describe_spread_interval(spread));
}

static PlayerColumn column_of(const Standings *standings, const Standing *player) {
    PlayerColumn column = {0};
    bool scored = player->record.spread.games > 0;
    double ms = standing_ms_per_move(player);
    MemoryUse memory = player->memory;
    add_cell(&column, "", true, g_strdup(player->name));
    add_cell(&column, "won-lost-tied", true, record_describe(&player->record));
    ADD_CELL(&column, "forfeits", player->forfeits, "%" PRId64, player->forfeits);
    // With two players these would only repeat the verdict.
    if (standings->schedule.players > 2)
        add_overall_estimates(&column, &player->record, &standings->schedule);
    if (standings->schedule.players > 2)
        ADD_CELL(&column, "luck per game", player->record.luck.games, "%+.1f",
                 record_luck(&player->record).mean);
    ADD_CELL(&column, "mean score", scored, "%.1f", standing_per_game(player, player->score));
    ADD_CELL(&column, "best game", scored, "%d", player->high_score);
    ADD_CELL(&column, "best move", scored, "%d", player->high_move_score);
    ADD_CELL(&column, "bingos per game", scored, "%.2f", standing_per_game(player, player->bingos));
    ADD_CELL(&column, "ms per move", scored, "%.*f", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms);
    const Overruns *overruns = &player->overruns;
    ADD_CELL(&column, "moves over time", overruns->count, "%" PRId64, overruns->count);
    ADD_CELL(&column, "  at worst by", overruns->count, "%" PRId64 " ms", overruns->worst_ms);
    ADD_CELL(&column, "peak memory", memory.peak_kb, "%.1f MB", (double)memory.peak_kb / 1024);
    ADD_CELL(&column, "private memory", memory.peak_kb, "%.1f MB",
             (double)memory.private_kb / 1024);
    return column;
}

static bool row_is_blank(const PlayerColumn *columns, int count, int row) {
    for (int i = 0; i < count; i++)
        if (!g_str_equal(columns[i].cells[row], "-"))
            return false;
    return true;
}

static void write_columns(GString *out, const PlayerColumn *columns, int count) {
    TextColumn layout[1 + MAX_PLAYERS] = {{.is_left = true, .width = LABEL_WIDTH}};
    for (int i = 0; i < count; i++)
        layout[1 + i].width = columns[i].width;
    g_auto(TextTable) table = text_table_new(layout, 1 + count);
    for (int row = 0; row < columns[0].rows; row++) {
        if (row_is_blank(columns, count, row))
            continue;
        GStrv cells = g_new0(char *, count + 2);
        cells[0] = g_strdup(columns[0].labels[row]);
        for (int i = 0; i < count; i++)
            cells[1 + i] = g_strdup(columns[i].cells[row]);
        text_table_add_row(&table, cells);
    }
    text_table_write(g_string_append_c(out, '\n'), &table);
}

// A column for each player, in as many blocks as the page needs.
static void write_table(GString *out, const Standings *standings) {
    int players = standings->schedule.players;
    g_autofree PlayerColumn *columns = g_new(PlayerColumn, players);
    for (int player = 0; player < players; player++)
        columns[player] = column_of(standings, &standings->players[player]);
    for (int first = 0, end = 1; first < players; first = end++) {
        int width = LABEL_WIDTH + columns[first].width;
        while (end < players && width + columns[end].width <= PAGE_WIDTH)
            width += columns[end++].width;
        write_columns(out, columns + first, end - first);
    }
    for (int player = 0; player < players; player++)
        for (int row = 0; row < columns[player].rows; row++)
            g_free(columns[player].cells[row]);
}

// Takes the interval.
static void write_finding(GString *out, const char *label, const char *value, char *interval,
                          const char *verdict) {
    g_string_append_printf(out, "  %-11s %7s   95%% interval %-18s  %s\n", label, value, interval,
                           verdict);
    g_free(interval);
}

static const char *verdict_on(Estimate estimate, double if_equal, bool is_tested) {
    if (!is_tested)
        return "not tested";
    return estimate_excludes(estimate, if_equal) ? "significant" : "inconclusive";
}

static void write_findings(GString *out, const Record *record, const Schedule *schedule,
                           ResultsKind kind) {
    Findings found = record_findings(record, schedule, kind);
    const char *verdict = verdict_on(found.win_rate, 0.5, found.win_rate_is_tested);
    g_autofree char *percent = g_strdup_printf("%.1f%%", 100 * found.win_rate.mean);
    write_finding(out, "win rate", percent, describe_rate_interval(found.win_rate), verdict);

    g_autofree char *lead = g_strdup_printf("%+.0f", found.elo.mean);
    write_finding(out, "Elo", lead, describe_elo_interval(found.elo), verdict);

    g_autofree char *points = g_strdup_printf("%+.1f", found.spread.mean);
    if (record->spread.games > 0)
        write_finding(out, "mean spread", points, describe_spread_interval(found.spread),
                      verdict_on(found.spread, 0, found.spread_is_tested));
}

char *summary_describe_luck(const Standings *standings, int first, int second) {
    double luck = record_luck(&standings->players[first].against[second]).mean;
    if (fabs(luck) < 0.05)
        return g_strdup("The tiles fell evenly");
    return g_strdup_printf("%s had the tiles, by an estimated %.1f points a game",
                           standings->players[luck > 0 ? first : second].name, fabs(luck));
}

// From the side of whoever won more games.
static void write_verdict(GString *out, const Standings *standings, int first, int second) {
    const Record *firsts = &standings->players[first].against[second];
    int leader = firsts->wins >= firsts->losses ? first : second;
    int trailer = first + second - leader;
    const Record *record = &standings->players[leader].against[trailer];
    if (record->half_points.games == 0)
        return;
    g_autofree char *tally = record_describe(record);
    g_string_append_printf(out, "\n%s %s %s, %s\n", standings->players[leader].name,
                           record->wins > record->losses ? "beat" : "drew with",
                           standings->players[trailer].name, tally);
    write_findings(out, record, &standings->schedule, RESULTS_PLAIN);
    if (!standings->schedule.luck_judge)
        return;
    g_autofree char *luck = summary_describe_luck(standings, leader, trailer);
    g_string_append_printf(out, "%s\nAdjusted for luck, for %s\n", luck,
                           standings->players[leader].name);
    write_findings(out, record, &standings->schedule, RESULTS_ADJUSTED);
}

// They are in the order of the adjusted ratings, if there are any.
static void write_ratings(GString *out, const Standings *standings) {
    Ratings ratings[2];
    int kinds = ratings_fit_all(standings, ratings);
    if (kinds == 0)
        return;
    const TextColumn layout[] = {
        {2, true, 0}, {3, false, 0}, {3, true, 0}, {3, false, 0}, {3, true, 0}};
    g_auto(TextTable) table = text_table_new(layout, G_N_ELEMENTS(layout));
    text_table_add_row(&table, g_strsplit(kinds == 1 ? "|Elo|95% interval"
                                                     : "|Elo|95% interval|adjusted|95% interval",
                                          "|", -1));
    for (int place = 0; place < standings->schedule.players; place++) {
        int player = ratings[kinds - 1].order[place];
        GStrv cells = g_new0(char *, G_N_ELEMENTS(layout) + 1);
        cells[0] = g_strdup(standings->players[player].name);
        for (int kind = 0; kind < kinds; kind++) {
            cells[1 + 2 * kind] = g_strdup_printf("%+ld", lround(ratings[kind].elo[player].mean));
            cells[2 + 2 * kind] = describe_elo_interval(ratings[kind].elo[player]);
        }
        text_table_add_row(&table, cells);
    }
    g_string_append(out, "\nRatings fitted to all games, with their mean at 0\n");
    text_table_write(out, &table);
}

static char *describe_sprt_verdict(const Standings *standings, SprtVerdict verdict) {
    const SprtTerms *terms = &standings->schedule.sprt;
    if (verdict == SPRT_UNDECIDED)
        return g_strdup_printf(
            "No verdict after %" PRId64 " games%s", standings->games,
            standings->games < standings->schedule.games ? "" : ", the most that --games allows");
    bool is_ahead = verdict == SPRT_H1;
    return g_strdup_printf("%s accepted after %" PRId64 " games: %+g Elo fits better than %+g",
                           sprt_verdict_name(verdict), standings->games,
                           is_ahead ? terms->elo1 : terms->elo0,
                           is_ahead ? terms->elo0 : terms->elo1);
}

GStrv summary_describe_sprt(const Standings *standings) {
    const SprtTerms *terms = &standings->schedule.sprt;
    SprtState state = standings_sprt(standings);
    g_autofree char *progress = sprt_describe_progress(state);
    GStrv lines = g_new0(char *, 4);
    lines[0] = g_strdup_printf("SPRT of %s's lead%s", standings->players[0].name,
                               terms->is_adjusted ? ", adjusted for luck" : "");
    lines[1] = g_strdup_printf("%s (H0: %+g Elo at %+.2f, H1: %+g Elo at %+.2f)", progress,
                               terms->elo0, state.lower, terms->elo1, state.upper);
    lines[2] = describe_sprt_verdict(standings, state.verdict);
    return lines;
}

static void write_sprt(GString *out, const Standings *standings) {
    g_auto(GStrv) lines = summary_describe_sprt(standings);
    g_string_append_printf(out, "\n%s\n  %s\n  %s\n", lines[0], lines[1], lines[2]);
}

static void write_heading(GString *out, const Standings *standings, const char *conditions) {
    const Schedule *schedule = &standings->schedule;
    g_autoptr(GString) games = g_string_new(NULL);
    if (standings->games < schedule_length(schedule))
        g_string_printf(games, "%" PRId64 " of ", standings->games);
    g_string_append_printf(games, "%" PRId64 " games%s, seed %" PRIu64 ",",
                           schedule_length(schedule), schedule->paired ? " in pairs" : "",
                           schedule->seed);
    bool fits = text_width(games->str) + 1 + text_width(conditions) <= PAGE_WIDTH;
    g_string_append_printf(out, "%s%c%s\n", games->str, fits ? ' ' : '\n', conditions);
}

void summary_write_text(GString *out, const Standings *standings, const char *conditions) {
    write_heading(out, standings, conditions);
    write_table(out, standings);
    for (int first = 0; first < standings->schedule.players; first++)
        for (int second = first + 1; second < standings->schedule.players; second++)
            write_verdict(out, standings, first, second);
    write_ratings(out, standings);
    if (schedule_has_sprt(&standings->schedule))
        write_sprt(out, standings);
    if (standings->schedule.until_decided)
        g_string_append_printf(out, "\n%s after %" PRId64 " games\n",
                               standings_are_decided(standings) ? "Decided" : "Not decided",
                               standings->games);
}
