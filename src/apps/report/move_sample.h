// A random sample of each player's moves, drawn while the games stream past.
//
// Every move gets a key from the match's seed, and those with the lowest keys are kept. So the
// sample does not depend on the order of the games or on sharding, and a larger one holds a
// smaller.
#pragma once

#include "match/store/records.h"

enum { MAX_PICKS = 100 * 1000 }; // for each player

typedef struct {
    uint64_t key;
    int player;
    int64_t game;
    int seat;
    int turn;           // among that seat's, from 0
    const char *folder; // lasts as long as the Picks
} Pick;

typedef struct Picks Picks;

Picks *picks_new(const Schedule *schedule, int per_player);
void picks_free(Picks *picks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picks, picks_free)

// Passes over a forfeited game.
void picks_offer(Picks *picks, const SavedGame *game);

// A new array of Pick, player by player. One who made fewer moves than were wanted has them all.
GArray *picks_list(Picks *picks);
