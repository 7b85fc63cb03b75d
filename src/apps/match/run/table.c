#include "match/run/table.h"

#include "client/client.h"

// Less than this may be the system's doing, in waking a process and carrying its answer.
enum { LEAST_OVERRUN_MS = 10 };

void table_init(Table *table, const MatchPlan *plan) {
    *table = (Table){.plan = plan, .game = game_new()};
}

void table_clear(Table *table) {
    g_clear_error(&table->fault);
    position_lines_clear(&table->lines);
    game_free(table->game);
}

void table_deal(Table *table) {
    const Fixture *fixture = &table->fixture;
    const MatchPlan *plan = table->plan;
    const Lineup *lineup = plan->lineup;
    Game *game = table->game;
    View start = view_start(&lineup->setup.rules);
    if (plan->openings)
        openings_set_up(plan->openings, schedule_round(&plan->schedule, fixture), &lineup->setup,
                        game);
    else
        game_set_up(game, &start, lineup->setup.knowledge.lexicon);
    Bag bag = game_shuffle(game, schedule_bag_seed(&plan->schedule, fixture));
    game_deal(game, &bag);
    for (int seat = 0; seat < 2; seat++) {
        MoveLimit limit = lineup_limit(lineup, &lineup->participants[fixture->players[seat]]);
        game->clocks[seat] = game_clock_start(limit.clock);
        table->overruns[seat] = (Overruns){.is_timed = limit_is_timed(&limit)};
    }
    position_lines_new_game(&table->lines);
    g_clear_error(&table->fault);
}

static void note_lateness(Overruns *overruns, int64_t late_ms) {
    if (late_ms <= LEAST_OVERRUN_MS)
        return;
    overruns->count++;
    overruns->worst_ms = MAX(overruns->worst_ms, late_ms);
}

// A wait ends only roughly on time, and a player in process cannot be stopped at all. So the
// margin is enforced here, whether or not an answer came.
static bool check_lateness(const Lineup *lineup, const GameClock *clock, int64_t late_ns,
                           GError **fault) {
    bool loses_on_time = game_clock_runs(clock) && lineup->overtime_loses;
    if (late_ns <= lineup->margin_ms * NS_PER_MS || !(loses_on_time || lineup->has_margin))
        return !*fault;
    if (loses_on_time && g_error_matches(*fault, ENGINE_FAULT, ENGINE_HANG))
        g_clear_error(fault);
    if (*fault)
        return false;
    if (loses_on_time)
        return ENGINE_FAIL(fault, ENGINE_OUT_OF_TIME, "ran out of time");
    return ENGINE_FAIL(fault, ENGINE_HANG, "went %.1f ms over its time",
                       (double)late_ns / NS_PER_MS);
}

bool table_take_move(Table *table, const Move *move, int64_t spent_ns) {
    const Lineup *lineup = table->plan->lineup;
    Game *game = table->game;
    int seat = table->seat_at_fault = game_mover(game);
    MoveLimit limit = lineup_limit(lineup, &lineup->participants[table_player_on_turn(table)]);
    int64_t allowed_ms = time_allowed_ms(&limit, game);
    int64_t late_ns = allowed_ms < 0 ? 0 : spent_ns - allowed_ms * NS_PER_MS;
    note_lateness(&table->overruns[seat], late_ns / NS_PER_MS);
    if (!check_lateness(lineup, &game->clocks[seat], late_ns, &table->fault))
        return false;
    game_clock_press(&game->clocks[seat], spent_ns);
    return make_engine_move(game, move, &table->fault);
}

GameResult table_finish(Table *table) {
    if (table->fault)
        game_forfeit(table->game, table->seat_at_fault);
    GameResult result = result_of_game(table->game, &table->fixture, table->fault);
    for (int seat = 0; seat < 2; seat++) {
        result.seats[seat].overruns = table->overruns[seat];
        result.seats[seat].memory = table->memory[seat];
    }
    return result;
}
