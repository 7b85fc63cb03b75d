// What a match keeps of one game: plain numbers, from which all its statistics follow.
#pragma once

#include "client/process.h"
#include "game/game.h"
#include "match/schedule.h"

enum { REASON_SIZE = 240, NO_ENTRY = -1 };

typedef struct {
    int score; // final
    int moves;
    int bingos;
    int best_entry; // its top-scoring play in the game's record, or NO_ENTRY
    int best_move_score;
    int64_t time_us;
    int overtime_penalty;
    MemoryUse memory; // of its process, up to the end of this game
} SeatResult;

typedef struct {
    Fixture fixture;
    Ending ending;
    int winner; // a seat, or NO_SEAT for a tie
    SeatResult seats[2];
    EngineFault fault; // these two only for a forfeit
    char reason[REASON_SIZE];
} GameResult;

// `fault` is the cause of a forfeit, and otherwise NULL. Memory is left for the caller.
GameResult result_of_game(const Game *game, const Fixture *fixture, const GError *fault);

void result_set_reason(GameResult *result, const char *message);

static inline const char *result_outcome(const GameResult *result, int seat) {
    return result->winner == NO_SEAT ? "tie" : result->winner == seat ? "win" : "loss";
}

static inline const char *ending_name(Ending ending) {
    return (const char *[ENDINGS]){"none", "out", "scoreless", "challenge", "forfeit"}[ending];
}
