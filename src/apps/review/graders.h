// Threads that share out the turns of a game. No grade depends on how many there are.
#pragma once

#include "review/review.h"

typedef struct Graders Graders;

Graders *graders_new(int threads, const Depth *depth);
void graders_free(Graders *graders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graders, graders_free)

// Runs on the calling thread.
typedef void GradingProgress(void *context, int turns_done);

// Grades each turn that has no gap. `progress` may be NULL.
void graders_run(Graders *graders, Review *review, GradingProgress *progress, void *context);
