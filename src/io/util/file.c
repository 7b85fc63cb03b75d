#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath()

#include "util/file.h"

#define ZLIB_CONST
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "util/text.h"

#define STANDARD_INPUT "-"

enum { CHUNK_BYTES = 1 << 16, HEADER_BYTES = 1024, GZIP_WINDOW = 16 + MAX_WBITS };

static bool starts_gzip(const void *data, size_t size) {
    static const char magic[] = "\x1F\x8B\x08";
    return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

// Files joined end to end are one file, as they are to gunzip. This is not left to gzread(), which
// reports no error for a file that is cut short just where the reader's buffer fills.
static bool inflate_all(z_stream *stream, GByteArray *out, int most_mb, GError **error) {
    for (int status = Z_OK; status != Z_STREAM_END;) {
        uint8_t chunk[CHUNK_BYTES];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        status = inflate(stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return FAIL(error, ERROR_BAD_INPUT, "its gzip data is damaged or cut short");
        size_t size = sizeof chunk - stream->avail_out;
        if (out->len + size > (size_t)most_mb << 20)
            return FAIL(error, ERROR_BAD_INPUT, "it unpacks to over the limit of %d MB", most_mb);
        g_byte_array_append(out, chunk, (guint)size);
        if (status == Z_STREAM_END && starts_gzip(stream->next_in, stream->avail_in))
            status = inflateReset(stream);
    }
    return true;
}

GBytes *gzip_expand(GBytes *bytes, int most_mb, GError **error) {
    gsize size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (!starts_gzip(data, size))
        return g_bytes_ref(bytes);
    z_stream stream = {.next_in = data, .avail_in = (uInt)size};
    if (inflateInit2(&stream, GZIP_WINDOW) != Z_OK)
        g_error("cannot start zlib"); // out of memory
    g_autoptr(GByteArray) out = g_byte_array_new();
    bool expanded = inflate_all(&stream, out, most_mb, error);
    inflateEnd(&stream);
    return expanded ? g_byte_array_free_to_bytes(g_steal_pointer(&out)) : NULL;
}

static GBytes *refuse_to_read(const char *path, const char *why, GError **error) {
    (void)FAIL(error, ERROR_BAD_INPUT, "cannot read %s: %s", path, why);
    return NULL;
}

// A pipe has no size, so the limit is also checked as the bytes come.
static GBytes *read_to_end(int descriptor, const char *path, int most_mb, GError **error) {
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return refuse_to_read(path, g_strerror(errno), error);
    size_t most = (size_t)most_mb << 20;
    bool fits = (size_t)status.st_size <= most;
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(fits ? (guint)status.st_size : 0);
    uint8_t chunk[CHUNK_BYTES];
    for (ssize_t size; fits && (size = read(descriptor, chunk, sizeof chunk)) != 0;) {
        if (size < 0 && errno != EINTR)
            return refuse_to_read(path, g_strerror(errno), error);
        fits = bytes->len + (size_t)MAX(size, 0) <= most;
        if (fits && size > 0)
            g_byte_array_append(bytes, chunk, (guint)size);
    }
    if (fits)
        return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
    (void)FAIL(error, ERROR_BAD_INPUT, "%s is over the limit of %d MB", path, most_mb);
    return NULL;
}

static GBytes *read_unpacked(const char *path, int most_mb, GError **error) {
    int descriptor =
        g_str_equal(path, STANDARD_INPUT) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return refuse_to_read(path, g_strerror(errno), error);
    g_autoptr(GBytes) bytes = read_to_end(descriptor, path, most_mb, error);
    close(descriptor);
    if (!bytes)
        return NULL;
    GBytes *expanded = gzip_expand(bytes, most_mb, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return expanded;
}

static bool is_special(const char *path) {
    return g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

// A pipe that lies in a folder may have no writer, and would be waited on for ever.
GBytes *file_read_up_to(const char *path, int most_mb, GError **error) {
    return is_special(path) || g_str_equal(path, STANDARD_INPUT)
               ? refuse_to_read(path, "it is not a regular file", error)
               : read_unpacked(path, most_mb, error);
}

GBytes *file_read(const char *path, GError **error) {
    return file_read_up_to(path, MAX_FILE_MB, error);
}

bool input_is_stream(const char *path) {
    GStatBuf status;
    return g_str_equal(path, STANDARD_INPUT) || g_str_equal(path, "/dev/stdin") ||
           g_str_has_prefix(path, "/dev/fd/") ||
           (g_stat(path, &status) == 0 && S_ISFIFO(status.st_mode));
}

GBytes *input_read(const char *path, int most_mb, GError **error) {
    return is_special(path) && !input_is_stream(path)
               ? refuse_to_read(path, "it is not a regular file or a pipe", error)
               : read_unpacked(path, most_mb, error);
}

char *input_basename(const char *path) {
    return g_path_get_basename(g_str_equal(path, STANDARD_INPUT) ? "stdin" : path);
}

GBytes *file_map(const char *path, GError **error) {
    errno = g_file_test(path, G_FILE_TEST_EXISTS) ? EINVAL : ENOENT;
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    if (!file)
        g_set_error(error, JACKDAW_ERROR, ERROR_BAD_INPUT, "cannot read %s: %s", path,
                    g_strerror(errno));
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

bool file_replace(const char *path, const char *text, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return file_replace_bytes(path, bytes, error);
}

bool file_replace_bytes(const char *path, GBytes *bytes, GError **error) {
    GStatBuf status;
    int mode = g_stat(path, &status) == 0 ? (int)status.st_mode & 0777 : 0666;
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(
            target ? target : path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, mode, &failure))
        return true;
    // GLib's message names its temporary file, and ends with the cause.
    const char *cause = g_strrstr(failure->message, ": ");
    return FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path,
                cause ? cause + strlen(": ") : failure->message);
}

static bool is_written_through(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_SYMLINK) || is_special(path);
}

bool save_text(const char *path, const GString *text, GError **error) {
    if (!is_written_through(path))
        return file_replace(path, text->str, error);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text->str, file) >= 0;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}

// Only trying tells: permissions say nothing of a name that is too long, or of a folder like /proc.
static int obstacle_beside(const char *path) {
    g_autofree char *target = realpath(path, NULL);
    g_autofree char *trial = g_strconcat(target ? target : path, ".XXXXXX", NULL);
    int descriptor = g_mkstemp(trial);
    if (descriptor < 0)
        return errno;
    close(descriptor);
    g_unlink(trial);
    return 0;
}

static int obstacle_to_writing(const char *path) {
    if (!*path)
        return ENOENT;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return EISDIR;
    if (!is_written_through(path) || !g_file_test(path, G_FILE_TEST_EXISTS))
        return obstacle_beside(path);
    return access(path, W_OK) == 0 ? 0 : errno;
}

bool check_writable(const char *path, GError **error) {
    int obstacle = path ? obstacle_to_writing(path) : 0;
    return !obstacle ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(obstacle));
}

