#include "match/run/restore.h"

#include <glib/gstdio.h>
#include <pthread.h>

#include "base/pool.h"
#include "base/random.h"
#include "match/run/referee.h"

typedef struct {
    int64_t number;
    uint64_t outcome;
} LostRecord;

typedef struct {
    ResultFolder *folder;
    const MatchPlan *plan;
    const atomic_bool *stop;
    GArray *lost;
    atomic_uint next;
    pthread_mutex_t mutex; // guards the two below
    int64_t restored;
    GError *failure;
} Restorer;

// All that a line says of the play itself.
static uint64_t outcome_of(const GameResult *result) {
    uint64_t hash = hash_combine(result->ending, (uint64_t)result->winner);
    for (const SeatResult *seat = result->seats; seat < result->seats + 2; seat++) {
        const int figures[] = {seat->score, seat->moves, seat->bingos, seat->best_move_score};
        hash = hash_bytes(hash, figures, sizeof figures);
    }
    return hash;
}

// A crash may leave a file empty.
static void note_if_lost(void *lost, const SavedGame *game) {
    LostRecord record = {game->result.fixture.number, outcome_of(&game->result)};
    g_autofree char *path = saved_gcg_path(game->folder, record.number);
    GStatBuf status;
    if (g_stat(path, &status) != 0 || status.st_size == 0)
        g_array_append_val(lost, record);
}

static bool keep_record(Restorer *restorer, const Game *game, const GameResult *result) {
    g_autoptr(GString) gcg = g_string_new(NULL);
    records_write_gcg(gcg, restorer->plan, game, result);
    pthread_mutex_lock(&restorer->mutex);
    bool is_kept = !restorer->failure && folder_write_gcg(restorer->folder, result->fixture.number,
                                                          gcg, &restorer->failure);
    restorer->restored += is_kept;
    pthread_mutex_unlock(&restorer->mutex);
    return is_kept;
}

static void replay_games(void *context, int job) {
    (void)job;
    Restorer *restorer = context;
    g_autoptr(Referee) referee = referee_new(restorer->plan, restorer->stop);
    for (guint index; (index = restorer->next++) < restorer->lost->len;) {
        const LostRecord *lost = &g_array_index(restorer->lost, LostRecord, index);
        Fixture fixture = schedule_fixture(&restorer->plan->schedule, lost->number);
        GameResult result;
        if (!referee_play(referee, &fixture, &result) ||
            (outcome_of(&result) == lost->outcome &&
             !keep_record(restorer, referee_game(referee, 0), &result)))
            return;
    }
}

bool restore_records(ResultFolder *folder, const MatchPlan *plan, const Manifest *manifest,
                     const atomic_bool *stop, Restoration *restoration, GError **error) {
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(LostRecord));
    g_autoptr(GameSet) seen = game_set_new();
    if (!folder_read_games(folder, manifest, &(RecordVisitor){note_if_lost, lost, seen}, error))
        return false;
    if (lost->len == 0)
        return true;
    Restorer restorer = {folder, plan, stop, lost, .mutex = PTHREAD_MUTEX_INITIALIZER};
    Pool *pool = pool_new((int)MIN((guint)plan->jobs, lost->len));
    pool_run(pool, replay_games, &restorer);
    pool_free(pool);
    *restoration = (Restoration){lost->len, restorer.restored};
    if (restorer.failure)
        g_propagate_error(error, restorer.failure);
    return !restorer.failure;
}
