// Writing a file that the user has named.
#pragma once

#include "format/error.h"

// A file is replaced whole or not at all. A link, a pipe or a device is written through.
bool save_text(const char *path, const GString *text, GError **error);
