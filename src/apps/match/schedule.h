// Who plays each game of a match, and on which bag. Both follow from the game's number alone, so
// games can be played in any order, by any job, on any machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "util/error.h"

enum { MAX_GAMES = 1000000000, MAX_SHARDS = 1000000, MAX_SPRT_ELO = 1000 };

#define LEAST_SPRT_RISK 1e-9
#define MOST_SPRT_RISK 0.49

// A sequential test between two leads of the first player, in Elo. Zeroed terms are no test.
typedef struct {
    double elo0;
    double elo1;
    double alpha;     // the risk of accepting elo1 when elo0 is true
    double beta;      // and the reverse
    bool is_adjusted; // it is of the results with the luck taken out
} SprtTerms;

typedef struct {
    int players;
    int games; // for each pairing; even
    bool paired;
    bool gauntlet;      // only the first player meets the others
    bool until_decided; // then `games` is the most that are played
    uint64_t seed;
    SprtTerms sprt;      // with one, too
    uint64_t luck_judge; // the one whose luck is taken off the results; 0 for none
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

static inline bool schedule_has_sprt(const Schedule *schedule) {
    return schedule->sprt.alpha > 0;
}

static inline bool schedule_may_stop_early(const Schedule *schedule) {
    return schedule->until_decided || schedule_has_sprt(schedule);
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

// From 0. In a round each pairing plays two games, and they all start from the same opening.
int64_t schedule_round(const Schedule *schedule, const Fixture *fixture);

// The two games of a pair share both.
uint64_t schedule_luck_seed(const Schedule *schedule, const Fixture *fixture);
uint64_t schedule_bag_seed(const Schedule *schedule, const Fixture *fixture);
