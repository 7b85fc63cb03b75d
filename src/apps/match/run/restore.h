// Brings back the GCG files that a result folder has lost. A line holds no moves, so each of those
// games is played again, and its record is kept if it ends as its line says. No line is changed.
#pragma once

#include "match/store/folder.h"

typedef struct {
    int64_t missing;
    int64_t restored; // fewer if a time limit or another engine played otherwise
} Restoration;

// The folder must be open, and so locked.
bool restore_records(ResultFolder *folder, const MatchPlan *plan, const Manifest *manifest,
                     const atomic_bool *stop, Restoration *restoration, GError **error);
