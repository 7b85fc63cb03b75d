// The one place where bytes become text. Nothing is guessed: the encoding is what a byte-order
// mark, the user or a game record's pragma says; else UTF-8; and what is not UTF-8 is Windows-1252.
#pragma once

#include "util/error.h"

#define BYTE_ORDER_MARK "\uFEFF"

typedef struct {
    const char *encoding; // from --encoding; may be NULL
    GPtrArray *warnings;  // may be NULL; see warning_add()
} TextReading;

// Gives UTF-8 with LF line ends, from LF, CRLF or CR. Refuses binary data.
char *text_decode(GBytes *bytes, TextReading reading, GError **error);

bool encoding_is_known(const char *name);
