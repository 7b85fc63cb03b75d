#include "match/result.h"

#include <math.h>

static void count_entry(SeatResult *seat, const Turn *turn, int index) {
    seat->moves++;
    if (turn->move.kind != MOVE_PLAY || turn->withdrawn)
        return;
    seat->bingos += move_is_bingo(&turn->move);
    if (seat->best_entry == NO_ENTRY || turn->move.score > seat->best_move_score) {
        seat->best_entry = index;
        seat->best_move_score = turn->move.score;
    }
}

// A reason may quote an engine at any length, and must not be cut within a character.
void result_set_reason(GameResult *result, const char *message) {
    char *reason = result->reason;
    g_strlcpy(reason, message, REASON_SIZE);
    const char *end = NULL;
    g_utf8_validate(reason, -1, &end);
    reason[end - reason] = '\0';
}

GameResult result_of_game(const Game *game, const Fixture *fixture, const GError *fault) {
    GameResult result = {.fixture = *fixture, .ending = game->ending, .winner = game_winner(game)};
    for (int seat = 0; seat < 2; seat++) {
        result.seats[seat] = (SeatResult){
            .score = game_final_score(game, seat),
            .best_entry = NO_ENTRY,
            .time_us = (game->clocks[seat].used_ns + 500) / 1000,
            .overtime_penalty = game_clock_penalty(&game->clocks[seat]),
        };
    }
    for (int index = game->given_turns; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        count_entry(&result.seats[entry->seat], &entry->turn, index);
    }
    if (fault) {
        result.fault = (EngineFault)fault->code;
        result_set_reason(&result, fault->message);
    }
    return result;
}

void judge_seats(LuckJudge *judge, const Knowledge *knowledge, const Game *game,
                 const Schedule *schedule, const Fixture *fixture, SeatLuck seats[2]) {
    Luck luck[2];
    luck_of_game(judge, knowledge, game, schedule_luck_seed(schedule, fixture), luck);
    for (int seat = 0; seat < 2; seat++)
        seats[seat] = (SeatLuck){(int)lround(luck[seat].wins * LUCK_STEPS_PER_WIN),
                                 (int)lround(luck[seat].points * LUCK_STEPS_PER_POINT)};
}

void result_set_luck(GameResult *result, uint64_t judge, const SeatLuck seats[2]) {
    result->luck_judge = judge;
    for (int seat = 0; seat < 2; seat++)
        result->seats[seat].luck = seats[seat];
}

int result_adjusted_wins(const GameResult *result, int seat) {
    int wins = result->winner == NO_SEAT ? LUCK_STEPS_PER_WIN / 2
                                         : (result->winner == seat) * LUCK_STEPS_PER_WIN;
    return wins - result->seats[seat].luck.wins + result->seats[!seat].luck.wins;
}

json_t *overruns_json(const Overruns *overruns) {
    return json_pack("{so? so?}", "overruns",
                     overruns->is_timed ? json_integer(overruns->count) : NULL, "worst_overrun_ms",
                     overruns->is_timed ? json_integer(overruns->worst_ms) : NULL);
}
