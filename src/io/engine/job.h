// One accepted `go`, from its provenance line to its `bestmove`.
#pragma once

#include "engine/output.h"
#include "engine/replays.h"
#include "protocol/go.h"

// An engine does one at a time, so one Job serves for all.
typedef struct {
    Go go;
    const View *view;
    const Knowledge *knowledge;
    Output *output;
    GString *lines;  // written, and not yet sent
    bool is_instant; // it is over at once, so its lines are sent together
} Job;

void job_init(Job *job, Output *output);
void job_clear(Job *job);

// False if the command is refused. The view and the game must not change until the job is done.
bool job_begin(Job *job, const Command *command, const Request *defaults, const View *view,
               const Replay *game, GError **error);

static inline bool job_is_infinite(const Job *job) {
    return job->go.request.limits.infinite;
}

// Searches, and sends results as they come. Leaves the closing lines in `lines`.
void job_think(Job *job, Player *player, const atomic_bool *stop);
