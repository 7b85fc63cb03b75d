// What Analyse has open: a record or a position, which is line 0, and its variations. Trying a move
// or a rack adds a line, or lengthens one, so it replaces nothing.
//
// Each request names a "game" and a "line", and most a position by its "index".
#pragma once

#include "serve/document.h"
#include "serve/host.h"
#include "serve/line.h"

enum { MAX_LINES = 200 };

typedef struct {
    Host *host;
    json_t *document;
    Setup setup;
    json_t *state;   // a copy, to be changed
    json_t *current; // the member of its "lines" that was asked for
    Line *line;      // read from that
} Study;

Study *study_find(Host *host, const json_t *request, GError **error);
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

// What a turn's grade is stored under, which is the same in every line that has the turn.
char *study_grade_key(const Study *study, int index);

// Stores a "file", in Base64. A record that is stored already comes back with its variations.
json_t *study_import(Host *host, const json_t *request, GError **error);

// A line that has been deleted gives line 0.
json_t *study_show(Host *host, const json_t *request, GError **error);

// Tries a "move" or a "rack". The answer is the line that has it.
json_t *study_vary(Host *host, const json_t *request, GError **error);

json_t *study_annotate(Host *host, const json_t *request, GError **error);
json_t *study_prune(Host *host, const json_t *request, GError **error);

// The line as a GCG "file" in Base64; or, with an "index", the "gcg" that leads there.
json_t *study_export(Host *host, const json_t *request, GError **error);
