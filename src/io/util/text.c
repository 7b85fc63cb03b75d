#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for realpath()

#include "util/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#include "util/gzip.h"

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

bool file_replace(const char *path, const char *text, GError **error) {
    GStatBuf status;
    int mode = g_stat(path, &status) == 0 ? (int)status.st_mode & 0777 : 0666;
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) failure = NULL;
    if (g_file_set_contents_full(target ? target : path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 mode, &failure))
        return true;
    // GLib's message names its temporary file, and ends with the cause.
    const char *cause = g_strrstr(failure->message, ": ");
    return FAIL(error, ERROR_BAD_INPUT, "cannot write %s: %s", path,
                cause ? cause + strlen(": ") : failure->message);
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

gboolean is_ascii_control(gunichar character) {
    return character < 0x80 && g_ascii_iscntrl(character);
}

char *text_clean(char *text, CharacterTest *is_unfit, char replacement) {
    char *out = text;
    for (const char *in = text; *in;) {
        gunichar character = g_utf8_get_char_validated(in, -1);
        if (g_unichar_validate(character) && is_unfit(character)) {
            in = g_utf8_next_char(in);
            *out++ = replacement;
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
    return text;
}

bool text_has_ascii_control(const char *text) {
    while (*text && !g_ascii_iscntrl(*text))
        text++;
    return *text != '\0';
}
