// Reads GCG as people and their programs write it. A slip that leaves the meaning clear becomes
// one of the record's warnings. Whether the moves were legal is left to gcg_replay().
#pragma once

#include "gcg/record.h"

enum { MAX_GCG_MB = 1, MAX_GCG_LINES = 10000, MAX_GCG_EVENTS = 1000 };

// The text is as text_decode() gives it. An error names the line.
GcgRecord *gcg_read(const char *text, const Rules *rules, GError **error);
GcgRecord *gcg_read_file(const char *path, const Rules *rules, GError **error);

// Always gives a record: if it sets `damage`, all that comes before the line at fault. One that is
// past a limit comes back empty.
GcgRecord *gcg_read_partly(const char *text, const Rules *rules, GError **damage);

// Only the pragmas, which say what rules to read the events by.
GcgRecord *gcg_read_header(const char *text);

// For a file that is looked into, and not one that the user has named: it waits on no pipe, and
// gives no warning.
char *gcg_load_text(const char *path, GError **error);
