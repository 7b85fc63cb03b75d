// Writing a file that the user has named.
#pragma once

#include "util/error.h"

// A file is replaced whole or not at all. A link, a pipe or a device is written through.
bool save_text(const char *path, const GString *text, GError **error);

// Refuses a path for a page, a plot or a table that has the extension of a game, results or data,
// as when the name of the output has been left out before a list of inputs. NULL passes.
bool check_export_path(const char *path, GError **error);
