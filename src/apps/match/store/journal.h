// A file with a line of JSON for each piece of work done, beside a file of settings. A run that
// dies at any point leaves both fit to resume.
#pragma once

#include "render/json.h"

typedef struct Journal Journal;

// Makes the folder and the file if need be, and locks the file until it is freed. `writer` names
// what else might hold the lock, such as "match".
Journal *journal_open(const char *folder, const char *name, const char *writer, GError **error);
void journal_free(Journal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Journal, journal_free)

// Adds all of the line or none. After a failure, add no more.
bool journal_append(Journal *journal, const GString *line, GError **error);

// Drops whatever follows that many bytes.
bool journal_cut(Journal *journal, int64_t size, GError **error);

typedef bool LineVisitor(void *context, const json_t *line, GError **error);

typedef struct {
    int64_t lines; // the whole ones
    int64_t blank_lines;
    int64_t size;       // the bytes of both
    bool ends_mid_line; // as after a crash; that line is left out
} JournalRead;

// Visits the lines one at a time. Damage to any but the last is an error, which names the line.
bool journal_read(const char *folder, const char *name, LineVisitor *visit, void *context,
                  JournalRead *reading, GError **error);

// The settings appear whole or not at all.
bool settings_file_write(const char *folder, const char *name, const json_t *settings,
                         GError **error);

// Refuses a "format_version" above the newest. An error names the file.
json_t *settings_file_read(const char *folder, const char *name, int newest, GError **error);

// -1 if there is no such file.
int64_t size_in_folder(const char *folder, const char *name);
