#include "report/quality.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>

#include "base/pool.h"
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
    const Judging *judging;
    atomic_uint next;
    pthread_mutex_t lock; // over the rest
    Quality *quality;
    int64_t done;
    GError *error;
} Panel;

static void add_loss(Losses *losses, const Loss *loss) {
    losses->best_moves += loss->was_best;
    sample_add(&losses->points, (int)lround(loss->points * STEPS_PER_POINT));
    sample_add(&losses->win_chance, (int)lround(loss->win_chance * STEPS_PER_WIN));
}

static bool judge_pick(Panel *panel, Player *judge, const Pick *pick, GError **error) {
    const Setup *setup = panel->judging->setup;
    ReplayedTurn replayed;
    if (!load_turn(pick, &setup->rules, &replayed, error))
        return false;
    const View *view = &replayed.view;
    Move move = replayed.turn.withdrawn ? move_pass() : replayed.turn.move;
    if (move_is_phony(setup->knowledge.lexicon, &view->position.board, &move))
        return true;
    Loss loss =
        judge_move(judge, &setup->knowledge, view, &move, &panel->judging->effort, pick->key);
    Losses *losses = panel->quality->losses[pick->player];
    pthread_mutex_lock(&panel->lock);
    add_loss(&losses[PHASE_ALL], &loss);
    add_loss(&losses[view->position.bag > 0 ? PHASE_MIDGAME : PHASE_ENDGAME], &loss);
    pthread_mutex_unlock(&panel->lock);
    return true;
}

static void judge_picks(void *context, int thread) {
    Panel *panel = context;
    const Judging *judging = panel->judging;
    Player *judge = player_new();
    bool sound = true;
    for (guint index; sound && (index = atomic_fetch_add(&panel->next, 1)) < panel->picks->len;) {
        g_autoptr(GError) error = NULL;
        judge_pick(panel, judge, &g_array_index(panel->picks, Pick, index), &error);
        pthread_mutex_lock(&panel->lock);
        if (!panel->error)
            panel->error = g_steal_pointer(&error);
        sound = !panel->error;
        int64_t done = ++panel->done;
        pthread_mutex_unlock(&panel->lock);
        if (thread == 0 && judging->progress)
            judging->progress(judging->context, done);
    }
    player_free(judge);
}

Quality *quality_measure(const GArray *picks, const Judging *judging, GError **error) {
    ReplayedTurn unused;
    for (guint index = 0; index < picks->len; index++)
        if (!load_turn(&g_array_index(picks, Pick, index), &judging->setup->rules, &unused, error))
            return NULL;
    g_autofree Quality *quality = g_new0(Quality, 1);
    quality->effort = judging->effort;
    Panel panel = {picks, judging, .lock = PTHREAD_MUTEX_INITIALIZER, .quality = quality};
    Pool *pool = pool_new(judging->threads);
    pool_run(pool, judge_picks, &panel);
    pool_free(pool);
    if (!panel.error)
        return g_steal_pointer(&quality);
    g_propagate_error(error, panel.error);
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