// Takes over the bytes, which are NULL if they could not be read.
static char *decode_file(GBytes *bytes, const char *path, TextReading reading, GError **error) {
    if (!bytes)
        return NULL;
    char *text = text_decode(bytes, reading, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    g_bytes_unref(bytes);
    return text;
}

char *text_read_input(const char *path, int most_mb, TextReading reading, GError **error) {
    return decode_file(input_read(path, most_mb, error), path, reading, error);
}

char *text_read_file(const char *path, GError **error) {
    return decode_file(file_read(path, error), path, (TextReading){0}, error);
}

char **bytes_header_line(GBytes *bytes, const char *key) {
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    size = MIN(size, HEADER_BYTES);
    while (size > 0 && data[size - 1] >= 0x80) // a character may have been cut in two
        size--;
    g_autoptr(GBytes) start = g_bytes_new_static(data, size);
    g_autofree char *header = text_decode(start, (TextReading){0}, NULL);
    char *rest = header;
    for (const char *line; rest && (line = text_next_line(&rest)) && *rest;) { // so may a line
        g_auto(GStrv) words = text_split_words(line);
        if (words[0] && words[1] && g_str_equal(words[0], key))
            return g_steal_pointer(&words);
    }
    return NULL;
}

char **file_header_line(const char *path, const char *key) {
    gzFile file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gzopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    char header[HEADER_BYTES];
    int size = gzread(file, header, sizeof header);
    gzclose(file);
    g_autoptr(GBytes) bytes = g_bytes_new_static(header, (gsize)MAX(size, 0));
    return bytes_header_line(bytes, key);
}
