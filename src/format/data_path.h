// Where data files are looked for.
#pragma once

#include "format/error.h"

// One kind of data file. It may lie in a data folder itself, or in that folder's `subfolder`.
typedef struct {
    const char *noun;
    const char *subfolder;
    const char *extension;
} DataKind;

// The folders of `chosen` (separated by `;`; may be NULL), of JACKDAW_DATA_PATH, the XDG data
// folders, and those beside the executable. Free the result with g_strfreev().
char **data_folders(const char *chosen);

// A name is never a path. Its case matters only if two files differ in nothing else.
// The error lists the folders tried.
char *data_find(char **folders, const DataKind *kind, const char *name, GError **error);

// Every file of a kind, in the order searched.
GPtrArray *data_list(char **folders, const DataKind *kind);

// A file's name without folder or extension, made safe to stand as one protocol token.
char *data_name_of(const char *path);

// The running executable. NULL if the system does not say.
char *executable_path(void);
