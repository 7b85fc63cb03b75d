#include "util/gzip.h"

#define ZLIB_CONST
#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum { CHUNK_BYTES = 1 << 16, GZIP_WINDOW = 16 + MAX_WBITS };

static bool starts_gzip(const void *data, size_t size) {
    static const char magic[] = "\x1F\x8B\x08";
    return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

// Files joined end to end are one file, as they are to gunzip.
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

void gzip_read_start(const char *path, char *buffer, unsigned size) {
    gzFile file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? gzopen(path, "rb") : NULL;
    int count = file ? gzread(file, buffer, size - 1) : 0;
    buffer[MAX(count, 0)] = '\0';
    if (file)
        gzclose(file);
}
