// What the two kinds of training share.
#pragma once

#include "cli/cli.h"
#include "cli/progress.h"

typedef struct {
    char *out;
    char *from;
    int generations;
    gint64 games;
    gint64 seed;
    gboolean force;
    gboolean resume;
    gboolean network;
    gboolean own_play;
    int threads;
    Stop stop; // reached at an interrupt
} TrainFlags;

// train_network.c. Writes the network and its checkpoint after every generation.
bool train_network_into_file(const TrainFlags *flags, const Setup *setup, GError **error);
