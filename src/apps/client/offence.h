// The ways in which an engine forfeits a game, as a GError domain.
#pragma once

#include "util/error.h"

#define OFFENCE_ERROR g_quark_from_static_string("jackdaw-offence")

typedef enum {
    OFFENCE_CRASH,
    OFFENCE_HANG,
    OFFENCE_FLOOD,
    OFFENCE_REFUSAL, // of an option or a position
    OFFENCE_ILLEGAL_MOVE,
    OFFENCES,
} Offence;

// As FAIL(). The message follows the engine's name: "maven exited with status 1".
#define OFFEND(error, offence, ...) (g_set_error(error, OFFENCE_ERROR, offence, __VA_ARGS__), false)

static inline const char *offence_name(Offence offence) {
    return (const char *[]){"crash", "hang", "flood", "refusal", "illegal-move"}[offence];
}
