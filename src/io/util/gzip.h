// Files that come compressed.
#pragma once

#include "util/error.h"

// Gives other bytes back as they are. Refuses data that would grow past `most_mb`.
GBytes *gzip_expand(GBytes *bytes, int most_mb, GError **error);

// Fills the buffer with the start of a file, compressed or not, and a NUL. Empty if it cannot.
void gzip_read_start(const char *path, char *buffer, unsigned size);
