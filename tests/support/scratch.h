// Folders for a test's files. They go when the program ends, even if a test has failed, and their
// paths have a space in them, to catch whatever splits a path into words.
#pragma once

#include <glib.h>

// For main(): around the whole run, and after each test.
void scratch_begin(void);
void scratch_end(void);
void scratch_forget(void);

// The test's own folder, which starts empty.
const char *scratch_folder(void);

// These name a file in that folder. Free a result with g_free().
char *scratch_path(const char *name);
void scratch_write(const char *name, const char *text);
void scratch_write_bytes(const char *name, const void *bytes, size_t size);
char *scratch_read(const char *name);

// Makes it the place for the user's data and caches, here and in the programs that the test runs.
void scratch_use_as_home(void);

// Fills it with copies of the samples in tests/released/, the first release's at the top, and uses
// it as home, so that their jackdaw/ is the user's data folder.
void scratch_copy_released(void);

// A further empty folder. Free its path with g_free().
char *scratch_folder_new(void);

// The same for a file in any folder. Reading fails the test if there is no such file.
void write_text(const char *folder, const char *name, const char *text);
char *read_text(const char *folder, const char *name);
