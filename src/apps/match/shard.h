// Which shard of a match this run plays: as typed, or as the launcher of a cluster job numbered it.
#pragma once

#include "match/schedule.h"
#include "util/error.h"

// Takes K/N, or "auto" to read the environment of a Slurm job array, mpirun or srun.
bool shard_parse(const char *text, Shard *shard, GError **error);

// Puts the shard's number for each "{shard}", since a launcher gives every task the same words.
// NULL gives NULL.
char *shard_fill_in(const char *path, Shard shard);
