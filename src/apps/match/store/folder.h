// Writes a folder of results: match.json, games.jsonl and games/*.gcg. It stays locked while it is
// open, and a run that dies at any point leaves it fit to resume.
#pragma once

#include "match/store/records.h"

typedef struct ResultFolder ResultFolder;

// Whether a match has been started there.
bool folder_has_settings(const char *path);

// Makes the folder if need be, and writes the settings. Refuses one that already holds results.
ResultFolder *folder_create(const char *path, const Manifest *manifest, GError **error);

// Refuses a folder with other settings, except that an SPRT may be allowed more games. Creates one
// in which no match has been started.
ResultFolder *folder_resume(const char *path, const Manifest *manifest, GError **error);

// Visits the games that it holds, and drops a last line that was cut short.
bool folder_read_games(ResultFolder *folder, const Manifest *manifest, const RecordVisitor *visitor,
                       GError **error);

// The job array that began a match, from any shard saved under a path with "{shard}" in it.
JobArray folder_find_job_array(const char *pattern, int task);

void folder_free(ResultFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ResultFolder, folder_free)

// The GCG goes first, so a game with a whole line has both. After a failure, add no more.
bool folder_add_game(ResultFolder *folder, int64_t number, const GString *gcg, const GString *line,
                     GError **error);

// For a game that has its line already.
bool folder_write_gcg(ResultFolder *folder, int64_t number, const GString *gcg, GError **error);
