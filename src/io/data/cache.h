// Compiled forms of source files, mapped from disk so that starting costs almost nothing.
//
// A cache is looked for beside its source, where the build puts it, and then in the user's cache
// folder. One that is missing, stale or damaged is compiled again; if it cannot be written, the
// compiled bytes are simply used from memory. No byte of one is used until its checksum has been
// found right, either now or as a seal records; see seal.h.
#pragma once

#include <stdint.h>

#include "util/error.h"

typedef struct {
    const char *source_path;
    uint64_t key; // a hash of the format's version and of every input but the source
    GBytes *(*compile)(void *context, GBytes *source, GError **error);
    void *context;
    bool rebuild_beside_source; // for the build, which must fail if it cannot write
} CacheRequest;

GBytes *cache_load(const CacheRequest *request, GError **error);

// Compiles the bytes that the source is about to hold, so that all that can fail comes first.
bool cache_prepare(const CacheRequest *request, GBytes *source, GError **error);

// Copies what a pipe holds into the user's cache folder, and returns that file, which any process
// can read again.
char *cache_keep_stream(const char *path, GError **error);
