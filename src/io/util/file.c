#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath()

#include "util/file.h"

#define ZLIB_CONST
#include <errno.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

#include "util/text.h"

enum { CHUNK_BYTES = 1 << 16, GZIP_WINDOW = 16 + MAX_WBITS };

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

GBytes *file_read(const char *path, GError **error) {
    GStatBuf status;
    const char *problem = NULL;
    if (g_stat(path, &status) != 0)
        problem = g_strerror(errno);
    else if (!S_ISREG(status.st_mode))
        problem = S_ISDIR(status.st_mode) ? "it is not a regular file"
                                          : "it is not a regular file; save it to one first";
    if (problem) {
        (void)FAIL(error, ERROR_BAD_INPUT, "cannot read %s: %s", path, problem);
        return NULL;
    }
    if (status.st_size > (gint64)MAX_FILE_MB << 20) {
        (void)FAIL(error, ERROR_BAD_INPUT, "%s is over the limit of %d MB", path, MAX_FILE_MB);
        return NULL;
    }
    char *contents = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &contents, &size, error)) {
        error_locate(error, ERROR_BAD_INPUT, "%s", "");
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(contents, size);
    GBytes *expanded = gzip_expand(bytes, MAX_FILE_MB, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return expanded;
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

bool save_text(const char *path, const GString *text, GError **error) {
    bool is_special =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR));
    if (!is_special)
        return file_replace(path, text->str, error);
    FILE *file = fopen(path, "w");
    bool written = file && fputs(text->str, file) >= 0;
    return (file && fclose(file) == 0 && written) ||
           FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
}

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// A byte-order mark says so, and so may the first line of a game record. NULL if neither does.
static const char *declared_encoding(const char *bytes, gsize size) {
    static const char pragma[] = "#character-encoding ";
    g_autofree char *start = g_ascii_strdown(bytes, (gssize)MIN(size, 2 * sizeof pragma));
    if (g_str_has_prefix(start, BYTE_ORDER_MARK))
        return "UTF-8";
    const char *name = g_str_has_prefix(start, pragma) ? g_strchug(start + strlen(pragma)) : "";
    if (g_str_has_prefix(name, "utf-8") || g_str_has_prefix(name, "utf8"))
        return "UTF-8";
    return g_str_has_prefix(name, "iso") ? "ISO-8859-1" : NULL;
}

static const char *detect_encoding(const guchar *bytes, gsize size) {
    if (size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    const char *declared = declared_encoding((const char *)bytes, size);
    if (declared)
        return declared;
    return g_utf8_validate_len((const char *)bytes, size, NULL) ? "UTF-8" : "ISO-8859-1";
}

// A stray byte in what is declared to be UTF-8 spoils only itself. NULL for binary data.
static char *convert(const char *bytes, gsize size) {
    const char *encoding = detect_encoding((const guchar *)bytes, size);
    if (g_str_equal(encoding, "UTF-8"))
        return memchr(bytes, '\0', size) ? NULL : g_utf8_make_valid(bytes, (gssize)size);
    g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &size, NULL);
    return text && strlen(text) == size ? g_steal_pointer(&text) : NULL;
}

// Drops byte-order marks too, which files joined together have in the middle.
static void normalise_line_ends(char *text) {
    static const char mark[] = BYTE_ORDER_MARK;
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in == mark[0] && g_str_has_prefix(in, mark))
            in += strlen(mark) - 1;
        else if (*in != '\r')
            *out++ = *in;
        else if (in[1] != '\n')
            *out++ = '\n';
    }
    *out = '\0';
}

char *text_decode(GBytes *bytes, GError **error) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    char *text = convert(data, size);
    if (!text) {
        bool is_zip = size > 2 && memcmp(data, "PK\3", 3) == 0;
        (void)FAIL(error, ERROR_BAD_INPUT, "it is not a text file%s",
                   is_zip ? ": unzip it, or save it as text" : "");
        return NULL;
    }
    normalise_line_ends(text);
    return text;
}

char *text_read_file(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, error);
    if (!bytes)
        return NULL;
    char *text = text_decode(bytes, error);
    error_locate(error, ERROR_BAD_INPUT, "%s: ", path);
    return text;
}

char **file_header_line(const char *path, const char *key) {
    gzFile file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gzopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    char header[1024];
    int size = gzread(file, header, sizeof header - 1);
    gzclose(file);
    header[MAX(size, 0)] = '\0';
    char *rest = header;
    for (const char *line; (line = text_next_line(&rest)) && *rest;) { // the last may be cut
        g_auto(GStrv) words = text_split_words(line);
        if (words[0] && words[1] && g_str_equal(words[0], key))
            return g_steal_pointer(&words);
    }
    return NULL;
}
