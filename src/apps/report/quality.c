#include "report/quality.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>

#include "gcg/replay.h"

// A Sample holds integers, which add up alike in any order.
enum { STEPS_PER_POINT = 100, STEPS_PER_WIN = 10000 };

static const char *setting_of(const Manifest *manifest, const char *key, const char *part) {
    const json_t *setting = json_object_get(manifest->json, key);
    return json_string_value(part ? json_object_get(setting, part) : setting);
}

bool quality_load_setup(const Manifest *manifest, Catalog *catalog, const char *lexicon,
                        Setup *setup, GError **error) {
    Choices choices = {
        .lexicon = lexicon ? lexicon : manifest->lexicon,
        .tiles = setting_of(manifest, "tiles", "name"),
        .board = setting_of(manifest, "board", NULL),
    };
    if (!catalog_load(catalog, &choices, setup, error))
        return false;
    g_autofree char *hash = g_strdup_printf("%016" PRIx64, setup->knowledge.lexicon->words_hash);
    return g_strcmp0(hash, setting_of(manifest, "lexicon", "hash")) == 0 ||
           FAIL(error, ERROR_BAD_INPUT,
                "%s has other words than the match's %s had: give that list with --lexicon",
                choices.lexicon, manifest->lexicon);
}

static bool find_turn(const GArray *turns, const Pick *pick, ReplayedTurn *found, GError **error) {
    int earlier = 0;
    for (guint index = 0; index < turns->len; index++) {
        *found = g_array_index(turns, ReplayedTurn, index);
        const Position *position = &found->view.position;
        if (position->mover != pick->seat || earlier++ < pick->turn)
            continue;
        return (position_rack_known(position, pick->seat) && !found->turn.tiles_hidden) ||
               FAIL(error, ERROR_BAD_INPUT, "turn %u does not give all its tiles", index + 1);
    }
    return FAIL(error, ERROR_BAD_INPUT, "it has fewer moves than %s says", LINES_FILE);
}

static bool load_turn(const Pick *pick, const Rules *rules, ReplayedTurn *turn, GError **error) {
    g_autofree char *path = saved_gcg_path(pick->folder, pick->game);
    g_autoptr(GcgRecord) record = gcg_read_file(path, rules, error);
    if (!record)
        return false;
    g_autoptr(GArray) turns = gcg_replay(record, rules, error);
    if (turns && find_turn(turns, pick, turn, error))
        return true;
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return false;
}

typedef struct {
    const GArray *picks;
    const Setup *setup;
    pthread_mutex_t lock; // over the losses and the error
    Quality *quality;
    GError *error;
} Measurement;

static void add_loss(Losses *losses, const Grade *grade) {
    losses->best_moves += grade->was_best;
    sample_add(&losses->points, (int)lround(grade->points_lost * STEPS_PER_POINT));
    sample_add(&losses->win_chance, (int)lround(grade->win_chance_lost * STEPS_PER_WIN));
}

static void judge_pick(void *context, Player *judge, int index) {
    Measurement *measurement = context;
    const Setup *setup = measurement->setup;
    const Pick *pick = &g_array_index(measurement->picks, Pick, index);
    g_autoptr(GError) error = NULL;
    ReplayedTurn replayed;
    if (!load_turn(pick, &setup->rules, &replayed, &error)) {
        pthread_mutex_lock(&measurement->lock);
        if (!measurement->error)
            measurement->error = g_steal_pointer(&error);
        pthread_mutex_unlock(&measurement->lock);
        return;
    }
    const View *view = &replayed.view;
    Move move = replayed.turn.withdrawn ? move_pass() : replayed.turn.move;
    if (move_is_phony(setup->knowledge.lexicon, &view->position.board, &move))
        return;
    Grade grade =
        judge_move(judge, &setup->knowledge, view, &move, &measurement->quality->limits, pick->key);
    Losses *losses = measurement->quality->losses[pick->player];
    pthread_mutex_lock(&measurement->lock);
    add_loss(&losses[PHASE_ALL], &grade);
    add_loss(&losses[view->position.bag > 0 ? PHASE_MIDGAME : PHASE_ENDGAME], &grade);
    pthread_mutex_unlock(&measurement->lock);
}

Quality *quality_measure(const GArray *picks, const Setup *setup, const JudgeLimits *limits,
                         JudgePool *judges, GError **error) {
    ReplayedTurn unused;
    for (guint index = 0; index < picks->len; index++)
        if (!load_turn(&g_array_index(picks, Pick, index), &setup->rules, &unused, error))
            return NULL;
    g_autofree Quality *quality = g_new0(Quality, 1);
    quality->limits = *limits;
    Measurement measurement = {picks, setup, .lock = PTHREAD_MUTEX_INITIALIZER, .quality = quality};
    judge_pool_run(judges, (int)picks->len, judge_pick, &measurement);
    if (!measurement.error)
        return g_steal_pointer(&quality);
    g_propagate_error(error, measurement.error);
    return NULL;
}

static Estimate mean_in_units(const Sample *sample, int steps) {
    Estimate mean = sample_mean(sample);
    return (Estimate){mean.mean / steps, mean.low / steps, mean.high / steps};
}

Estimate losses_points(const Losses *losses) {
    return mean_in_units(&losses->points, STEPS_PER_POINT);
}

Estimate losses_win_chance(const Losses *losses) {
    return mean_in_units(&losses->win_chance, STEPS_PER_WIN);
}

double losses_best_rate(const Losses *losses) {
    return (double)losses->best_moves / (double)MAX(1, losses_moves(losses));
}
