// One accepted `go`, from its provenance line to its `bestmove`.
#pragma once

#include "engine/output.h"
#include "protocol/go.h"

typedef struct {
    Go go;
    View view;
    Knowledge knowledge;
    Output *output;
    GString *lines;  // written, and not yet sent
    bool is_instant; // it is over at once, so its lines are sent together
} Job;

// NULL if the command is refused.
Job *job_new(const Command *command, const Request *defaults, const View *view,
             const Knowledge *knowledge, Output *output, GError **error);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static inline bool job_is_infinite(const Job *job) {
    return job->go.request.limits.infinite;
}

// Searches, and sends results as they come. Leaves the closing lines in `lines`.
void job_think(Job *job, Player *player, const atomic_bool *stop);
