#include <math.h>

#include "match/stats/ratings.h"
#include "match/stats/summary.h"

static json_t *real_or_null(bool known, double value) {
    return known ? json_real(value) : json_null();
}

json_t *interval_json(Estimate estimate) {
    return json_pack("[oo]", real_or_null(isfinite(estimate.low), estimate.low),
                     real_or_null(isfinite(estimate.high), estimate.high));
}

// Under its key, with its interval beside it.
static void add_estimate(json_t *object, const char *key, Estimate estimate) {
    g_autofree char *interval = g_strconcat(key, "_ci95", NULL);
    json_object_set_new(object, key, real_or_null(isfinite(estimate.mean), estimate.mean));
    json_object_set_new(object, interval, interval_json(estimate));
}

static void add_record(json_t *object, const Record *record, const Schedule *schedule) {
    json_object_update_new(object,
                           json_pack("{sI sI sI}", "wins", (json_int_t)record->wins, "losses",
                                     (json_int_t)record->losses, "ties", (json_int_t)record->ties));
    Findings plain = record_findings(record, schedule, RESULTS_PLAIN);
    add_estimate(object, "win_rate", plain.win_rate);
    add_estimate(object, "mean_spread", plain.spread);
    add_estimate(object, "elo", plain.elo);
    if (!schedule->luck_judge)
        return;
    Findings adjusted = record_findings(record, schedule, RESULTS_ADJUSTED);
    add_estimate(object, "adjusted_win_rate", adjusted.win_rate);
    add_estimate(object, "adjusted_spread", adjusted.spread);
    add_estimate(object, "adjusted_elo", adjusted.elo);
    add_estimate(object, "luck", record_luck(record));
}

static json_t *player_json(const Standing *player, const Schedule *schedule) {
    json_t *object = json_pack("{ss}", "name", player->name);
    MemoryUse memory = player->memory;
    add_record(object, &player->record, schedule);
    // clang-format off
    json_object_update_new(object, json_pack("{sI sI sf si si sf sf so so}",
        "forfeits", (json_int_t)player->forfeits,
        "scored_games", (json_int_t)player->record.spread.games,
        "mean_score", standing_per_game(player, player->score),
        "high_score", player->high_score,
        "high_move_score", player->high_move_score,
        "bingos_per_game", standing_per_game(player, player->bingos),
        "ms_per_move", standing_ms_per_move(player),
        "peak_memory_mb", real_or_null(memory.peak_kb, (double)memory.peak_kb / 1024),
        "private_memory_mb", real_or_null(memory.peak_kb, (double)memory.private_kb / 1024)));
    // clang-format on
    json_object_update_new(object, overruns_json(&player->overruns));
    return object;
}

static json_t *pairing_json(const Standings *standings, int first, int second) {
    const Standing *player = &standings->players[first];
    json_t *object =
        json_pack("{ss ss}", "player", player->name, "opponent", standings->players[second].name);
    add_record(object, &player->against[second], &standings->schedule);
    return object;
}

static void add_ratings(json_t *players, const Standings *standings) {
    Ratings ratings[2];
    int fitted = ratings_fit_all(standings, ratings);
    for (int kind = 0; kind < standings_kinds(standings); kind++)
        for (int player = 0; player < standings->schedule.players; player++)
            add_estimate(json_array_get(players, (size_t)player),
                         kind == RESULTS_PLAIN ? "rating" : "adjusted_rating",
                         kind < fitted ? ratings[kind].elo[player] : (Estimate){NAN, NAN, NAN});
}

static json_t *sprt_json(const Standings *standings) {
    const SprtTerms *terms = &standings->schedule.sprt;
    SprtState state = standings_sprt(standings);
    // clang-format off
    return json_pack("{sf sf sf ss? sf sf sf sf sb}",
        "llr", state.llr,
        "lower", state.lower,
        "upper", state.upper,
        "verdict", sprt_verdict_name(state.verdict),
        "elo0", terms->elo0,
        "elo1", terms->elo1,
        "alpha", terms->alpha,
        "beta", terms->beta,
        "adjusted", terms->is_adjusted);
    // clang-format on
}

json_t *summary_json(const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    json_t *players = json_array();
    json_t *pairings = json_array();
    for (int first = 0; first < schedule->players; first++) {
        json_array_append_new(players, player_json(&standings->players[first], schedule));
        for (int second = first + 1; second < schedule->players; second++)
            if (schedule_pairs_up(schedule, first, second))
                json_array_append_new(pairings, pairing_json(standings, first, second));
    }
    if (schedule->players > 2)
        add_ratings(players, standings);
    // clang-format off
    return json_pack("{sI sI sI sb so so* so* so so}",
        "games", (json_int_t)standings->games,
        "games_planned", (json_int_t)schedule_length(schedule),
        "seed", (json_int_t)schedule->seed,
        "paired", schedule->paired,
        "decided",
            schedule->until_decided ? json_boolean(standings_are_decided(standings)) : json_null(),
        "sprt", schedule_has_sprt(schedule) ? sprt_json(standings) : NULL,
        "luck_judge", schedule->luck_judge ? json_hash(schedule->luck_judge) : NULL,
        "players", players,
        "pairings", pairings);
    // clang-format on
}

void summary_write_json(GString *out, const Standings *standings) {
    g_autoptr(json_t) summary = summary_json(standings);
    json_write(out, summary, true);
}
