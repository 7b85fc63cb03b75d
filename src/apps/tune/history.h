// The folder of a tuning run: tune.json, with its settings, and pairs.jsonl, with each pair's
// result. The values follow from those, so a run resumes exactly. docs/tuning.md gives the format.
#pragma once

#include "match/store/journal.h"
#include "tune/spsa.h"

// A key may be added, but any other change needs a new version.
enum { TUNING_VERSION = 1 };

// Leaves the seed as it is if no run has been started there.
bool history_read_seed(const char *folder, uint64_t *seed, GError **error);

// Starts a folder or, with `resume`, has the SPSA learn from the pairs that it holds. Refuses one
// with other settings, but for the number of games.
Journal *history_open(const char *folder, bool resume, const MatchPlan *plan, Spsa *spsa,
                      GError **error);

// For the pair that has just been learnt from.
bool history_add(Journal *history, const Spsa *spsa, double lead, GError **error);

// A parameter's name and range.
json_t *parameter_json(const Parameter *parameter);
