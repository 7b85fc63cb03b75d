// A grade with no search: by score plus leave, and the table of win chances.
#pragma once

#include "grade/grade.h"
#include "player/player.h"

typedef struct {
    MoveList moves; // every valid one, best first; the caller frees it
    Move played;    // with its equity
} StaticRanking;

// With NULL for `played`, the best move is taken to be.
StaticRanking rank_statically(Player *judge, const Knowledge *knowledge, const View *view,
                              const Move *played);

Grade grade_statically(const Knowledge *knowledge, const View *view, const StaticRanking *ranking,
                       int alternatives);

// The mover's chance after placing that many tiles and so leading by that many points. The table
// may be NULL.
double win_chance_after(const WinTable *wins, const Position *position, int placed, double lead);
