// Text in memory: its lines and words, its width, and the characters that it must not hold.
#pragma once

#include <stdint.h>
#include <string.h>

#include "util/error.h"

static inline const char *given_or(const char *text, const char *otherwise) {
    return text && *text ? text : otherwise;
}

// Cuts the next line off the text in place. NULL when there is none left.
char *text_next_line(char **rest);

enum { MAX_LINE_KIB = 64 };

// For a file whose lines are split into words, which take many times the room of their text.
bool text_check_line_lengths(const char *text, GError **error);

// As printf's %d, for lines that are written at every move.
GString *text_append_number(GString *out, uint64_t number);

// Splits at any run of white space. Free the result with g_strfreev().
char **text_split_words(const char *text);

// The SHA-256, in hex, of the lines that are not blank, each without white space at its ends and
// with a line feed. So an editor's tidying does not count as a change.
char *text_checksum(const char *text, size_t size);

// The columns that UTF-8 takes up on a terminal, colour sequences aside.
int text_width(const char *text);

// What a reader of the text cannot take. GLib's own tests, such as g_unichar_iscntrl(), fit too.
typedef gboolean CharacterTest(gunichar character);
gboolean is_ascii_control(gunichar character);

// Replaces each unfit character, in place, and returns the text. Bytes that are not UTF-8 stay, so
// pass it through g_utf8_make_valid() first where they must not.
char *text_clean(char *text, CharacterTest *is_unfit, char replacement);

// A copy of any bytes that is UTF-8, one line, and can give a terminal no order.
char *text_printable(const char *text);

// For text that is refused, not cleaned.
bool text_has_ascii_control(const char *text);

static inline int ascii_lower(char character) {
    return character + (character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0);
}

// What follows the prefix, in either case of ASCII; NULL if the text does not start with it. GLib's
// comparisons are calls, and every line of the protocol is tried against several words.
static inline const char *text_after_prefix(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (*text != *prefix && ascii_lower(*text) != ascii_lower(*prefix))
            return NULL;
    return text;
}

static inline bool text_has_prefix(const char *text, const char *prefix) {
    return text_after_prefix(text, prefix) != NULL;
}
