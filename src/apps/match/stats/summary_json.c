#include <math.h>

#include "match/stats/summary.h"
#include "render/json.h"

static json_t *real_or_null(bool known, double value) {
    return known ? json_real(value) : json_null();
}

static json_t *interval_json(Estimate estimate) {
    return json_pack("[oo]", real_or_null(isfinite(estimate.low), estimate.low),
                     real_or_null(isfinite(estimate.high), estimate.high));
}

static void add_record(json_t *object, const Record *record, const Schedule *schedule) {
    Estimate rate = record_win_rate(record, schedule);
    Estimate elo = estimate_elo(rate);
    Estimate spread = sample_mean(&record->spread);
    json_object_set_new(object, "wins", json_integer(record->wins));
    json_object_set_new(object, "losses", json_integer(record->losses));
    json_object_set_new(object, "ties", json_integer(record->ties));
    json_object_set_new(object, "win_rate", json_real(rate.mean));
    json_object_set_new(object, "win_rate_ci95", interval_json(rate));
    json_object_set_new(object, "mean_spread", json_real(spread.mean));
    json_object_set_new(object, "mean_spread_ci95", interval_json(spread));
    json_object_set_new(object, "elo", real_or_null(isfinite(elo.mean), elo.mean));
    json_object_set_new(object, "elo_ci95", interval_json(elo));
}

static json_t *player_json(const Standing *player, const Schedule *schedule) {
    json_t *object = json_pack("{ss}", "name", player->name);
    MemoryUse memory = player->memory;
    add_record(object, &player->record, schedule);
    json_object_set_new(object, "forfeits", json_integer(player->forfeits));
    json_object_set_new(object, "scored_games", json_integer(player->record.spread.games));
    json_object_set_new(object, "mean_score", json_real(standing_per_game(player, player->score)));
    json_object_set_new(object, "high_score", json_integer(player->high_score));
    json_object_set_new(object, "high_move_score", json_integer(player->high_move_score));
    json_object_set_new(object, "bingos_per_game",
                        json_real(standing_per_game(player, player->bingos)));
    json_object_set_new(object, "ms_per_move", json_real(standing_ms_per_move(player)));
    json_object_set_new(object, "peak_memory_mb",
                        real_or_null(memory.peak_kb, (double)memory.peak_kb / 1024));
    json_object_set_new(object, "private_memory_mb",
                        real_or_null(memory.peak_kb, (double)memory.private_kb / 1024));
    return object;
}

static json_t *pairing_json(const Standings *standings, int first, int second) {
    const Standing *player = &standings->players[first];
    json_t *object =
        json_pack("{ss ss}", "player", player->name, "opponent", standings->players[second].name);
    add_record(object, &player->against[second], &standings->schedule);
    return object;
}

void summary_write_json(GString *out, const Standings *standings) {
    const Schedule *schedule = &standings->schedule;
    json_t *players = json_array();
    json_t *pairings = json_array();
    for (int first = 0; first < schedule->players; first++) {
        json_array_append_new(players, player_json(&standings->players[first], schedule));
        for (int second = first + 1; second < schedule->players; second++)
            if (schedule_pairs_up(schedule, first, second))
                json_array_append_new(pairings, pairing_json(standings, first, second));
    }
    g_autoptr(json_t) summary = json_object();
    json_object_set_new(summary, "games", json_integer(standings->games));
    json_object_set_new(summary, "games_planned", json_integer(schedule_length(schedule)));
    json_object_set_new(summary, "seed", json_integer((json_int_t)schedule->seed));
    json_object_set_new(summary, "paired", json_boolean(schedule->paired));
    json_object_set_new(summary, "decided",
                        schedule->until_decided ? json_boolean(standings_are_decided(standings))
                                                : json_null());
    json_object_set_new(summary, "players", players);
    json_object_set_new(summary, "pairings", pairings);
    json_write(out, summary, true);
}
