#include "report/quality_summary.h"

#include <inttypes.h>
#include <math.h>

#include "match/stats/summary.h"

const char *phase_label(Phase phase) {
    return (const char *[PHASES]){"all moves", "with a bag", "bag empty"}[phase];
}

char *quality_describe_judge(const Quality *quality) {
    return g_strdup_printf("a %d-ply simulation of %d moves, or the solver", quality->limits.plies,
                           quality->limits.candidates);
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
    return json_pack("{sI sf sf so sf so}", "moves", (json_int_t)losses_moves(losses),
                     "best_move_rate", losses_best_rate(losses), "points_lost", points.mean,
                     "points_lost_ci95", interval_json(points), "win_chance_lost", chance.mean,
                     "win_chance_lost_ci95", interval_json(chance));
}

static json_t *player_json(const Losses losses[PHASES]) {
    json_t *object = losses_json(&losses[PHASE_ALL]);
    if (json_is_object(object)) {
        json_object_set_new(object, "midgame", losses_json(&losses[PHASE_MIDGAME]));
        json_object_set_new(object, "endgame", losses_json(&losses[PHASE_ENDGAME]));
    }
    return object;
}

static json_t *limits_json(const JudgeLimits *limits) {
    return json_pack("{si si si si}", "plies", limits->plies, "candidates", limits->candidates,
                     "choosing_iterations", limits->choosing_iterations, "measuring_iterations",
                     limits->measuring_iterations);
}

void quality_write_json(GString *out, const Quality *quality, const Standings *standings) {
    g_autoptr(json_t) summary = summary_json(standings);
    json_t *players = json_object_get(summary, "players");
    for (size_t player = 0; player < json_array_size(players); player++)
        json_object_set_new(json_array_get(players, player), "quality",
                            player_json(quality->losses[player]));
    json_object_set_new(summary, "judge", limits_json(&quality->limits));
    json_write(out, summary, true);
}
