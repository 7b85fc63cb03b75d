#include <math.h>

#include "match/stats/summary.h"
#include "render/json.h"

static json_t *real_or_null(bool known, double value) {
    return known ? json_real(value) : json_null();
}

json_t *interval_json(Estimate estimate) {
    return json_pack("[oo]", real_or_null(isfinite(estimate.low), estimate.low),
                     real_or_null(isfinite(estimate.high), estimate.high));
}

static void add_record(json_t *object, const Record *record, const Schedule *schedule) {
    Estimate rate = record_win_rate(record, schedule);
    Estimate elo = estimate_elo(rate);
    Estimate spread = sample_mean(&record->spread);
    json_object_update_new(
        object,
        json_pack("{sI sI sI sf so sf so so so}", "wins", (json_int_t)record->wins, "losses",
                  (json_int_t)record->losses, "ties", (json_int_t)record->ties, "win_rate",
                  rate.mean, "win_rate_ci95", interval_json(rate), "mean_spread", spread.mean,
                  "mean_spread_ci95", interval_json(spread), "elo",
                  real_or_null(isfinite(elo.mean), elo.mean), "elo_ci95", interval_json(elo)));
}

static json_t *player_json(const Standing *player, const Schedule *schedule) {
    json_t *object = json_pack("{ss}", "name", player->name);
    MemoryUse memory = player->memory;
    add_record(object, &player->record, schedule);
    json_object_update_new(
        object,
        json_pack("{sI sI sf si si sf sf so so}", "forfeits", (json_int_t)player->forfeits,
                  "scored_games", (json_int_t)player->record.spread.games, "mean_score",
                  standing_per_game(player, player->score), "high_score", player->high_score,
                  "high_move_score", player->high_move_score, "bingos_per_game",
                  standing_per_game(player, player->bingos), "ms_per_move",
                  standing_ms_per_move(player), "peak_memory_mb",
                  real_or_null(memory.peak_kb, (double)memory.peak_kb / 1024), "private_memory_mb",
                  real_or_null(memory.peak_kb, (double)memory.private_kb / 1024)));
    return object;
}

static json_t *pairing_json(const Standings *standings, int first, int second) {
    const Standing *player = &standings->players[first];
    json_t *object =
        json_pack("{ss ss}", "player", player->name, "opponent", standings->players[second].name);
    add_record(object, &player->against[second], &standings->schedule);
    return object;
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
    return json_pack("{sI sI sI sb so so so}", "games", (json_int_t)standings->games,
                     "games_planned", (json_int_t)schedule_length(schedule), "seed",
                     (json_int_t)schedule->seed, "paired", schedule->paired, "decided",
                     schedule->until_decided ? json_boolean(standings_are_decided(standings))
                                             : json_null(),
                     "players", players, "pairings", pairings);
}

void summary_write_json(GString *out, const Standings *standings) {
    g_autoptr(json_t) summary = summary_json(standings);
    json_write(out, summary, true);
}
