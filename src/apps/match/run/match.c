#include "match/run/match.h"

#include <pthread.h>

#include "base/pool.h"
#include "match/run/referee.h"
#include "match/store/folder.h"
#include "match/store/records.h"

// A game that has ended, with the texts that the folder is to keep if there is one.
typedef struct {
    GameResult result;
    GString *gcg;
    GString *line;
} FinishedGame;

typedef struct {
    const MatchPlan *plan;
    const MatchHooks *hooks;
    GameRange range;
    GameSet *saved;         // by earlier runs; it does not change once the jobs start
    Referee *first_referee; // job 0's, whose engines are already running
    int games_at_once;      // for each job
    _Atomic int64_t next_to_begin;
    pthread_mutex_t mutex; // guards all below, and the listener
    ResultFolder *folder;
    Standings *standings;
    GHashTable *waiting; // games that have ended before their turn to be counted, by number
    int64_t next_to_count;
    bool over; // it is decided, or a game could not be saved
    GError *failure;
} Match;

static FinishedGame *finished_new(const MatchPlan *plan, const Game *game, const GameResult *result,
                                  bool with_texts) {
    FinishedGame *finished = g_new(FinishedGame, 1);
    *finished = (FinishedGame){*result, g_string_new(NULL), g_string_new(NULL)};
    if (with_texts) {
        records_write_gcg(finished->gcg, plan, game, result);
        records_write_line(finished->line, plan, game, result);
    }
    return finished;
}

static void finished_free(void *data) {
    FinishedGame *finished = data;
    g_string_free(finished->gcg, TRUE);
    g_string_free(finished->line, TRUE);
    g_free(finished);
}

static void count(Match *match, const FinishedGame *game) {
    if (match->over)
        return;
    const MatchHooks *hooks = match->hooks;
    bool saved = !match->folder || folder_add_game(match->folder, game->result.fixture.number,
                                                   game->gcg, game->line, &match->failure);
    if (saved)
        standings_add(match->standings, &game->result);
    if (saved && hooks->listener)
        hooks->listener(hooks->context, match->standings, &game->result);
    match->over = !saved || standings_are_decided(match->standings);
    if (match->over)
        atomic_store(hooks->stop, true);
}

// Where a match stops early must not depend on which job is quickest, so its games wait their turn.
static void count_those_due(Match *match) {
    for (;; match->next_to_count++) {
        const FinishedGame *due = g_hash_table_lookup(match->waiting, &match->next_to_count);
        if (due) {
            count(match, due);
            g_hash_table_remove(match->waiting, &match->next_to_count);
        } else if (!game_set_has(match->saved, match->next_to_count)) {
            return;
        }
    }
}

static void record(Match *match, const Game *game, const GameResult *result) {
    FinishedGame *finished = finished_new(match->plan, game, result, match->hooks->folder != NULL);
    pthread_mutex_lock(&match->mutex);
    if (schedule_may_stop_early(&match->plan->schedule)) {
        g_hash_table_insert(match->waiting, &finished->result.fixture.number, finished);
        count_those_due(match);
    } else {
        count(match, finished);
        finished_free(finished);
    }
    pthread_mutex_unlock(&match->mutex);
}

// Returns how many it has taken. Near the end those are fewer, so that the jobs finish together.
static int take_fixtures(Match *match, Fixture *fixtures) {
    int64_t share = (match->range.last - match->next_to_begin) / match->plan->jobs + 1;
    int64_t most = CLAMP(share, 1, match->games_at_once);
    int count = 0;
    for (int64_t number; count < most && (number = match->next_to_begin++) <= match->range.last;)
        if (!game_set_has(match->saved, number))
            fixtures[count++] = schedule_fixture(&match->plan->schedule, number);
    return count;
}

static void run_job(void *context, int job) {
    Match *match = context;
    g_autoptr(Referee) own = job > 0 ? referee_new(match->plan, match->hooks->stop) : NULL;
    Referee *referee = own ? own : match->first_referee;
    Fixture fixtures[MAX_TABLES];
    GameResult results[MAX_TABLES];
    for (int taken; (taken = take_fixtures(match, fixtures)) > 0;) {
        if (!referee_play_together(referee, fixtures, taken, results))
            return;
        for (int i = 0; i < taken; i++)
            record(match, referee_game(referee, i), &results[i]);
    }
}

