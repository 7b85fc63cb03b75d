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

// In a rollout it chooses among a few static moves, from list_rollout_moves(), while the bag has
// tiles. `breadth` multiplies how many, and how far behind they may be.
enum { MOST_CONTENDERS = 64 };

// How many to list.
int instinct_contender_count(const SearchParams *params, int breadth);

// Cuts the list down to them, and gives the position after each. Returns how many there are.
int instinct_contenders(const SearchContext *search, MoveList *moves, const World *world,
                        int breadth, Afterstate states[MOST_CONTENDERS]);

// The best of those by their values, which a lone one does not need.
Move instinct_favourite(const SearchParams *params, const Afterstate *states,
                        const Valuation *values, int count);

// Both steps, on the worker's list and with the evaluator's values.
Move instinct_move(const SearchContext *search, Worker *worker, const Grid *grid,
                   const World *world, int breadth);
