// One accepted `go`, from its provenance line to its `bestmove`.
#pragma once

#include "protocol/go.h"
#include "protocol/message.h"

typedef struct {
    Go go;
    View view;
    Knowledge knowledge;
    Output *output;
    GString *lines;      // written, and not yet sent
    int64_t nanoseconds; // spent thinking
    Decision decision;
} Job;

// NULL if the command is refused.
Job *job_new(const Command *command, const Request *defaults, const View *view,
             const Knowledge *knowledge, Output *output, GError **error);
void job_free(Job *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

static inline bool job_is_infinite(const Job *job) {
    return job->go.request.limits.infinite;
}

// Searches, and sends results as they come.
void job_think(Job *job, Player *player, const atomic_bool *stop);

// Sends the closing lines.
void job_answer(Job *job);
