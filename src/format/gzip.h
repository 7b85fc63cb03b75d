// Files that come compressed.
#pragma once

#include "format/error.h"

// Gives other bytes back as they are. Refuses data that would grow past `most_mb`.
GBytes *gzip_expand(GBytes *bytes, int most_mb, GError **error);
