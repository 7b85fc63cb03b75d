// The settings of a match, as match.json holds them: all that decides which games are played, and
// nothing that does not, such as the number of jobs.
#pragma once

#include "match/plan.h"
#include "render/json.h"

#define MANIFEST_FILE "match.json"

// docs/matches.md gives the format of a result folder. It has been released: a key may be added,
// but any other change needs a new version. A folder has the oldest version that can describe it.
enum { RESULTS_VERSION = 2 };

typedef struct {
    json_t *json; // with defaults for the keys that an older file lacks
    Schedule schedule;
    Shard shard;
    JobArray job_array;
    const char *names[MAX_PLAYERS]; // these two point into the JSON
    const char *lexicon;
} Manifest;

Manifest *manifest_of_plan(const MatchPlan *plan);
Manifest *manifest_load(const char *folder, GError **error);
void manifest_free(Manifest *manifest);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Manifest, manifest_free)

// The first setting that differs, as in "seed is 1, not 2"; or NULL if they are of one match.
// They may be different shards of it.
char *manifest_difference(const Manifest *found, const Manifest *wanted);

// The leaves that the match was told to use, or NULL.
const char *manifest_leaves(const Manifest *manifest);

// Loads the very words, tiles and board that the match was played with, or fails. Of `chosen` it
// takes the leaves, the network, and any other name for the word list.
bool manifest_load_setup(const Manifest *manifest, Catalog *catalog, const Choices *chosen,
                         Setup *setup, GError **error);

// The word list, and whichever rules and limits are not the defaults, in a few words.
char *manifest_describe(const Manifest *manifest);
