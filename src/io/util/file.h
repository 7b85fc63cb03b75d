// Reading files as people save them, compressed or in any encoding, and writing them safely.
#pragma once

#include "util/error.h"

enum { MAX_FILE_MB = 256 };

// Reads a regular file of at most MAX_FILE_MB, and unpacks it if it is gzipped.
GBytes *file_read(const char *path, GError **error);

// Gives other bytes back as they are. Refuses data that would grow past `most_mb`.
GBytes *gzip_expand(GBytes *bytes, int most_mb, GError **error);

// Its pages cost nothing until they are read.
GBytes *file_map(const char *path, GError **error);

// Writes all of the text or none. A link stays a link, and a private file private.
bool file_replace(const char *path, const char *text, GError **error);
bool file_replace_bytes(const char *path, GBytes *bytes, GError **error);

// The same for a path that the user has named. A link, a pipe or a device is written through.
bool save_text(const char *path, const GString *text, GError **error);

// Gives UTF-8 with LF line ends. Takes UTF-16 or UTF-8, with or without a byte-order mark, and
// otherwise Latin-1, unless a game record's pragma says which. Lines may end in LF, CRLF or CR.
// Refuses binary data.
char *text_decode(GBytes *bytes, GError **error);

char *text_read_file(const char *path, GError **error);

// The words of the first line that has a key and a value, in the file's first kilobyte. NULL if
// there is none. Free the result with g_strfreev().
char **file_header_line(const char *path, const char *key);
