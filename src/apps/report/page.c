#include "report/page.h"

#include <inttypes.h>
#include <math.h>

#include "match/stats/ratings.h"
#include "match/stats/summary.h"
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
    bool shows_as_zero = fabs(estimate.mean * scale) < 0.5 * pow(10, -decimals);
    g_string_append_printf(out, "<td>%.*f%s", decimals, shows_as_zero ? 0 : estimate.mean * scale,
                           unit);
    if (isfinite(estimate.low) && isfinite(estimate.high))
        html_element(out, "small", "%.*f to %.*f", decimals, estimate.low * scale, decimals,
                     estimate.high * scale);
    g_string_append(out, "</td>\n");
}

// Adjusted results have the luck in place of the tally.
static void record_cells(GString *out, const Record *record, const Schedule *schedule,
                         ResultsKind kind) {
    g_autofree char *tally = record_describe(record);
    if (kind == RESULTS_PLAIN)
        CELL(out, "%s", tally);
    else
        estimate_cell(out, record_luck(record), 1, 1, "");
    Findings found = record_findings(record, schedule, kind);
    estimate_cell(out, found.win_rate, 100, 1, "%");
    estimate_cell(out, found.elo, 1, 0, "");
    if (record->spread.games)
        estimate_cell(out, found.spread, 1, 1, "");
    else
        CELL(out, "-");
}

static void write_overruns(GString *out, const Standings *standings) {
    for (int player = 0; player < standings->schedule.players; player++) {
        const Standing *standing = &standings->players[player];
        if (standing->overruns.count > 0)
            html_element(out, "p class=\"warning\"",
                         "Moves over time by %s: %" PRId64 ", the worst by %" PRId64 " ms.",
                         standing->name, standing->overruns.count, standing->overruns.worst_ms);
    }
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
    write_overruns(out, standings);
}

static void write_verdict(GString *out, const Standings *standings, ResultsKind kind) {
    const Standing *players = standings->players;
    Findings found = record_findings(&players[0].record, &standings->schedule, kind);
    bool swapped = found.win_rate.mean < 0.5;
    if (!found.win_rate_is_tested)
        html_element(out, "p", "These intervals do not allow for stopping early, and are no test.");
    else if (estimate_excludes(found.win_rate, 0.5))
        html_element(out, "strong", "%s wins more games than %s.", players[swapped].name,
                     players[!swapped].name);
    else
        html_element(out, "strong", "Inconclusive: the interval for the win rate holds 50%%.");
}

static void write_pairings(GString *out, const Standings *standings, ResultsKind kind) {
    const Schedule *schedule = &standings->schedule;
    html_begin_table(out, 2,
                     kind == RESULTS_PLAIN ? "player|against|won-lost-tied|win rate|Elo|mean spread"
                                           : "player|against|luck|win rate|Elo|mean spread");
    for (int first = 0; first < schedule->players; first++) {
        for (int second = first + 1; second < schedule->players; second++) {
            if (!schedule_pairs_up(schedule, first, second))
                continue;
            begin_row(out, standings, first);
            player_cell(out, standings, second);
            record_cells(out, &standings->players[first].against[second], schedule, kind);
        }
    }
    html_end_table(out);
}

static void write_records(GString *out, const Standings *standings, ResultsKind kind) {
    html_begin_table(out, 1,
                     kind == RESULTS_PLAIN
                         ? "player|won-lost-tied|win rate|Elo|mean spread|forfeits"
                         : "player|luck|win rate|Elo|mean spread");
    for (int player = 0; player < standings->schedule.players; player++) {
        begin_row(out, standings, player);
        record_cells(out, &standings->players[player].record, &standings->schedule, kind);
        if (kind == RESULTS_PLAIN)
            CELL(out, "%" PRId64, standings->players[player].forfeits);
    }
    html_end_table(out);
    if (standings->schedule.players == 2)
        write_verdict(out, standings, kind);
    else
        write_pairings(out, standings, kind);
}

static void write_adjusted(GString *out, const Standings *standings) {
    html_section(
        out, "Adjusted for luck",
        "The same results with the luck of the draw taken out. Luck is the judge's estimate"
        " of what a player's draws were worth beyond the opponent's, in points a game.");
    if (standings->schedule.players == 2) {
        g_autofree char *luck = summary_describe_luck(standings, 0, 1);
        html_element(out, "p", "%s.", luck);
    }
    write_records(out, standings, RESULTS_ADJUSTED);
}

static void write_sprt(GString *out, const Standings *standings) {
    g_auto(GStrv) lines = summary_describe_sprt(standings);
    html_section(out, lines[0], lines[1]);
    html_element(out, "strong", "%s.", lines[2]);
}

static void write_ratings(GString *out, const Standings *standings) {
    Ratings ratings[2];
    int kinds = ratings_fit_all(standings, ratings);
    if (kinds == 0)
        return;
    html_section(out, "Ratings", "In Elo, fitted to all games, with their mean at 0.");
    html_begin_table(out, 1, kinds == 1 ? "player|rating" : "player|rating|adjusted for luck");
    for (int place = 0; place < standings->schedule.players; place++) {
        int player = ratings[kinds - 1].order[place];
        begin_row(out, standings, player);
        for (int kind = 0; kind < kinds; kind++)
            estimate_cell(out, ratings[kind].elo[player], 1, 0, "");
    }
    html_end_table(out);
}

static void write_results(GString *out, const ReportStats *stats) {
    const Standings *standings = stats->standings;
    if (schedule_has_sprt(&standings->schedule))
        write_sprt(out, standings);
    html_section(out, "Results",
                 "A tie counts as half a win. Under each estimate is its 95% interval.");
    write_records(out, standings, RESULTS_PLAIN);
    if (standings->schedule.luck_judge)
        write_adjusted(out, standings);
    write_ratings(out, standings);
    html_section(out, "Win rate as games add up",
                 standings->schedule.until_decided
                     ? "The interval allows for stopping as soon as it leaves out 50%."
                 : schedule_has_sprt(&standings->schedule)
                     ? "The plain results. Their interval is no test."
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
