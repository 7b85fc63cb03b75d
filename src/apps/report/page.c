#include "report/page.h"

#include <inttypes.h>
#include <math.h>

#include "render/html.h"
#include "report/plots.h"
#include "report/quality.h"

static void player_cell(GString *out, const Standings *standings, int player) {
    html_player_cell(out, standings->players[player].name, series_colour(player));
}

static void begin_row(GString *out, const Standings *standings, int player) {
    html_next_row(out);
    player_cell(out, standings, player);
}

static void estimate_cell(GString *out, Estimate estimate, double scale, int decimals,
                          const char *unit) {
    if (!isfinite(estimate.mean)) {
        CELL(out, "-");
        return;
    }
    g_string_append_printf(out, "<td>%.*f%s", decimals, estimate.mean * scale, unit);
    if (isfinite(estimate.low) && isfinite(estimate.high))
        html_element(out, "small", "%.*f to %.*f", decimals, estimate.low * scale, decimals,
                     estimate.high * scale);
    g_string_append(out, "</td>\n");
}

static void record_cells(GString *out, const Record *record, const Schedule *schedule) {
    g_autofree char *tally = record_describe(record);
    CELL(out, "%s", tally);
    Estimate rate = record_win_rate(record, schedule);
    estimate_cell(out, rate, 100, 1, "%");
    estimate_cell(out, estimate_elo(rate), 1, 0, "");
    if (record->spread.games)
        estimate_cell(out, sample_mean(&record->spread), 1, 1, "");
    else
        CELL(out, "-");
}

static void write_heading(GString *out, const PageContents *contents) {
    const Standings *standings = contents->stats->standings;
    const Schedule *schedule = &standings->schedule;
    const Standing *players = standings->players;
    g_autofree char *title =
        schedule->players == 2
            ? g_strconcat(players[0].name, " against ", players[1].name, NULL)
            : g_strdup_printf("A %s of %d players", schedule->gauntlet ? "gauntlet" : "round robin",
                              schedule->players);
    html_begin(out, title, "");
    html_element(out, "p", "%" PRId64 " games%s, seed %" PRIu64 ", %s", standings->games,
                 schedule->paired ? " in pairs" : "", schedule->seed, contents->conditions);
    for (const char *const *warning = contents->warnings; *warning; warning++)
        html_element(out, "p class=\"warning\"", "%s", *warning);
}

static void write_verdict(GString *out, const Standings *standings, int first, int second) {
    const Record *record = &standings->players[first].against[second];
    Estimate rate = record_win_rate(record, &standings->schedule);
    const char *names[] = {standings->players[first].name, standings->players[second].name};
    bool swapped = rate.mean < 0.5;
    if (estimate_excludes(rate, 0.5))
        html_element(out, "strong", "%s wins more games than %s.", names[swapped], names[!swapped]);
    else
        html_element(out, "strong", "Inconclusive: the interval for the win rate holds 50%%.");
}

static void write_pairings(GString *out, const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    html_begin_table(out, 2, "player|against|won-lost-tied|win rate|Elo|mean spread");
    for (int first = 0; first < schedule->players; first++) {
        for (int second = first + 1; second < schedule->players; second++) {
            if (!schedule_pairs_up(schedule, first, second))
                continue;
            begin_row(out, standings, first);
            player_cell(out, standings, second);
            record_cells(out, &standings->players[first].against[second], schedule);
        }
    }
    html_end_table(out);
}

static void write_results(GString *out, const ReportStats *stats) {
    const Standings *standings = stats->standings;
    html_section(out, "Results",
                 "A tie counts as half a win. Under each estimate is its 95% interval.");
    html_begin_table(out, 1, "player|won-lost-tied|win rate|Elo|mean spread|forfeits");
    for (int player = 0; player < standings->schedule.players; player++) {
        begin_row(out, standings, player);
        record_cells(out, &standings->players[player].record, &standings->schedule);
        CELL(out, "%" PRId64, standings->players[player].forfeits);
    }
    html_end_table(out);
    if (standings->schedule.players == 2)
        write_verdict(out, standings, 0, 1);
    else
        write_pairings(out, standings);
    html_section(out, "Win rate as games add up",
                 standings->schedule.until_decided
                     ? "The interval allows for stopping as soon as it leaves out 50%."
                     : "Only the final interval is a test: an earlier one may miss by chance.");
    plot_win_rate(out, stats);
}

