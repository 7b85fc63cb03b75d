#include "util/encoding.h"

#include <string.h>

#define UTF_8 "UTF-8"
#define WINDOWS "Windows-1252"
#define REPLACEMENT "\uFFFD"
#define PRAGMA "#character-encoding"
#define NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.:"

enum { LONGEST_NAME = 40, MOST_STRAY_BYTES = 1000 };

// Converts up to the first byte that has no place in the encoding, and returns how far that is.
static gsize append_converted(GString *out, const char *bytes, gsize size, const char *encoding) {
    gsize taken = 0;
    gsize length = 0;
    g_autofree char *text = NULL;
    for (int attempt = 0; attempt < 2 && !text; attempt++, size = taken)
        text = g_convert(bytes, (gssize)size, UTF_8, encoding, &taken, &length, NULL);
    if (text)
        g_string_append_len(out, text, (gssize)length);
    return text ? taken : 0;
}

bool encoding_is_known(const char *name) {
    static const char nothing[4] = {0}; // a whole number of characters in any encoding
    g_autoptr(GString) text = g_string_new(NULL);
    return *name && !name[strspn(name, NAME_CHARACTERS)] &&
           append_converted(text, nothing, sizeof nothing, name) > 0;
}

static const char *encoding_of_mark(const char *bytes, gsize size) {
    static const struct {
        const char *bytes;
        gsize size;
        const char *encoding;
    } marks[] = {
        {BYTE_ORDER_MARK, 3, UTF_8},     {"\xFF\xFE\0\0", 4, "UTF-32LE"},
        {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
        {"\xFE\xFF", 2, "UTF-16BE"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (size >= marks[i].size && memcmp(bytes, marks[i].bytes, marks[i].size) == 0)
            return marks[i].encoding;
    return NULL;
}

static bool can_spell_pragma(const char *encoding) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (encoding_is_known(encoding))
        append_converted(text, PRAGMA, strlen(PRAGMA), encoding);
    return g_str_equal(text->str, PRAGMA);
}

static char *encoding_of_pragma(const char *bytes, gsize size, GPtrArray *warnings) {
    g_autofree char *line = g_strndup(bytes, MIN(size, strlen(PRAGMA) + LONGEST_NAME));
    if (g_ascii_strncasecmp(line, PRAGMA, strlen(PRAGMA)) != 0)
        return NULL;
    line[strcspn(line, "\r\n")] = '\0';
    char *name = g_strdelimit(g_strstrip(line + strlen(PRAGMA)), " ", '-');
    // Windows programs say Latin-1 for their own encoding, which has the same letters.
    if (g_ascii_strcasecmp(name, "ISO-8859-1") == 0)
        return g_strdup(WINDOWS);
    if (can_spell_pragma(name))
        return g_strdup(name);
    warning_add(warnings, "line 1: the file is not in an encoding of this name, so it is ignored");
    return NULL;
}

static int line_at(const char *text, gsize offset) {
    int line = 1;
    for (gsize i = 0; i < offset; i++)
        line += text[i] == '\r' || (text[i] == '\n' && (i == 0 || text[i - 1] != '\r'));
    return line;
}

// A stray byte spoils only itself, except in a wide encoding, where the rest would be out of step.
static bool convert(GString *out, const char *bytes, gsize size, const char *encoding,
                    GPtrArray *warnings, GError **error) {
    int strays_left = memchr(bytes, '\0', size) ? 0 : MOST_STRAY_BYTES;
    gsize done = append_converted(out, bytes, size, encoding);
    int first_stray = done < size ? line_at(out->str, out->len) : 0;
    for (; done < size && strays_left > 0; strays_left--) {
        g_string_append(out, REPLACEMENT);
        done += 1 + append_converted(out, bytes + done + 1, size - done - 1, encoding);
    }
    if (done < size)
        return FAIL(error, ERROR_BAD_INPUT,
                    "it is not text in %s, from line %d on: name its encoding with --encoding",
                    encoding, first_stray);
    if (first_stray)
        warning_add(warnings, "line %d: a byte is not %s, and is read as " REPLACEMENT, first_stray,
                    encoding);
    return true;
}

// Drops byte-order marks too, which files joined together have in the middle.
static char *normalise_line_ends(char *text) {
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
    return text;
}

static char *refuse_binary(const char *bytes, GError **error) {
    (void)FAIL(error, ERROR_BAD_INPUT, "it is not a text file: %s",
               g_str_has_prefix(bytes, "PK\3")
                   ? "unzip it, or save it as text"
                   : "if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or BE");
    return NULL;
}

static char *declared_encoding(const char *bytes, gsize size, TextReading reading) {
    const char *marked = encoding_of_mark(bytes, size);
    return marked || reading.encoding ? g_strdup(marked ? marked : reading.encoding)
                                      : encoding_of_pragma(bytes, size, reading.warnings);
}

char *text_decode(GBytes *bytes, TextReading reading, GError **error) {
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return g_strdup("");
    g_autofree char *declared = declared_encoding(data, size, reading);
    const char *stray = NULL;
    if (!declared && g_utf8_validate_len(data, size, &stray))
        return normalise_line_ends(g_strndup(data, size));
    if (!declared && memchr(data, '\0', size))
        return refuse_binary(data, error);
    if (!declared)
        warning_add(reading.warnings,
                    "line %d: a byte is not UTF-8, so the file is read as " WINDOWS
                    "; if that is wrong, name its encoding with --encoding",
                    line_at(data, (gsize)(stray - data)));
    g_autoptr(GString) text = g_string_new(NULL);
    if (!convert(text, data, size, declared ? declared : WINDOWS, reading.warnings, error))
        return NULL;
    if (!g_utf8_validate_len(text->str, text->len, NULL))
        return refuse_binary(text->str, error);
    return normalise_line_ends(g_string_free(g_steal_pointer(&text), FALSE));
}
