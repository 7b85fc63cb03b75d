// The shard that a run plays: as typed, or as the launcher of a cluster job numbered it.
#pragma once

#include "match/schedule.h"

// How the tasks of a Slurm job array stand for shards. A zeroed one is not known.
typedef struct {
    int first; // the task of shard 1
    int step;
    int count;
} JobArray;

// The task of a job array that --shard auto would read; -1 if it reads none.
int shard_array_task(const char *text);

// Takes K/N; or "auto" to read the environment of a job array, mpirun or srun; or "auto/N" for the
// task's own number out of N. `array` is the job array that began the match, if that is known: a
// smaller one is then some of its tasks, submitted again. It becomes the array that was gone by.
bool shard_parse(const char *text, Shard *shard, JobArray *array, GError **error);

// Puts the shard's number for each "{shard}", since a launcher gives every task the same words.
// NULL gives NULL.
char *shard_fill_in(const char *path, int number);
