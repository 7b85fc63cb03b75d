// The grade of one move: the best that its player had, and what the difference cost.
#pragma once

#include "grade/judge.h"

enum { BINGOS_SHOWN = 3 };

typedef struct {
    bool is_static;
    JudgeLimits effort; // if it is not
} Depth;

typedef struct {
    Move best;
    bool was_best;          // or as good
    double points_lost;     // never negative
    double win_chance_lost; // likewise; a fraction
    double win_chance;      // the mover's, after the move played
    bool is_exact;
    EndgameLine best_line;     // empty unless the endgame was searched
    Move bingos[BINGOS_SHOWN]; // the best that were missed, each with other tiles or another order
    int bingo_count;
} Grade;

// The mover's rack must be wholly known, and the turn legal. A play that was withdrawn is graded
// as the pass that it came to.
Grade grade_turn(Player *judge, const Knowledge *knowledge, const View *view, const Turn *turn,
                 const Depth *depth);

// Both losses as one figure, weighed as a simulation weighs them: winning comes first.
double grade_cost(const Grade *grade);

// The mover's chance after placing that many tiles and so leading by that many points. The table
// may be NULL.
double win_chance_after(const WinTable *wins, const Position *position, int placed, double lead);
