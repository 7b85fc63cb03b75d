#include "report/move_sample.h"

typedef struct {
    GArray *moves;    // up to twice as many as are wanted, so that trimming is rare
    uint64_t ceiling; // no higher key can be in the sample
} Reservoir;

struct MoveSample {
    uint64_t seed;
    int players;
    guint wanted;
    GStringChunk *folders;
    Reservoir reservoirs[MAX_PLAYERS];
};

MoveSample *move_sample_new(const Schedule *schedule, int per_player) {
    MoveSample *sample = g_new(MoveSample, 1);
    *sample = (MoveSample){schedule->seed, schedule->players, (guint)per_player,
                           .folders = g_string_chunk_new(1024)};
    for (int player = 0; player < sample->players; player++)
        sample->reservoirs[player] =
            (Reservoir){g_array_new(FALSE, FALSE, sizeof(SampledMove)), UINT64_MAX};
    return sample;
}

void move_sample_free(MoveSample *sample) {
    for (int player = 0; player < sample->players; player++)
        g_array_unref(sample->reservoirs[player].moves);
    g_string_chunk_free(sample->folders);
    g_free(sample);
}

static int compare_keys(const void *first, const void *second) {
    uint64_t a = ((const SampledMove *)first)->key;
    uint64_t b = ((const SampledMove *)second)->key;
    return (a > b) - (a < b);
}

static void trim(Reservoir *reservoir, guint wanted) {
    g_array_sort(reservoir->moves, compare_keys);
    if (reservoir->moves->len <= wanted)
        return;
    g_array_set_size(reservoir->moves, wanted);
    reservoir->ceiling = g_array_index(reservoir->moves, SampledMove, wanted - 1).key;
}

static void offer_seat(MoveSample *sample, const SavedGame *game, int seat) {
    const Fixture *fixture = &game->result.fixture;
    SampledMove sampled = {.player = fixture->players[seat], .game = fixture->number, .seat = seat};
    Reservoir *reservoir = &sample->reservoirs[sampled.player];
    Random keys = random_stream(~sample->seed, 2 * (uint64_t)sampled.game + (uint64_t)seat);
    for (; sampled.turn < game->result.seats[seat].moves; sampled.turn++) {
        sampled.key = random_next(&keys);
        if (sampled.key > reservoir->ceiling)
            continue;
        sampled.folder = g_string_chunk_insert_const(sample->folders, game->folder);
        g_array_append_val(reservoir->moves, sampled);
        if (reservoir->moves->len == 2 * sample->wanted)
            trim(reservoir, sample->wanted);
    }
}

void move_sample_offer(MoveSample *sample, const SavedGame *game) {
    for (int seat = 0; seat < 2 && game->result.ending != ENDING_FORFEIT; seat++)
        offer_seat(sample, game, seat);
}

GArray *move_sample_list(MoveSample *sample) {
    GArray *list = g_array_new(FALSE, FALSE, sizeof(SampledMove));
    for (int player = 0; player < sample->players; player++) {
        Reservoir *reservoir = &sample->reservoirs[player];
        trim(reservoir, sample->wanted);
        g_array_append_vals(list, reservoir->moves->data, reservoir->moves->len);
    }
    return list;
}
