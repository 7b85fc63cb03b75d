// What the studies of the champion's options share: the command line, the choosing and the table.
#pragma once

#include "harness.h"

enum { MOST_VARIATIONS = 8 };

typedef struct {
    const char *name;
    Strategy strategy;
    int changes;
    Mean points;
    Mean percent;
} Variation;

typedef struct {
    Study study;
    int movetime;    // --movetime
    int fullest_bag; // --bag
    GStrv names;
    Variation variations[MOST_VARIATIONS];
    int count;
} Trial;

// A move's result, by whatever judge the study has.
typedef struct {
    double points;
    double percent;
} Worth;

// Fills in the worth of each move, of which there are at least two.
typedef void Judge(Study *study, const View *view, const MoveList *moves, Worth *worths);

// Reads the flags, and variations such as "Plies=4,Candidates=60". Exits on any error.
Trial trial_open(int argc, char **argv, const char *summary, int default_count, int most_in_bag);

static inline bool trial_is_done(const Trial *trial) {
    return trial->variations[0].points.count >= trial->study.count;
}

// Has the champion and each variation choose from `view`, and judges their moves in `truth`.
void trial_measure(Trial *trial, const View *view, const View *truth, Judge *judge);

// Prints the table too.
void trial_close(Trial *trial);