static void write_quality(GString *out, const Standings *standings, const Quality *quality) {
    g_autofree char *judge = quality_describe_judge(quality);
    html_element(out, "h2", "Quality of moves");
    html_element(out, "p", "What a sample of moves lost against %s.", judge);
    plot_losses(out, standings, quality);
    html_begin_table(out, 2, "player|phase|judged|best|points lost|win chance lost");
    for (int player = 0; player < standings->schedule.players; player++) {
        for (Phase phase = 0; phase < PHASES; phase++) {
            const Losses *losses = &quality->losses[player][phase];
            if (losses_moves(losses) == 0)
                continue;
            begin_row(out, standings, player);
            TEXT_CELL(out, "%s", phase_label(phase));
            CELL(out, "%" PRId64, losses_moves(losses));
            CELL(out, "%.0f%%", 100 * losses_best_rate(losses));
            estimate_cell(out, losses_points(losses), 1, 2, "");
            estimate_cell(out, losses_win_chance(losses), 100, 2, "%");
        }
    }
    html_end_table(out);
}

static void write_scoring(GString *out, const ReportStats *stats) {
    const Standings *standings = stats->standings;
    html_section(out, "Scores", "From here on, forfeited games are left out.");
    html_begin_table(out, 1,
                     "player|mean score|best game|best move|bingos per game|left with tiles");
    for (int player = 0; player < standings->schedule.players; player++) {
        const Standing *standing = &standings->players[player];
        if (standing->record.spread.games == 0)
            continue;
        begin_row(out, standings, player);
        CELL(out, "%.1f", standing_per_game(standing, standing->score));
        CELL(out, "%d", standing->high_score);
        CELL(out, "%d", standing->high_move_score);
        CELL(out, "%.2f", standing_per_game(standing, standing->bingos));
        CELL(out, "%.1f%%", 100 * standing_per_game(standing, stats->players[player].stuck));
    }
    html_end_table(out);
    plot_scores(out, stats);
    html_section(out, "Bingos", "Plays of seven tiles that stayed on the board.");
    plot_bingos(out, stats);
    html_section(out, "Stuck tiles",
                 "How often a player still held each tile when the game ended.");
    plot_stuck_tiles(out, stats);
}

static void write_highlights(GString *out, const ReportStats *stats, const Highlights *list) {
    bool of_moves = list == &stats->moves;
    html_begin_table(out, of_moves ? 3 : 2,
                     of_moves ? "player|against|move|score|game" : "player|against|score|game");
    for (const Highlight *best = list->best; best < list->best + list->count; best++) {
        begin_row(out, stats->standings, best->player);
        player_cell(out, stats->standings, best->opponent);
        if (of_moves) {
            TEXT_CELL(out, "%s", best->move);
            CELL(out, "%d", best->score);
        } else {
            CELL(out, "%d to %d", best->score, best->opponents_score);
        }
        CELL(out, "%" PRId64, best->game);
    }
    html_end_table(out);
}

static void write_costs(GString *out, const Standings *standings) {
    html_section(out, "Time", "From the referee's asking to the answer.");
    plot_time(out, standings);
    html_section(out, "Memory",
                 "The largest resident size of each player's own process and its children. Private"
                 " memory leaves out mapped files. A player run in process is not measured.");
    bool measured = false;
    for (int player = 0; player < standings->schedule.players; player++)
        measured |= standings->players[player].memory.peak_kb > 0;
    if (measured)
        plot_memory(out, standings);
}

void page_write(GString *out, const PageContents *contents) {
    const ReportStats *stats = contents->stats;
    write_heading(out, contents);
    if (stats->standings->games > 0)
        write_results(out, stats);
    if (contents->quality)
        write_quality(out, stats->standings, contents->quality);
    if (stats->games.count > 0) {
        write_scoring(out, stats);
        write_costs(out, stats->standings);
        html_section(out, "Best games", "Each game's record is in games/, under its number.");
        write_highlights(out, stats, &stats->games);
        html_section(out, "Best moves", "At most one for each player in a game.");
        write_highlights(out, stats, &stats->moves);
    }
    html_end(out);
}
