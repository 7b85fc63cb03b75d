// What a player's turns add up to, in one game or in many.
#pragma once

#include "review/review.h"

typedef struct {
    char *name;
    int games;
    int score; // the sum of the final scores, as recorded
    int turns;
    int graded;
    int best_moves;
    double points_lost;
    double win_chance_lost;
    int bingos;        // valid ones
    int missed_bingos; // turns on which one was missed
    int phonies;       // plays, whether they stayed or not
} Totals;

// Arrays of Totals: one for no games yet, and one of a game's two players.
GArray *totals_new(void);
GArray *totals_of_game(const Review *review);

void totals_add_player(Totals *totals, const Review *review, int player);

// Players are the same if their names are.
void totals_add_game(GArray *players, const Review *review);

#define TOTALS_HEADINGS \
    "player|score|graded|best|points lost|per turn|win% lost|bingos|missed|phonies"

// A text under each heading. With several games, the score and the two losses are per game.
GStrv totals_cells(const Totals *totals);
