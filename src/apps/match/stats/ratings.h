// One rating for each player, fitted to all the games of a tournament by Bradley and Terry's model.
#pragma once

#include "match/stats/standings.h"

typedef struct {
    Estimate elo[MAX_PLAYERS]; // by player; they average 0
    int order[MAX_PLAYERS];    // the players, best first
} Ratings;

// Fits one set for each ResultsKind that the standings have, and returns how many. That is none for
// two players, or if no chain of games links some player to the rest.
int ratings_fit_all(const Standings *standings, Ratings ratings[2]);
