// What the comparisons of the champion's options share: the command line, the choosing and the
// table.
#pragma once

#include "harness.h"

enum { MOST_VARIATIONS = 8 };

typedef struct {
    const char *name;
    Strategy strategy;
    bool has_network;
    int changes;
    Mean points;
    Mean percent;
} Variation;

typedef struct {
    Harness harness;
    int movetime;            // --movetime
    int fullest_bag;         // --bag
    bool is_opponent_static; // --static-opponent
    GStrv names;
    Variation variations[MOST_VARIATIONS];
    int count;
} Comparison;

// A move's result, by whatever judge the harness has.
typedef struct {
    double points;
    double percent;
} Worth;

// Fills in the worth of each move, of which there are at least two.
typedef void Judge(Harness *harness, const View *view, const MoveList *moves, Worth *worths);

// Reads the flags, and variations such as "Plies=4,Candidates=60". Exits on any error.
Comparison comparison_open(int argc, char **argv, const char *summary, int default_count,
                           int most_in_bag);

static inline bool comparison_is_done(const Comparison *comparison) {
    return comparison->variations[0].points.count >= comparison->harness.count;
}

// Makes the move before a position. It is instinct's, unless --static-opponent asks for one that
// is easy to read. Returns whether the game goes on with tiles in the bag.
bool comparison_move_opponent(Comparison *comparison, SelfPlay *game);

// Has the champion and each variation choose, and judges them against what the opponent kept.
void comparison_measure(Comparison *comparison, const SelfPlay *game, Judge *judge);

// Prints the table too.
void comparison_close(Comparison *comparison);
