// Writing to files with no buffer between, so that what is written survives the writer's death.
#pragma once

#include "util/error.h"

// Writes all of the text, or leaves the cause in errno.
bool output_write(int file, const GString *text);

// As FAIL(), with the cause that errno gives.
bool output_fail(const char *path, GError **error);