static void run_jobs(Match *match) {
    int64_t games_left = range_length(match->range) - match->standings->games;
    if (games_left == 0 || standings_are_decided(match->standings))
        return;
    match->games_at_once =
        (int)CLAMP(games_left / match->plan->jobs, 1, referee_games_at_once(match->plan));
    match->next_to_begin = match->range.first;
    match->next_to_count = match->range.first;
    match->waiting = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, finished_free);
    pthread_mutex_init(&match->mutex, NULL);
    Pool *pool = pool_new((int)MIN(match->plan->jobs, games_left));
    pool_run(pool, run_job, match);
    pool_free(pool);
    pthread_mutex_destroy(&match->mutex);
    g_hash_table_unref(match->waiting);
}

typedef struct {
    Standings *standings;
    const LuckLedger *ledger; // may be NULL
} SavedCount;

static void count_saved(void *context, const SavedGame *game) {
    const SavedCount *saved = context;
    GameResult result = game->result;
    if (saved->ledger)
        luck_ledger_fill_in(saved->ledger, &result);
    standings_add(saved->standings, &result);
}

// Saved games may have been played without --luck, or judged by another judge.
static bool judge_saved(const Match *match, LuckLedger *ledger, const Manifest *manifest,
                        GError **error) {
    const MatchHooks *hooks = match->hooks;
    g_autoptr(GameSet) seen = game_set_new();
    RecordsRead reading;
    LedgerWork work = {match->plan->jobs, hooks->stop, hooks->judging, hooks->context};
    return records_read(hooks->folder, manifest, &(RecordVisitor){luck_ledger_note, ledger, seen},
                        &reading, error) &&
           luck_ledger_judge(ledger, &work, error);
}

static bool restore_saved(const Match *match, const Manifest *manifest, GError **error) {
    Restoration restoration = {0};
    if (!restore_records(match->folder, match->plan, manifest, match->hooks->stop, &restoration,
                         error))
        return false;
    if (restoration.missing > 0 && match->hooks->restored)
        match->hooks->restored(restoration);
    return true;
}

static bool take_saved(const Match *match, const Manifest *manifest, GError **error) {
    const MatchPlan *plan = match->plan;
    g_autoptr(LuckLedger) ledger =
        plan->schedule.luck_judge ? luck_ledger_new(&plan->lineup->setup, &plan->schedule) : NULL;
    RecordVisitor visitor = {count_saved, &(SavedCount){match->standings, ledger}, match->saved};
    return restore_saved(match, manifest, error) &&
           (!ledger || judge_saved(match, ledger, manifest, error)) &&
           folder_read_games(match->folder, manifest, &visitor, error);
}

static ResultFolder *open_folder(const MatchHooks *hooks, const Manifest *manifest,
                                 GError **error) {
    return hooks->resume ? folder_resume(hooks->folder, manifest, error)
                         : folder_create(hooks->folder, manifest, error);
}

Standings *match_run(const MatchPlan *plan, const MatchHooks *hooks, GError **error) {
    g_autoptr(Referee) referee = referee_new(plan, hooks->stop);
    if (!referee_try_engines(referee, error))
        return NULL;
    g_autoptr(Manifest) manifest = manifest_of_plan(plan);
    g_autoptr(Standings) standings = standings_new(&plan->schedule, manifest->names);
    g_autoptr(GameSet) saved = game_set_new();
    GameRange range = schedule_range(&plan->schedule, plan->shard);
    Match match = {plan, hooks, range, saved, referee, .standings = standings};
    g_autoptr(ResultFolder) folder = hooks->folder ? open_folder(hooks, manifest, error) : NULL;
    match.folder = folder;
    if (hooks->folder && !(folder && take_saved(&match, manifest, error)))
        return NULL;

    run_jobs(&match);
    if (match.failure)
        g_propagate_error(error, match.failure);
    return g_steal_pointer(&standings);
}
