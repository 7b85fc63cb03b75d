#include "match/match.h"

#include <pthread.h>

#include "base/pool.h"
#include "match/folder.h"
#include "match/referee.h"

typedef struct {
    const Plan *plan;
    const MatchHooks *hooks;
    Folder *folder;
    Referee *first_referee; // job 0's, whose engines are already running
    _Atomic int64_t games_begun;
    pthread_mutex_t mutex; // guards the two below, and the listener
    Standings *standings;
    GError *failure;
} Match;

static void record(Match *match, const Game *game, const GameResult *result) {
    g_autoptr(GError) failure = NULL;
    bool saved = !match->folder || folder_add_game(match->folder, game, result, &failure);
    pthread_mutex_lock(&match->mutex);
    if (saved) {
        standings_add(match->standings, result);
        if (match->hooks->listener)
            match->hooks->listener(match->hooks->context, match->standings, result);
    } else if (!match->failure) {
        match->failure = g_steal_pointer(&failure);
        atomic_store(match->hooks->stop, true);
    }
    pthread_mutex_unlock(&match->mutex);
}

static void run_job(void *context, int job) {
    Match *match = context;
    const Schedule *schedule = &match->plan->schedule;
    g_autoptr(Referee) own = job > 0 ? referee_new(match->plan, match->hooks->stop) : NULL;
    Referee *referee = own ? own : match->first_referee;
    for (int64_t number; (number = ++match->games_begun) <= schedule_length(schedule);) {
        Fixture fixture = schedule_fixture(schedule, number);
        GameResult result;
        if (!referee_play(referee, &fixture, &result))
            return;
        record(match, referee_game(referee), &result);
    }
}

static Standings *empty_standings(const Plan *plan) {
    const char *names[MAX_PLAYERS] = {0};
    for (int player = 0; player < plan->schedule.players; player++)
        names[player] = plan->entrants[player].name;
    return standings_new(&plan->schedule, names);
}

Standings *match_run(const Plan *plan, const MatchHooks *hooks, GError **error) {
    g_autoptr(Referee) referee = referee_new(plan, hooks->stop);
    if (!referee_try_engines(referee, error))
        return NULL;
    g_autoptr(Folder) folder = hooks->folder ? folder_create(hooks->folder, plan, error) : NULL;
    if (hooks->folder && !folder)
        return NULL;

    Match match = {plan, hooks, folder, referee, .standings = empty_standings(plan)};
    pthread_mutex_init(&match.mutex, NULL);
    Pool *pool = pool_new((int)MIN(plan->jobs, schedule_length(&plan->schedule)));
    pool_run(pool, run_job, &match);
    pool_free(pool);
    pthread_mutex_destroy(&match.mutex);
    if (match.failure)
        g_propagate_error(error, match.failure);
    return match.standings;
}
