#include "format/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "format/gzip.h"

GBytes *file_read(const char *path, GError **error) {
    GStatBuf status;
    const char *problem = NULL;
    if (g_stat(path, &status) != 0)
        problem = g_strerror(errno);
    else if (!S_ISREG(status.st_mode))
        problem = "it is not a regular file";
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

static const char *detect_encoding(const guchar *bytes, gsize size) {
    if (size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    return g_utf8_validate_len((const char *)bytes, size, NULL) ? NULL : "ISO-8859-1";
}

// Drops byte-order marks too, which files joined together have in the middle.
static void normalise_line_ends(char *text) {
    static const char mark[] = "\xEF\xBB\xBF";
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
    const char *encoding = detect_encoding((const guchar *)data, size);
    char *text = encoding ? g_convert(data, (gssize)size, "UTF-8", encoding, NULL, &size, NULL)
                          : g_strndup(data, size);
    if (!text || strlen(text) != size) {
        g_free(text);
        bool is_zip = g_bytes_get_size(bytes) > 2 && memcmp(data, "PK\3", 3) == 0;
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
    char header[1024];
    gzip_read_start(path, header, sizeof header);
    char *rest = header;
    for (const char *line; (line = text_next_line(&rest)) && *rest;) { // the last may be cut
        g_auto(GStrv) words = text_split_words(line);
        if (words[0] && words[1] && g_str_equal(words[0], key))
            return g_steal_pointer(&words);
    }
    return NULL;
}

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\n");
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

char **text_split_words(const char *text) {
    static const char white_space[] = " \t\n\v\f\r";
    GPtrArray *words = g_ptr_array_new();
    while (*(text += strspn(text, white_space))) {
        size_t length = strcspn(text, white_space);
        g_ptr_array_add(words, g_strndup(text, length));
        text += length;
    }
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, FALSE);
}

int text_width(const char *text) {
    int width = 0;
    bool in_ink = false;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (in_ink || character == '\033')
            in_ink = character != 'm';
        else if (!g_unichar_iszerowidth(character))
            width += g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}
