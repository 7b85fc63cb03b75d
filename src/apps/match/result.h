// What a match keeps of one game: plain numbers, from which all its statistics follow.
#pragma once

#include "client/process.h"
#include "game/game.h"
#include "luck/luck.h"
#include "match/schedule.h"
#include "render/json.h"

enum { REASON_SIZE = 240, NO_ENTRY = -1 };

// Luck is kept in whole steps, which add up alike in any order and survive being written down.
enum { LUCK_STEPS_PER_WIN = 10000, LUCK_STEPS_PER_POINT = 10 };

// What a seat's own draws were worth to it, in those steps.
typedef struct {
    int wins;
    int points;
} SeatLuck;

// The answers that came after their time.
typedef struct {
    bool is_timed;
    int64_t count;
    int64_t worst_ms;
} Overruns;

typedef struct {
    int score; // final
    int moves;
    int bingos;
    int best_entry; // its top-scoring play in the game's record, or NO_ENTRY
    int best_move_score;
    int64_t time_us;
    int overtime_penalty;
    Overruns overruns;
    SeatLuck luck;
    MemoryUse memory; // of its process, up to the end of this game
} SeatResult;

typedef struct {
    Fixture fixture;
    Ending ending;
    int winner; // a seat, or NO_SEAT for a tie
    SeatResult seats[2];
    uint64_t luck_judge; // 0 if luck has not been judged
    EngineFault fault;   // these two only for a forfeit
    char reason[REASON_SIZE];
} GameResult;

// `fault` is the cause of a forfeit, and otherwise NULL. Memory, overruns and luck are left for the
// caller.
GameResult result_of_game(const Game *game, const Fixture *fixture, const GError *fault);

void judge_seats(LuckJudge *judge, const Knowledge *knowledge, const Game *game,
                 const Schedule *schedule, const Fixture *fixture, SeatLuck seats[2]);

void result_set_luck(GameResult *result, uint64_t judge, const SeatLuck seats[2]);

// A seat's share of the win, less its luck and plus its opponent's; in steps of luck.
int result_adjusted_wins(const GameResult *result, int seat);

// Its two keys, which are null if there was no time limit.
json_t *overruns_json(const Overruns *overruns);

void result_set_reason(GameResult *result, const char *message);

static inline const char *result_outcome(const GameResult *result, int seat) {
    return result->winner == NO_SEAT ? "tie" : result->winner == seat ? "win" : "loss";
}

static inline const char *ending_name(Ending ending) {
    return (const char *[ENDINGS]){"none", "out", "scoreless", "challenge", "forfeit"}[ending];
}
