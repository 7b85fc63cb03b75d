// The levels below full strength: what a weaker player knows, notices and cares for.
#pragma once

#include "player/vocabulary.h"

typedef struct {
    Vocabulary vocabulary;
    int sight; // percent: the chance of seeing past each thing that makes a play hard to find
    int care;  // percent of a leave's value that it counts
} SkillLevel;

// For a skill from 1 to FULL_SKILL - 1.
const SkillLevel *skill_level(int skill);
