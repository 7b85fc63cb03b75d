#include "report/quality.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>

#include "gcg/replay.h"
#include "match/stats/summary.h"

// A Sample holds integers, which add up alike in any order.
enum { STEPS_PER_POINT = 100, STEPS_PER_WIN = 10000 };

static bool find_turn(const GArray *turns, int given_turns, const SampledMove *sampled,
                      ReplayedTurn *found, GError **error) {
    int earlier = 0;
    for (guint index = (guint)given_turns; index < turns->len; index++) {
        *found = g_array_index(turns, ReplayedTurn, index);
        const Position *position = &found->view.position;
        if (position->mover != sampled->seat || earlier++ < sampled->turn)
            continue;
        return (position_rack_known(position, sampled->seat) && !found->turn.tiles_hidden) ||
               FAIL(error, ERROR_BAD_INPUT, "turn %u does not give all its tiles", index + 1);
    }
    return FAIL(error, ERROR_BAD_INPUT, "it has fewer moves than %s says", LINES_FILE);
}

static bool load_turn(const SampledMove *sampled, const Rules *rules, ReplayedTurn *turn,
                      GError **error) {
    g_autofree char *path = saved_gcg_path(sampled->folder, sampled->game);
    g_autoptr(GcgRecord) record = gcg_read_file(path, rules, error);
    if (!record)
        return false;
    g_autoptr(GArray) turns = gcg_replay(record, rules, error);
    if (turns && find_turn(turns, record->given_turns, sampled, turn, error))
        return true;
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return false;
}

typedef struct {
    const GArray *sample;
    const Setup *setup;
    pthread_mutex_t lock; // over the losses and the error
    Quality *quality;
    GError *error;
} Measurement;

static void add_loss(Losses *losses, const Grade *grade) {
    losses->best_moves += grade->was_best;
    losses->proven_moves += grade->is_exact;
    sample_add(&losses->points, (int)lround(grade->points_lost * STEPS_PER_POINT));
    sample_add(&losses->win_chance, (int)lround(grade->win_chance_lost * STEPS_PER_WIN));
}

static void judge_sampled_move(void *context, Player *judge, int index) {
    Measurement *measurement = context;
    const Setup *setup = measurement->setup;
    const SampledMove *sampled = &g_array_index(measurement->sample, SampledMove, index);
    g_autoptr(GError) error = NULL;
    ReplayedTurn replayed;
    if (!load_turn(sampled, &setup->rules, &replayed, &error)) {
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
    Grade grade = judge_move(judge, &setup->knowledge, view, &move, &measurement->quality->limits,
                             sampled->key);
    Losses *losses = measurement->quality->losses[sampled->player];
    pthread_mutex_lock(&measurement->lock);
    add_loss(&losses[PHASE_ALL], &grade);
    add_loss(&losses[view->position.bag > 0 ? PHASE_MIDGAME : PHASE_ENDGAME], &grade);
    pthread_mutex_unlock(&measurement->lock);
}

Quality *quality_measure(const GArray *sample, const Setup *setup, const JudgeLimits *limits,
                         JudgePool *judges, GError **error) {
    ReplayedTurn unused;
    for (guint index = 0; index < sample->len; index++)
        if (!load_turn(&g_array_index(sample, SampledMove, index), &setup->rules, &unused, error))
            return NULL;
    g_autofree Quality *quality = g_new0(Quality, 1);
    quality->limits = *limits;
    quality->has_network = setup->knowledge.network != NULL;
    Measurement measurement = {sample, setup, .lock = PTHREAD_MUTEX_INITIALIZER,
                               .quality = quality};
    judge_pool_run(judges, (int)sample->len, judge_sampled_move, &measurement);
    if (!measurement.error)
        return g_steal_pointer(&quality);
    g_propagate_error(error, measurement.error);
    return NULL;
}

Estimate losses_points(const Losses *losses) {
    return sample_mean_in_steps(&losses->points, STEPS_PER_POINT);
}

Estimate losses_win_chance(const Losses *losses) {
    return sample_mean_in_steps(&losses->win_chance, STEPS_PER_WIN);
}

double losses_best_rate(const Losses *losses) {
    return (double)losses->best_moves / (double)MAX(1, losses_moves(losses));
}

const char *phase_label(Phase phase) {
    return (const char *[PHASES]){"all moves", "with a bag", "bag empty"}[phase];
}

char *quality_describe_judge(const Quality *quality) {
    return g_strdup_printf("a %d-ply simulation of %d moves%s, or the solvers",
                           quality->limits.plies, quality->limits.candidates,
                           quality->has_network ? " with the network" : "");
}

char *describe_estimate(Estimate estimate, double scale, int decimals, const char *unit) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%.*f%s", decimals, estimate.mean * scale, unit);
    if (isfinite(estimate.low) && isfinite(estimate.high))
        g_string_append_printf(text, " (%.*f to %.*f)", decimals, estimate.low * scale, decimals,
                               estimate.high * scale);
    return g_string_free(text, FALSE);
}

