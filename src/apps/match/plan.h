// Everything that is settled before a match starts. It does not change while games are played.
#pragma once

#include "client/lineup.h"
#include "game/openings.h"
#include "match/shard.h"

typedef struct {
    Lineup *lineup;
    Schedule schedule;
    Shard shard;
    JobArray job_array;
    const Openings *openings; // may be NULL
    int jobs;
    bool in_process; // built-in players are called directly
} MatchPlan;
