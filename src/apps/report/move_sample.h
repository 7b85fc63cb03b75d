// A random sample of each player's moves, drawn while the games stream past.
//
// Every move gets a key from the match's seed, and those with the lowest keys are kept. So the
// sample does not depend on the order of the games or on sharding, and a larger one holds a
// smaller.
#pragma once

#include "match/store/records.h"

enum { MAX_SAMPLED_MOVES = 100 * 1000 }; // for each player

typedef struct {
    uint64_t key;
    int player;
    int64_t game;
    int seat;
    int turn;           // among that seat's, from 0
    const char *folder; // lasts as long as the MoveSample
} SampledMove;

typedef struct MoveSample MoveSample;

MoveSample *move_sample_new(const Schedule *schedule, int per_player);
void move_sample_free(MoveSample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MoveSample, move_sample_free)

// Passes over a forfeited game.
void move_sample_offer(MoveSample *sample, const SavedGame *game);

// A new array of SampledMove, player by player. One who made fewer moves than were wanted has them
// all.
GArray *move_sample_list(MoveSample *sample);
