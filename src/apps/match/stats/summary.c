#include "match/stats/summary.h"

#include <inttypes.h>
#include <math.h>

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
    ADD_CELL(&column, "mean score", scored, "%.1f", standing_per_game(player, player->score));
    ADD_CELL(&column, "best game", scored, "%d", player->high_score);
    ADD_CELL(&column, "best move", scored, "%d", player->high_move_score);
    ADD_CELL(&column, "bingos per game", scored, "%.2f", standing_per_game(player, player->bingos));
    ADD_CELL(&column, "ms per move", scored, "%.*f", ms < 1 ? 3 : ms < 10 ? 2 : 1, ms);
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

static const char *verdict_on(Estimate estimate, double if_equal) {
    return estimate_excludes(estimate, if_equal) ? "significant" : "inconclusive";
}

static void write_findings(GString *out, const Record *record, const Schedule *schedule) {
    Estimate rate = record_win_rate(record, schedule);
    g_autofree char *percent = g_strdup_printf("%.1f%%", 100 * rate.mean);
    write_finding(out, "win rate", percent, describe_rate_interval(rate), verdict_on(rate, 0.5));

    Estimate elo = estimate_elo(rate);
    g_autofree char *lead = g_strdup_printf("%+.0f", elo.mean);
    write_finding(out, "Elo", lead, describe_elo_interval(elo), verdict_on(rate, 0.5));

    // The spread's interval makes no allowance for a stop that the results chose.
    Estimate spread = sample_mean(&record->spread);
    g_autofree char *points = g_strdup_printf("%+.1f", spread.mean);
    if (record->spread.games > 0)
        write_finding(out, "mean spread", points, describe_spread_interval(spread),
                      schedule->until_decided ? "not tested" : verdict_on(spread, 0));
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
    write_findings(out, record, &standings->schedule);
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
    if (standings->schedule.until_decided)
        g_string_append_printf(out, "\n%s after %" PRId64 " games\n",
                               standings_are_decided(standings) ? "Decided" : "Not decided",
                               standings->games);
}

static json_t *real_or_null(bool known, double value) {
    return known ? json_real(value) : json_null();
}

json_t *interval_json(Estimate estimate) {
    return json_pack("[oo]", real_or_null(isfinite(estimate.low), estimate.low),
                     real_or_null(isfinite(estimate.high), estimate.high));
}

static void add_record(json_t *object, const Record *record, const Schedule *schedule) {
    Estimate rate = record_win_rate(record, schedule);
    Estimate elo = estimate_elo(rate);
    Estimate spread = sample_mean(&record->spread);
    // clang-format off
    json_object_update_new(object, json_pack("{sI sI sI sf so sf so so so}",
        "wins", (json_int_t)record->wins,
        "losses", (json_int_t)record->losses,
        "ties", (json_int_t)record->ties,
        "win_rate", rate.mean,
        "win_rate_ci95", interval_json(rate),
        "mean_spread", spread.mean,
        "mean_spread_ci95", interval_json(spread),
        "elo", real_or_null(isfinite(elo.mean), elo.mean),
        "elo_ci95", interval_json(elo)));
    // clang-format on
}

static json_t *player_json(const Standing *player, const Schedule *schedule) {
    json_t *object = json_pack("{ss}", "name", player->name);
    MemoryUse memory = player->memory;
    add_record(object, &player->record, schedule);
    // clang-format off
    json_object_update_new(object, json_pack("{sI sI sf si si sf sf so so}",
        "forfeits", (json_int_t)player->forfeits,
        "scored_games", (json_int_t)player->record.spread.games,
        "mean_score", standing_per_game(player, player->score),
        "high_score", player->high_score,
        "high_move_score", player->high_move_score,
        "bingos_per_game", standing_per_game(player, player->bingos),
        "ms_per_move", standing_ms_per_move(player),
        "peak_memory_mb", real_or_null(memory.peak_kb, (double)memory.peak_kb / 1024),
        "private_memory_mb", real_or_null(memory.peak_kb, (double)memory.private_kb / 1024)));
    // clang-format on
    return object;
}

static json_t *pairing_json(const Standings *standings, int first, int second) {
    const Standing *player = &standings->players[first];
    json_t *object =
        json_pack("{ss ss}", "player", player->name, "opponent", standings->players[second].name);
    add_record(object, &player->against[second], &standings->schedule);
    return object;
}

json_t *summary_json(const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    json_t *players = json_array();
    json_t *pairings = json_array();
    for (int first = 0; first < schedule->players; first++) {
        json_array_append_new(players, player_json(&standings->players[first], schedule));
        for (int second = first + 1; second < schedule->players; second++)
            if (schedule_pairs_up(schedule, first, second))
                json_array_append_new(pairings, pairing_json(standings, first, second));
    }
    // clang-format off
    return json_pack("{sI sI sI sb so so so}",
        "games", (json_int_t)standings->games,
        "games_planned", (json_int_t)schedule_length(schedule),
        "seed", (json_int_t)schedule->seed,
        "paired", schedule->paired,
        "decided",
            schedule->until_decided ? json_boolean(standings_are_decided(standings)) : json_null(),
        "players", players,
        "pairings", pairings);
    // clang-format on
}

void summary_write_json(GString *out, const Standings *standings) {
    g_autoptr(json_t) summary = summary_json(standings);
    json_write(out, summary, true);
}
