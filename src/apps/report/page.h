// A match's report as one HTML page, which runs no script and loads nothing.
#pragma once

#include "report/quality.h"
#include "report/stats.h"

typedef struct {
    const ReportStats *stats;
    const Quality *quality;      // may be NULL
    const char *conditions;      // as manifest_describe() gives them
    const char *const *warnings; // ends with NULL
} PageContents;

void page_write(GString *out, const PageContents *contents);
