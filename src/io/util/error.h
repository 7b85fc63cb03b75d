// The one error domain. Each message names the place and the cause, on one line.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define JACKDAW_ERROR jackdaw_error_quark()

// These are the protocol's error codes.
typedef enum {
    ERROR_BAD_INPUT,
    ERROR_BAD_POSITION,
    ERROR_BAD_MOVE,
    ERROR_BAD_OPTION,
    ERROR_UNKNOWN_COMMAND,
    ERROR_UNSUPPORTED_MODE,
    ERROR_NO_POSITION,
} ErrorCode;

GQuark jackdaw_error_quark(void);

// Sets the error, and is false, so that a parser can `return FAIL(...)`.
#define FAIL(error, code, ...) (g_set_error(error, JACKDAW_ERROR, code, __VA_ARGS__), false)

// Gives an error that is already set another code, and a prefix that says where it arose.
void error_locate(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Reads a whole token as a decimal number. `what` names it in the message.
bool parse_int(const char *text, const char *what, int least, int most, int *value, GError **error);

// Adds a text to a list that frees its members with g_free(). Does nothing if the list is NULL.
void warning_add(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);
