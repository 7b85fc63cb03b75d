#include "report/move_sample.h"

typedef struct {
    GArray *picks;    // up to twice as many as are wanted, so that trimming is rare
    uint64_t ceiling; // no higher key can be in the sample
} Reservoir;

struct Picks {
    uint64_t seed;
    int players;
    guint wanted;
    GStringChunk *folders;
    Reservoir reservoirs[MAX_PLAYERS];
};

Picks *picks_new(const Schedule *schedule, int per_player) {
    Picks *picks = g_new(Picks, 1);
    *picks = (Picks){schedule->seed, schedule->players, (guint)per_player,
                     .folders = g_string_chunk_new(1024)};
    for (int player = 0; player < picks->players; player++)
        picks->reservoirs[player] =
            (Reservoir){g_array_new(FALSE, FALSE, sizeof(Pick)), UINT64_MAX};
    return picks;
}

void picks_free(Picks *picks) {
    for (int player = 0; player < picks->players; player++)
        g_array_unref(picks->reservoirs[player].picks);
    g_string_chunk_free(picks->folders);
    g_free(picks);
}

static int compare_keys(const void *first, const void *second) {
    uint64_t a = ((const Pick *)first)->key;
    uint64_t b = ((const Pick *)second)->key;
    return (a > b) - (a < b);
}

static void trim(Reservoir *reservoir, guint wanted) {
    g_array_sort(reservoir->picks, compare_keys);
    if (reservoir->picks->len <= wanted)
        return;
    g_array_set_size(reservoir->picks, wanted);
    reservoir->ceiling = g_array_index(reservoir->picks, Pick, wanted - 1).key;
}

static void offer_seat(Picks *picks, const SavedGame *game, int seat) {
    const Fixture *fixture = &game->result.fixture;
    Pick pick = {.player = fixture->players[seat], .game = fixture->number, .seat = seat};
    Reservoir *reservoir = &picks->reservoirs[pick.player];
    Random keys = random_stream(~picks->seed, 2 * (uint64_t)pick.game + (uint64_t)seat);
    for (; pick.turn < game->result.seats[seat].moves; pick.turn++) {
        pick.key = random_next(&keys);
        if (pick.key > reservoir->ceiling)
            continue;
        pick.folder = g_string_chunk_insert_const(picks->folders, game->folder);
        g_array_append_val(reservoir->picks, pick);
        if (reservoir->picks->len == 2 * picks->wanted)
            trim(reservoir, picks->wanted);
    }
}

void picks_offer(Picks *picks, const SavedGame *game) {
    for (int seat = 0; seat < 2 && game->result.ending != ENDING_FORFEIT; seat++)
        offer_seat(picks, game, seat);
}

GArray *picks_list(Picks *picks) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Pick));
    for (int player = 0; player < picks->players; player++) {
        Reservoir *reservoir = &picks->reservoirs[player];
        trim(reservoir, picks->wanted);
        g_array_append_vals(list, reservoir->picks->data, reservoir->picks->len);
    }
    return list;
}
