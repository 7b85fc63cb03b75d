// Threads that share out moves to be judged, each with a Player of its own to search with.
#pragma once

#include <glib.h>

#include "grade/judge.h"

typedef struct JudgePool JudgePool;

// Runs on the thread that calls judge_pool_run().
typedef void JudgeProgress(void *context, int done);

// `progress` may be NULL.
JudgePool *judge_pool_new(int threads, JudgeProgress *progress, void *context);
void judge_pool_free(JudgePool *judges);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JudgePool, judge_pool_free)

typedef void JudgeTask(void *context, Player *judge, int index);

// Runs the task for each index below `count`. No grade depends on the number of threads.
void judge_pool_run(JudgePool *judges, int count, JudgeTask *task, void *context);
