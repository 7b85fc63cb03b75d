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

// The seed samples the other draws. It must differ from game to game, and owe nothing to the tiles.
void luck_of_game(LuckJudge *judge, const Knowledge *knowledge, const Game *game, uint64_t seed,
                  Luck seats[2]);
