// What the measuring programs share: their flags, the data, and means with intervals.
#pragma once

#include <stdio.h>

#include "data/catalog.h"
#include "notation/cgp.h"
#include "player/player.h"
#include "train/self_play.h"

typedef struct {
    Setup setup;
    int count; // --count
    int seed;  // --seed
    Catalog *catalog;
    Workers *workers; // of one, for self-play
    Player *player;
} Harness;

// Reads --count, --seed, --lexicon and the program's own flags. Exits on any error.
Harness harness_open(int argc, char **argv, const char *summary, int default_count,
                     const GOptionEntry *own_flags);
void harness_close(Harness *harness);
_Noreturn void harness_fail(const char *message);

// The named player's own move, on one thread.
Request request_for(const char *player_name);

// Whether either player may still win.
bool is_close(const Knowledge *knowledge, const SelfPlay *game);

// A game's first position with so few tiles in the bag, if it is close.
bool find_close_position(Harness *harness, int number, int fullest_bag, View *view);

typedef struct {
    double sum;
    double squares;
    int count;
} Mean;

void mean_add(Mean *mean, double value);
double mean_of(const Mean *mean);

// Half the width of its 95% interval.
double mean_margin(const Mean *mean);

// This process's CPU time.
double cpu_milliseconds(void);