static void write_row(GString *out, Phase phase, const Losses *losses) {
    g_autofree char *points = describe_estimate(losses_points(losses), 1, 2, "");
    g_autofree char *chance = describe_estimate(losses_win_chance(losses), 100, 2, "%");
    g_string_append_printf(out, "  %-10s %7" PRId64 " %5.0f%%   %-24s %s\n", phase_label(phase),
                           losses_moves(losses), 100 * losses_best_rate(losses), points, chance);
}

void quality_write_text(GString *out, const Quality *quality, const Standings *standings) {
    g_autofree char *judge = quality_describe_judge(quality);
    g_string_append_printf(out, "\nLost per move, against %s\n", judge);
    g_string_append_printf(out, "%20s %6s   %-24s %s\n", "judged", "best", "points (95% interval)",
                           "win chance");
    for (int player = 0; player < standings->schedule.players; player++) {
        g_string_append_printf(out, "%s\n", standings->players[player].name);
        for (Phase phase = 0; phase < PHASES; phase++)
            if (losses_moves(&quality->losses[player][phase]) > 0)
                write_row(out, phase, &quality->losses[player][phase]);
    }
}

static json_t *losses_json(const Losses *losses) {
    if (losses_moves(losses) == 0)
        return json_null();
    Estimate points = losses_points(losses);
    Estimate chance = losses_win_chance(losses);
    // clang-format off
    return json_pack("{sI sI sf sf so sf so}",
        "moves", (json_int_t)losses_moves(losses),
        "proven_moves", (json_int_t)losses->proven_moves,
        "best_move_rate", losses_best_rate(losses),
        "points_lost", points.mean,
        "points_lost_ci95", interval_json(points),
        "win_chance_lost", chance.mean,
        "win_chance_lost_ci95", interval_json(chance));
    // clang-format on
}

static json_t *player_json(const Losses losses[PHASES]) {
    json_t *object = losses_json(&losses[PHASE_ALL]);
    if (json_is_object(object)) {
        json_object_set_new(object, "midgame", losses_json(&losses[PHASE_MIDGAME]));
        json_object_set_new(object, "endgame", losses_json(&losses[PHASE_ENDGAME]));
    }
    return object;
}

static json_t *judge_json(const Quality *quality) {
    const JudgeLimits *limits = &quality->limits;
    return json_pack("{si si si si si sb}", "plies", limits->plies, "candidates",
                     limits->candidates, "choosing_iterations", limits->choosing_iterations,
                     "measuring_iterations", limits->measuring_iterations, "preendgame_nodes",
                     limits->preendgame_nodes, "network", quality->has_network);
}

void quality_write_json(GString *out, const Quality *quality, const Standings *standings) {
    g_autoptr(json_t) summary = summary_json(standings);
    json_t *players = json_object_get(summary, "players");
    for (size_t player = 0; player < json_array_size(players); player++)
        json_object_set_new(json_array_get(players, player), "quality",
                            player_json(quality->losses[player]));
    json_object_set_new(summary, "judge", judge_json(quality));
    json_write(out, summary, true);
}
