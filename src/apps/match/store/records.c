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

    return json_pack("{ss ss si si si so si ss sI so si so so}", "name",
                     name_at(plan, result, seat), "result", result_outcome(result, seat), "score",
                     figures->score, "moves", figures->moves, "bingos", figures->bingos,
                     "best_move", best_move_json(game, figures), "best_move_score",
                     figures->best_move_score, "tiles_left", rack->str, "time_us",
                     (json_int_t)figures->time_us, "time_left_ms",
                     game_clock_runs(clock) ? json_integer(game_clock_left_ms(clock)) : json_null(),
                     "overtime_penalty", figures->overtime_penalty, "peak_memory_kb",
                     json_positive_or_null(figures->memory.peak_kb), "private_memory_kb",
                     json_positive_or_null(figures->memory.private_kb));
}

static json_t *forfeit_json(const MatchPlan *plan, const GameResult *result) {
    if (result->ending != ENDING_FORFEIT)
        return json_null();
    return json_pack("{ss ss ss}", "name", name_at(plan, result, !result->winner), "fault",
                     engine_fault_name(result->fault), "reason", result->reason);
}

void records_write_line(GString *out, const MatchPlan *plan, const Game *game,
                        const GameResult *result) {
    g_autoptr(json_t) line =
        json_pack("{sI sI ss so s[oo]}", "game", (json_int_t)result->fixture.number, "deal",
                  (json_int_t)result->fixture.deal, "ending", ending_name(result->ending),
                  "forfeit", forfeit_json(plan, result), "players",
                  seat_json(plan, game, result, 0), seat_json(plan, game, result, 1));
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
