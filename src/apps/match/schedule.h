// Who plays each game of a match, and on which bag. Both follow from the game's number alone, so
// games can be played in any order, by any job, on any machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "util/error.h"

enum { MAX_GAMES = 1000000000, MAX_SHARDS = 1000000 };

typedef struct {
    int players;
    int games; // for each pairing; even
    bool paired;
    bool gauntlet;      // only the first player meets the others
    bool until_decided; // then `games` is the most that are played
    uint64_t seed;
} Schedule;

typedef struct {
    int64_t number; // from 1
    int64_t deal;   // from 1; the two games of a pair share theirs
    int players[2]; // by seat
} Fixture;

// One of the parts into which a match is cut. A whole match is shard 1 of 1.
typedef struct {
    int number; // from 1
    int count;
} Shard;

// Empty if the last comes before the first.
typedef struct {
    int64_t first;
    int64_t last;
} GameRange;

static inline int64_t range_length(GameRange range) {
    return range.last - range.first + 1;
}

int schedule_pairings(const Schedule *schedule);
int64_t schedule_length(const Schedule *schedule);

// Whether two players meet. The first must come earlier in the list.
static inline bool schedule_pairs_up(const Schedule *schedule, int first, int second) {
    return first < second && (first == 0 || !schedule->gauntlet);
}

// A shard is a run of whole pairs, and shards differ in length by one pair at most.
GameRange schedule_range(const Schedule *schedule, Shard shard);

// Pairings take turns two games at a time, so a match that is cut short is still balanced.
Fixture schedule_fixture(const Schedule *schedule, int64_t number);

uint64_t schedule_bag_seed(const Schedule *schedule, const Fixture *fixture);

// The shard that this run plays: as typed, or as the launcher of a cluster job numbered it.
// Takes K/N, or "auto" to read the environment of a Slurm job array, mpirun or srun.
bool shard_parse(const char *text, Shard *shard, GError **error);

// Puts the shard's number for each "{shard}", since a launcher gives every task the same words.
// NULL gives NULL.
char *shard_fill_in(const char *path, Shard shard);
