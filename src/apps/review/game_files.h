// The files that a batch reads and writes.
#pragma once

#include "util/error.h"

// Starts each note of ours in an annotated copy, which is how a later analysis knows it.
#define NOTE_SIGNATURE "Jackdaw: "

// Adds the path; or if it is a folder, each .gcg file in it and below it, in natural order.
// Fails if a folder cannot be read or has none, and still adds what it found.
bool game_files_add(GPtrArray *files, const char *path, GError **error);

// Puts each run of files from one folder in natural order, which a shell's * does not.
void game_files_sort_neighbours(GPtrArray *files);

// The first of the paths that leads to one of the files, by whatever name; or NULL.
const char *game_files_find_among(const GPtrArray *files, const GPtrArray *paths);

// Whether the file holds a game. An annotated copy does not count, if another is to replace it.
bool game_file_would_be_lost(const char *path, bool by_annotated_copy);

// A path in the folder for each file's annotated copy: its own name, numbered if that is taken.
GPtrArray *game_files_copies(const GPtrArray *files, const char *folder);
