// The luck of the draw in a finished game.
//
// A draw's luck is the value of the position with the tiles that came, less its mean over the
// draws that could have come. That is zero on average whatever judges it, so taking it off a
// result moves no mean; the better the judge, the more of the variance goes with it.
#pragma once

#include "eval/knowledge.h"
#include "game/game.h"

// What one seat's draws were worth to it. The other seat lost as much.
typedef struct {
    double wins;
    double points;
} Luck;

// One thread's scratch memory. It has no effect on results.
typedef struct LuckJudge LuckJudge;

LuckJudge *luck_judge_new(void);
void luck_judge_free(LuckJudge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LuckJudge, luck_judge_free)

// Tells apart judges whose figures differ: by their data, or by their code. Never 0.
uint64_t luck_judge_id(const Knowledge *knowledge);

// False for a game rebuilt from a record that leaves out tiles, or whose racks do not follow on.
bool luck_can_be_judged(const Game *game);

// The seed samples the other draws, and must owe nothing to the tiles. The two games of a pair
// should share one: for as long as they run alike, their luck then cancels exactly.
void luck_of_game(LuckJudge *judge, const Knowledge *knowledge, const Game *game, uint64_t seed,
                  Luck seats[2]);
