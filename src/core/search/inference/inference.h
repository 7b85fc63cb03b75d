// Inference: what the opponent is likely to have kept, given the move that they chose.
//
// Each leave is weighed by the ways to draw it, and by how close the move seen comes to the best
// static move from that rack.
#pragma once

#include "base/clock.h"
#include "search/reporter.h"
#include "search/workers.h"

// It starts zeroed.
typedef struct {
    InferLine *lines;   // likeliest first; a leave includes the tiles known to be on the rack
    double *cumulative; // running totals of the probabilities
    int count;
    Rack known;
} Inference;

typedef struct {
    int racks; // if there are more possible leaves than this, as many are sampled
    uint64_t seed;
    Stop stop;
} InferPlan;

// NULL if the view's last turn allows an inference, and otherwise the reason why not.
const char *inference_obstacle(const View *view);

// Returns the number of racks tried. It always gives at least one leave.
int64_t infer(Inference *inference, Team *team, const Knowledge *knowledge, const View *view,
              const InferPlan *plan);
void inference_free(Inference *inference);

// A leave drawn by its probability, without the tiles that were known anyway.
Rack inference_draw(const Inference *inference, Random *random);
