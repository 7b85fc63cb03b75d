// How an endgame will turn out, judged in far less time than solving it takes.
#pragma once

#include "search/workers.h"

typedef struct {
    double spread; // player 0's, at the end of the game
    double doubt;  // the lead, in points, that multiplies the odds of a win by e; 0 if certain
} Outlook;

// Player 0's, out of CERTAIN.
int outlook_win_chance(Outlook outlook);

// In both of these the world's bag is empty, its game is not over, and the grid holds its board.
// They add the positions that they searched to `nodes`.

// Plays static moves to the end, and allows for the ways in which that misleads.
Outlook outlook_by_static_play(Worker *worker, Grid *grid, const Leaves *leaves, World *world,
                               int64_t *nodes);

// Each look costs two to four times the one before.
typedef enum { LOOK_GLANCE, LOOK_BRIEF, LOOK_CLOSE, LOOKS } Look;

// Player 0's at the end of the game, when both sides try a few of their best moves.
int spread_by_planning(Worker *worker, const Grid *grid, const World *world, Look look, Stop stop,
                       int64_t *nodes);
