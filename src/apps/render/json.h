// The few things that reading and writing JSON need beyond Jansson.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

enum { JSON_DIGITS = 12 }; // the significant ones that a fraction is written with

// A measure that is not known when it is zero.
static inline json_t *json_positive_or_null(int64_t value) {
    return value > 0 ? json_integer(value) : json_null();
}

// To four places, for an estimate.
json_t *json_rounded(double value);

// As text, since many readers of JSON round an integer of 64 bits.
json_t *json_hash(uint64_t hash);

// A string of the text, which it frees.
json_t *json_take_text(char *text);

json_t *json_texts(char *const *texts, guint count);

// Writes the value and a newline, on one line unless it is indented.
void json_write(GString *out, const json_t *value, bool indented);

// Each reads a member of an object, and names it if it is missing, mistyped or out of range.
bool json_get_text(const json_t *object, const char *key, const char **text, GError **error);
bool json_get_int(const json_t *object, const char *key, int least, int most, int *value,
                  GError **error);
bool json_get_int64(const json_t *object, const char *key, int64_t least, int64_t most,
                    int64_t *value, GError **error);
bool json_get_number(const json_t *object, const char *key, double least, double most,
                     double *value, GError **error);

// The same, but one that is missing or null is 0.
bool json_get_hash(const json_t *object, const char *key, uint64_t *hash, GError **error);

// The first place at which they differ, as in `players[1].name is "a", not "b"`; or NULL. A key
// that only one of them has is no difference, since a format may gain keys.
char *json_difference(json_t *found, json_t *wanted);
