// Everything that is settled before a match starts. It does not change while games are played.
#pragma once

#include "client/lineup.h"
#include "match/schedule.h"

typedef struct {
    Lineup *lineup;
    Schedule schedule;
    Shard shard;
    int jobs;
    bool in_process; // built-in players are called directly
} MatchPlan;
