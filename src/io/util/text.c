#include "util/text.h"

#include <string.h>

char *text_next_line(char **rest) {
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\n");
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return line;
}

bool text_check_line_lengths(const char *text, GError **error) {
    for (int number = 1; *text; number++) {
        size_t length = strcspn(text, "\n");
        if (length > MAX_LINE_KIB << 10)
            return FAIL(error, ERROR_BAD_INPUT, "line %d: it is over the limit of %d KiB", number,
                        MAX_LINE_KIB);
        text += length + (text[length] == '\n');
    }
    return true;
}

GString *text_append_number(GString *out, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    size_t count = 0;
    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count > 0)
        g_string_append_c(out, digits[--count]);
    return out;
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

char *text_checksum(const char *text, size_t size) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *copy = g_strndup(text, size);
    for (char *rest = copy, *line; (line = text_next_line(&rest));) {
        if (!*g_strstrip(line))
            continue;
        g_checksum_update(checksum, (const guchar *)line, -1);
        g_checksum_update(checksum, (const guchar *)"\n", 1);
    }
    return g_strdup(g_checksum_get_string(checksum));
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

static gboolean is_unprintable(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    bool turns_text_round = (character >= 0x202A && character <= 0x202E) ||
                            (character >= 0x2066 && character <= 0x2069);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR || turns_text_round;
}

char *text_printable(const char *text) {
    return text_clean(g_utf8_make_valid(text, -1), is_unprintable, '?');
}

bool text_has_ascii_control(const char *text) {
    while (*text && !g_ascii_iscntrl(*text))
        text++;
    return *text != '\0';
}
