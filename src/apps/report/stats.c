#include "report/stats.h"

#include <string.h>

ReportStats *report_stats_new(const Manifest *manifest) {
    ReportStats *stats = g_new0(ReportStats, 1);
    stats->standings = standings_new(&manifest->schedule, manifest->names);
    stats->players = g_new0(PlayerStats, manifest->schedule.players);
    stats->stride = 2 * (int64_t)schedule_pairings(&manifest->schedule);
    return stats;
}

void report_stats_free(ReportStats *stats) {
    standings_free(stats->standings);
    g_free(stats->players);
    g_free(stats);
}

static bool outranks(const Highlight *a, const Highlight *b) {
    return a->score != b->score ? a->score > b->score : a->game < b->game;
}

static void offer_highlight(Highlights *list, const Highlight *highlight) {
    int place = list->count;
    for (; place > 0 && outranks(highlight, &list->best[place - 1]); place--)
        if (place < MAX_HIGHLIGHTS)
            list->best[place] = list->best[place - 1];
    if (place < MAX_HIGHLIGHTS)
        list->best[place] = *highlight;
    list->count = min_int(list->count + 1, MAX_HIGHLIGHTS);
}

static void offer_highlights(ReportStats *stats, const SavedGame *game, int seat) {
    const GameResult *result = &game->result;
    Highlight highlight = {
        .score = result->seats[seat].score,
        .game = result->fixture.number,
        .player = result->fixture.players[seat],
        .opponent = result->fixture.players[!seat],
        .opponents_score = result->seats[!seat].score,
    };
    offer_highlight(&stats->games, &highlight);
    if (!game->best_move[seat])
        return;
    highlight.score = result->seats[seat].best_move_score;
    g_strlcpy(highlight.move, game->best_move[seat], sizeof highlight.move);
    offer_highlight(&stats->moves, &highlight);
}

// Tiles are told apart by their text, so that a report needs no set of tiles. Gives -1 for more
// kinds than any set has.
static int take_tile(ReportStats *stats, const char **rack) {
    const char *bracket = **rack == '[' ? strchr(*rack, ']') : NULL;
    const char *end = bracket ? bracket + 1 : g_utf8_next_char(*rack);
    char label[TILE_LABEL_SIZE];
    g_strlcpy(label, *rack, MIN(sizeof label, (size_t)(end - *rack) + 1));
    *rack = end;
    for (int tile = 0; tile < stats->tile_count; tile++)
        if (g_str_equal(stats->tiles[tile], label))
            return tile;
    if (stats->tile_count == MAX_KINDS)
        return -1;
    memcpy(stats->tiles[stats->tile_count], label, sizeof label);
    return stats->tile_count++;
}

// A rack is sorted, so equal tiles lie together.
static void count_stuck_tiles(ReportStats *stats, PlayerStats *player_stats, const char *rack) {
    player_stats->stuck += *rack != '\0';
    for (int previous = -1; *rack;) {
        int tile = take_tile(stats, &rack);
        if (tile >= 0 && tile != previous)
            player_stats->stuck_with[tile]++;
        previous = tile;
    }
}

static void add_seat(ReportStats *stats, const SavedGame *game, int seat) {
    const SeatResult *figures = &game->result.seats[seat];
    PlayerStats *player_stats = &stats->players[game->result.fixture.players[seat]];
    player_stats->scores[clamp_int(figures->score / SCORE_BIN_WIDTH, 0, SCORE_BINS - 1)]++;
    player_stats->bingos[min_int(figures->bingos, BINGO_BINS - 1)]++;
    if (game->result.ending != ENDING_CHALLENGE)
        count_stuck_tiles(stats, player_stats, game->tiles_left[seat]);
    offer_highlights(stats, game, seat);
}

static void drop_every_other_checkpoint(ReportStats *stats) {
    stats->checkpoints /= 2;
    stats->stride *= 2;
    for (int player = 0; player < stats->standings->schedule.players; player++) {
        Estimate *rates = stats->players[player].win_rates;
        for (int i = 0; i < stats->checkpoints; i++)
            rates[i] = rates[2 * i + 1];
    }
}

static void add_checkpoint(ReportStats *stats) {
    const Standings *standings = stats->standings;
    for (int player = 0; player < standings->schedule.players; player++)
        stats->players[player].win_rates[stats->checkpoints] =
            record_win_rate(&standings->players[player].record, &standings->schedule);
    if (++stats->checkpoints == MAX_CHECKPOINTS)
        drop_every_other_checkpoint(stats);
}

void report_stats_add(ReportStats *stats, const SavedGame *game) {
    standings_add(stats->standings, &game->result);
    if (stats->standings->games % stats->stride == 0)
        add_checkpoint(stats);
    for (int seat = 0; seat < 2 && game->result.ending != ENDING_FORFEIT; seat++)
        add_seat(stats, game, seat);
}
