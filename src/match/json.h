// The few things that writing JSON needs beyond Jansson.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// A measure that is not known when it is zero.
static inline json_t *json_positive_or_null(int64_t value) {
    return value > 0 ? json_integer(value) : json_null();
}

// Writes the value and a newline, on one line unless it is indented.
void json_write(GString *out, const json_t *value, bool indented);
