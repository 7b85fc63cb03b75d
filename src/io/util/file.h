// Reading files as people save them, compressed or through a pipe, and writing them safely.
#pragma once

#include "util/encoding.h"

enum { MAX_FILE_MB = 256 };

// Reads a regular file of at most MAX_FILE_MB, and unpacks it if it is gzipped.
GBytes *file_read(const char *path, GError **error);

// The same with a lower limit.
GBytes *file_read_up_to(const char *path, int most_mb, GError **error);

// The same for a path that the user has named, which may also be a pipe, or - for standard input.
GBytes *input_read(const char *path, int most_mb, GError **error);

// Whether such a path can be read only once, or only by this process.
bool input_is_stream(const char *path);

// What to call it: "stdin" for -, and otherwise the last part of the path.
char *input_basename(const char *path);

// Gives other bytes back as they are. Refuses data that would grow past `most_mb`.
GBytes *gzip_expand(GBytes *bytes, int most_mb, GError **error);

// Its pages cost nothing until they are read.
GBytes *file_map(const char *path, GError **error);

// Writes all of the text or none. A link stays a link, and a private file private.
bool file_replace(const char *path, const char *text, GError **error);
bool file_replace_bytes(const char *path, GBytes *bytes, GError **error);

// The same for a path that the user has named. A link, a pipe or a device is written through.
bool save_text(const char *path, const GString *text, GError **error);

// Says before the work whether save_text() will be allowed to write. A NULL path passes.
bool check_writable(const char *path, GError **error);

// input_read(), then text_decode(). An error names the path, and a warning does not.
char *text_read_input(const char *path, int most_mb, TextReading reading, GError **error);

// For the regular files that Jackdaw itself has written.
char *text_read_file(const char *path, GError **error);

// The words of the first line that has a key and a value, in the first kilobyte. NULL if there is
// none. Free the result with g_strfreev().
char **bytes_header_line(GBytes *bytes, const char *key);
char **file_header_line(const char *path, const char *key);
