// One game of a match while it is played: dealing it, timing its moves, and its result.
#pragma once

#include "match/plan.h"
#include "match/result.h"

typedef struct {
    const MatchPlan *plan;
    Fixture fixture;
    Game *game;
    PositionLines lines;
    Overruns overruns[2]; // these two by seat
    MemoryUse memory[2];
    GError *fault; // what has stopped the game, if anything
    int seat_at_fault;
} Table;

void table_init(Table *table, const MatchPlan *plan);
void table_clear(Table *table);

// Starts the fixture's game afresh.
void table_deal(Table *table);

static inline int table_player_on_turn(const Table *table) {
    return table->fixture.players[game_mover(table->game)];
}

// Takes the mover's answer, or the fault that came in its place. False if there is then a fault.
bool table_take_move(Table *table, const Move *move, int64_t spent_ns);

// A fault becomes a forfeit. Luck is left for the caller.
GameResult table_finish(Table *table);
