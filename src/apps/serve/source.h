// A GCG record or a CGP as a page brings it, in any encoding, and the data that it asks for.
#pragma once

#include "serve/host.h"

typedef struct {
    const char *file; // its bytes in Base64, borrowed from the request
    char *text;
    json_t *warnings; // sentences
} Source;

void source_clear(Source *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Source, source_clear)

// Reads the request's "file".
bool source_decode(Source *source, const Host *host, const json_t *request, GError **error);

// As `jackdaw analyze` would, unless the request is to be "like" a stored game.
bool source_choose_setup(Source *source, const Host *host, const json_t *request, Setup *setup,
                         GError **error);

// Adds a source's warnings to a description from line_describe().
void source_add_warnings(json_t *described, json_t *warnings);

// Describes the "file" with the usual data, and stores nothing.
json_t *source_open(Host *host, const json_t *request, GError **error);
