// Text files as people save them, and lines of words.
#pragma once

#include "util/error.h"

enum { MAX_FILE_MB = 256 };

// Reads a regular file of at most MAX_FILE_MB, and unpacks it if it is gzipped.
GBytes *file_read(const char *path, GError **error);

// Writes all of the text or none. A link stays a link, and a private file private.
bool file_replace(const char *path, const char *text, GError **error);

// Gives UTF-8 with LF line ends. Takes UTF-16 or UTF-8, with or without a byte-order mark, and
// otherwise Latin-1, unless a game record's pragma says which. Lines may end in LF, CRLF or CR.
// Refuses binary data.
char *text_decode(GBytes *bytes, GError **error);

char *text_read_file(const char *path, GError **error);

// The words of the first line that has a key and a value, in the file's first kilobyte. NULL if
// there is none. Free the result with g_strfreev().
char **file_header_line(const char *path, const char *key);

static inline const char *given_or(const char *text, const char *otherwise) {
    return text && *text ? text : otherwise;
}

// Cuts the next line off the text in place. NULL when there is none left.
char *text_next_line(char **rest);

// Splits at any run of white space. Free the result with g_strfreev().
char **text_split_words(const char *text);

// The columns that UTF-8 takes up on a terminal, colour sequences aside.
int text_width(const char *text);

// What a reader of the text cannot take. GLib's own tests, such as g_unichar_iscntrl(), fit too.
typedef gboolean CharacterTest(gunichar character);
gboolean is_ascii_control(gunichar character);

// Replaces each unfit character, in place, and returns the text. Bytes that are not UTF-8 stay, so
// pass it through g_utf8_make_valid() first where they must not.
char *text_clean(char *text, CharacterTest *is_unfit, char replacement);

// For text that is refused, not cleaned.
bool text_has_ascii_control(const char *text);
