// Ranking moves by what the evaluator makes of the position after each, with no rollouts.
#pragma once

#include "search/context.h"

// How many of the best static moves are worth the evaluator's look.
int instinct_breadth(const SearchContext *search);

// Fills in a value for each move. `spare` is overwritten.
void instinct_value(const SearchContext *search, Grid *spare, const MoveList *moves,
                    Valuation *values);

// Puts the moves in order of win chance, with spread to break ties. The bag must not be empty.
// `spare` is overwritten.
void instinct_rank(const SearchContext *search, Grid *spare, MoveList *moves);

// What its error grows by as the bag runs out, in points between two moves.
double instinct_late_error(const SearchParams *params, int bag);

// Its choice among a few static moves, for the world's mover. `breadth` multiplies how many, and
// how far behind they may be. The bag must not be empty.
Move instinct_move(const SearchContext *search, Worker *worker, Grid *grid, const World *world,
                   int breadth);
