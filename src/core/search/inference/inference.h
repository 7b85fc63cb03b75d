// Inference: what the opponent is likely to have kept, given the move that they chose.
//
// Each leave is weighed by the ways to draw it, and by how close the move seen comes to the best
// static move from that rack.
#pragma once

#include "search/context.h"

// It starts zeroed.
typedef struct {
    InferLine *lines;   // likeliest first; a leave includes the tiles known to be on the rack
    double *cumulative; // running totals of the probabilities
    int count;
    Rack known;
} Inference;

// NULL if the view's last turn allows an inference, and otherwise the reason why not.
const char *inference_obstacle(const View *view);

// If there are more possible leaves than `racks`, as many are sampled. Returns the number tried,
// and always gives at least one leave.
int64_t infer(const SearchContext *search, Inference *inference, int racks);
void inference_free(Inference *inference);

// A leave drawn by its probability, without the tiles that were known anyway.
Rack inference_draw(const Inference *inference, Random *random);
