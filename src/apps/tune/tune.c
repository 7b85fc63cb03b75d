#include "tune/tune.h"

#include "base/pool.h"
#include "tune/history.h"

typedef struct {
    const MatchPlan *plan;
    const TuneHooks *hooks;
    Spsa *spsa;
    Journal *history;               // may be NULL
    Referee *referees[MAX_THREADS]; // by job
    GameRange batch;
    _Atomic int64_t next_to_begin;
    GameResult *results; // of the batch; one that was not played has no ending
} Tuning;

static GArray *settings_for(const Spsa *spsa, int64_t game, int side) {
    double values[MAX_PARAMETERS];
    spsa_trial(spsa, (game - 1) / 2, side, values);
    return parameters_as_settings(spsa->parameters, spsa->count, values);
}

static bool play_game(const Tuning *tuning, Referee *referee, int64_t number) {
    g_autoptr(GArray) first = settings_for(tuning->spsa, number, 0);
    g_autoptr(GArray) second = settings_for(tuning->spsa, number, 1);
    referee_set_trial(referee, 0, (const Setting *)first->data, (int)first->len);
    referee_set_trial(referee, 1, (const Setting *)second->data, (int)second->len);
    Fixture fixture = schedule_fixture(&tuning->plan->schedule, number);
    return referee_play(referee, &fixture, &tuning->results[number - tuning->batch.first]);
}

static void run_job(void *context, int job) {
    Tuning *tuning = context;
    if (!tuning->referees[job])
        tuning->referees[job] = referee_new(tuning->plan, tuning->hooks->stop);
    for (int64_t number; (number = tuning->next_to_begin++) <= tuning->batch.last;)
        if (!play_game(tuning, tuning->referees[job], number))
            return;
}

// Side 0 has the first seat in a pair's first game, and the second in the other.
static bool learn_from_pair(Tuning *tuning, const GameResult pair[2], GError **error) {
    for (int game = 0; game < 2; game++)
        tuning->hooks->listener(tuning->hooks->context, tuning->spsa, &pair[game]);
    int wins = result_adjusted_wins(&pair[0], 0) + result_adjusted_wins(&pair[1], 1);
    double lead = (double)(wins - LUCK_STEPS_PER_WIN) / LUCK_STEPS_PER_WIN;
    spsa_learn(tuning->spsa, lead);
    return !tuning->history || history_add(tuning->history, tuning->spsa, lead, error);
}

// A run may have ended, and so may resume, in the middle of a batch.
static bool play_batch(Tuning *tuning, Pool *pool, GError **error) {
    const Spsa *spsa = tuning->spsa;
    int64_t end = (spsa->pairs / spsa->batch + 1) * spsa->batch;
    tuning->batch = (GameRange){2 * spsa->pairs + 1, MIN(2 * end, tuning->plan->schedule.games)};
    tuning->next_to_begin = tuning->batch.first;
    int64_t games = range_length(tuning->batch);
    g_autofree GameResult *results = tuning->results = g_new0(GameResult, games);
    pool_run(pool, run_job, tuning);
    for (const GameResult *pair = results; pair < results + games; pair += 2)
        if (!pair[0].ending || !pair[1].ending || !learn_from_pair(tuning, pair, error))
            return false;
    return true;
}

static bool play_batches(Tuning *tuning, GError **error) {
    int jobs = min_int(tuning->plan->jobs, 2 * tuning->spsa->batch);
    Pool *pool = pool_new(jobs);
    bool goes_on = true;
    while (goes_on && 2 * tuning->spsa->pairs < tuning->plan->schedule.games)
        goes_on = play_batch(tuning, pool, error);
    // An engine must end before the thread that started it.
    for (int job = 1; job < jobs; job++)
        if (tuning->referees[job])
            referee_free(tuning->referees[job]);
    pool_free(pool);
    return goes_on;
}

TuneOutcome tune_run(const MatchPlan *plan, Parameter *parameters, Spsa *spsa,
                     const TuneHooks *hooks, GError **error) {
    g_autoptr(Referee) referee = referee_new(plan, hooks->stop);
    if (!referee_try_engines(referee, error))
        return TUNE_REFUSED;
    for (int i = 0; i < spsa->count; i++)
        if (!parameter_look_up(&parameters[i], plan, referee, error))
            return TUNE_REFUSED;
    g_autoptr(Journal) history =
        hooks->folder ? history_open(hooks->folder, hooks->resume, plan, spsa, error) : NULL;
    if (hooks->folder && !history)
        return TUNE_REFUSED;
    Tuning tuning = {plan, hooks, spsa, history, .referees = {referee}};
    return play_batches(&tuning, error) ? TUNE_FINISHED : TUNE_CUT_SHORT;
}
