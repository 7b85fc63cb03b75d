#include "match/store/records.h"

#include <inttypes.h>

#include "game/game.h"
#include "gcg/write.h"
#include "notation/moves.h"
#include "render/json.h"

static const char *name_at(const MatchPlan *plan, const GameResult *result, int seat) {
    return plan->lineup->participants[result->fixture.players[seat]].name;
}

static json_t *best_move_json(const Game *game, const SeatResult *figures) {
    if (figures->best_entry == NO_ENTRY)
        return json_null();
    g_autoptr(GString) move = g_string_new(NULL);
    game_write_move(move, game, figures->best_entry);
    return json_string(move->str);
}

static json_t *seat_json(const MatchPlan *plan, const Game *game, const GameResult *result,
                         int seat) {
    const SeatResult *figures = &result->seats[seat];
    const GameClock *clock = &game->clocks[seat];
    g_autoptr(GString) rack = g_string_new(NULL);
    rack_write(rack, plan->lineup->setup.rules.alphabet, &game->state.racks[seat]);

    json_t *object = json_pack("{ss ss}", "name", name_at(plan, result, seat), "result",
                               result_outcome(result, seat));
    json_object_set_new(object, "score", json_integer(figures->score));
    json_object_set_new(object, "moves", json_integer(figures->moves));
    json_object_set_new(object, "bingos", json_integer(figures->bingos));
    json_object_set_new(object, "best_move", best_move_json(game, figures));
    json_object_set_new(object, "best_move_score", json_integer(figures->best_move_score));
    json_object_set_new(object, "tiles_left", json_string(rack->str));
    json_object_set_new(object, "time_us", json_integer(figures->time_us));
    json_object_set_new(object, "time_left_ms",
                        game_clock_runs(clock) ? json_integer(game_clock_left_ms(clock))
                                               : json_null());
    json_object_set_new(object, "overtime_penalty", json_integer(figures->overtime_penalty));
    json_object_set_new(object, "peak_memory_kb", json_positive_or_null(figures->memory.peak_kb));
    json_object_set_new(object, "private_memory_kb",
                        json_positive_or_null(figures->memory.private_kb));
    return object;
}

static json_t *forfeit_json(const MatchPlan *plan, const GameResult *result) {
    if (result->ending != ENDING_FORFEIT)
        return json_null();
    return json_pack("{ss ss ss}", "name", name_at(plan, result, !result->winner), "fault",
                     engine_fault_name(result->fault), "reason", result->reason);
}

void records_write_line(GString *out, const MatchPlan *plan, const Game *game,
                        const GameResult *result) {
    g_autoptr(json_t) line = json_object();
    json_object_set_new(line, "game", json_integer(result->fixture.number));
    json_object_set_new(line, "deal", json_integer(result->fixture.deal));
    json_object_set_new(line, "ending", json_string(ending_name(result->ending)));
    json_object_set_new(line, "forfeit", forfeit_json(plan, result));
    json_object_set_new(
        line, "players",
        json_pack("[oo]", seat_json(plan, game, result, 0), seat_json(plan, game, result, 1)));
    json_write(out, line, false);
}

char *records_describe_forfeit(const MatchPlan *plan, const GameResult *result) {
    return g_strdup_printf("%s forfeits: it %s", name_at(plan, result, !result->winner),
                           result->reason);
}

void records_write_gcg(GString *out, const MatchPlan *plan, const Game *game,
                       const GameResult *result) {
    g_autofree char *title = g_strdup_printf("Game %" PRId64, result->fixture.number);
    g_autofree char *note =
        result->ending == ENDING_FORFEIT ? records_describe_forfeit(plan, result) : NULL;
    GcgLabels labels = {{name_at(plan, result, 0), name_at(plan, result, 1)}, title, note};
    gcg_write(out, game, &labels);
}
