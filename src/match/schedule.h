// Who plays each game of a match, and on which bag. Both follow from the game's number alone, so
// games can be played in any order, by any job, on any machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PLAYERS = 64, MAX_GAMES = 1000000000 };

typedef struct {
    int players;
    int games; // for each pairing; even
    bool paired;
    uint64_t seed;
} Schedule;

typedef struct {
    int64_t number; // from 1
    int64_t deal;   // from 1; the two games of a pair share theirs
    int players[2]; // by seat
} Fixture;

int64_t schedule_length(const Schedule *schedule);

// Pairings take turns two games at a time, so a match that is cut short is still balanced.
Fixture schedule_fixture(const Schedule *schedule, int64_t number);

uint64_t schedule_bag_seed(const Schedule *schedule, const Fixture *fixture);
