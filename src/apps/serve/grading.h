// Review: one turn of a study, graded by `jackdaw analyze` itself. So the page has the very figures
// and words of the command, the server never waits for a search, and a tab that closes ends its
// own.
#pragma once

#include "serve/host.h"

typedef struct Grading Grading;

// Takes over the result, which is NULL if there is an error. It may free the grading.
typedef void GradingListener(void *context, Grading *grading, const json_t *request, json_t *result,
                             const GError *error);

// Starts on the turn at the request's "index". The answer is also stored with the study.
Grading *grading_start(Host *host, json_t *request, GradingListener *listener, void *context,
                       GError **error);

// Ends it, and the listener hears nothing.
void grading_free(Grading *grading);
