#include "report/stats.h"

#include <string.h>

Digest *digest_new(const Manifest *manifest) {
    Digest *digest = g_new0(Digest, 1);
    digest->standings = standings_new(&manifest->schedule, manifest->names);
    digest->profiles = g_new0(Profile, manifest->schedule.players);
    digest->stride = 2 * (int64_t)schedule_pairings(&manifest->schedule);
    return digest;
}

void digest_free(Digest *digest) {
    standings_free(digest->standings);
    g_free(digest->profiles);
    g_free(digest);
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

static void offer_highlights(Digest *digest, const SavedGame *game, int seat) {
    const GameResult *result = &game->result;
    Highlight highlight = {
        .score = result->seats[seat].score,
        .game = result->fixture.number,
        .player = result->fixture.players[seat],
        .opponent = result->fixture.players[!seat],
        .opponents_score = result->seats[!seat].score,
    };
    offer_highlight(&digest->games, &highlight);
    if (!game->best_move[seat])
        return;
    highlight.score = result->seats[seat].best_move_score;
    g_strlcpy(highlight.move, game->best_move[seat], sizeof highlight.move);
    offer_highlight(&digest->moves, &highlight);
}

// Tiles are told apart by their text, so that a report needs no set of tiles. Gives -1 for more
// kinds than any set has.
static int take_tile(Digest *digest, const char **rack) {
    const char *bracket = **rack == '[' ? strchr(*rack, ']') : NULL;
    const char *end = bracket ? bracket + 1 : g_utf8_next_char(*rack);
    char label[TILE_LABEL_SIZE];
    g_strlcpy(label, *rack, MIN(sizeof label, (size_t)(end - *rack) + 1));
    *rack = end;
    for (int tile = 0; tile < digest->tile_count; tile++)
        if (g_str_equal(digest->tiles[tile], label))
            return tile;
    if (digest->tile_count == MAX_KINDS)
        return -1;
    memcpy(digest->tiles[digest->tile_count], label, sizeof label);
    return digest->tile_count++;
}

// A rack is sorted, so equal tiles lie together.
static void count_stuck_tiles(Digest *digest, Profile *profile, const char *rack) {
    profile->stuck += *rack != '\0';
    for (int previous = -1; *rack;) {
        int tile = take_tile(digest, &rack);
        if (tile >= 0 && tile != previous)
            profile->stuck_with[tile]++;
        previous = tile;
    }
}

static void add_seat(Digest *digest, const SavedGame *game, int seat) {
    const SeatResult *figures = &game->result.seats[seat];
    Profile *profile = &digest->profiles[game->result.fixture.players[seat]];
    profile->scores[clamp_int(figures->score / SCORE_BIN_WIDTH, 0, SCORE_BINS - 1)]++;
    profile->bingos[min_int(figures->bingos, BINGO_BINS - 1)]++;
    if (game->result.ending != ENDING_CHALLENGE)
        count_stuck_tiles(digest, profile, game->tiles_left[seat]);
    offer_highlights(digest, game, seat);
}

static void drop_every_other_checkpoint(Digest *digest) {
    digest->checkpoints /= 2;
    digest->stride *= 2;
    for (int player = 0; player < digest->standings->schedule.players; player++) {
        Estimate *rates = digest->profiles[player].win_rates;
        for (int i = 0; i < digest->checkpoints; i++)
            rates[i] = rates[2 * i + 1];
    }
}

static void add_checkpoint(Digest *digest) {
    const Standings *standings = digest->standings;
    for (int player = 0; player < standings->schedule.players; player++)
        digest->profiles[player].win_rates[digest->checkpoints] =
            record_win_rate(&standings->players[player].record, &standings->schedule);
    if (++digest->checkpoints == MAX_CHECKPOINTS)
        drop_every_other_checkpoint(digest);
}

void digest_add(Digest *digest, const SavedGame *game) {
    standings_add(digest->standings, &game->result);
    if (digest->standings->games % digest->stride == 0)
        add_checkpoint(digest);
    for (int seat = 0; seat < 2 && game->result.ending != ENDING_FORFEIT; seat++)
        add_seat(digest, game, seat);
}
