#include "render/json.h"

#include <inttypes.h>
#include <math.h>

#include "util/error.h"

static int append(const char *bytes, size_t size, void *out) {
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

void json_write(GString *out, const json_t *value, bool indented) {
    size_t layout = indented ? JSON_INDENT(2) : JSON_COMPACT;
    json_dump_callback(value, append, out, layout | JSON_REAL_PRECISION(JSON_DIGITS));
    g_string_append_c(out, '\n');
}

bool json_get_text(const json_t *object, const char *key, const char **text, GError **error) {
    *text = json_string_value(json_object_get(object, key));
    return *text || FAIL(error, ERROR_BAD_INPUT, "\"%s\" must be text", key);
}

bool json_get_int64(const json_t *object, const char *key, int64_t least, int64_t most,
                    int64_t *value, GError **error) {
    const json_t *member = json_object_get(object, key);
    *value = json_integer_value(member);
    return (json_is_integer(member) && least <= *value && *value <= most) ||
           FAIL(error, ERROR_BAD_INPUT,
                "\"%s\" must be a whole number from %" PRId64 " to %" PRId64, key, least, most);
}

bool json_get_int(const json_t *object, const char *key, int least, int most, int *value,
                  GError **error) {
    int64_t wide = 0;
    bool valid = json_get_int64(object, key, least, most, &wide, error);
    *value = (int)wide;
    return valid;
}

bool json_get_number(const json_t *object, const char *key, double least, double most,
                     double *value, GError **error) {
    const json_t *member = json_object_get(object, key);
    *value = json_number_value(member);
    return (json_is_number(member) && least <= *value && *value <= most) ||
           FAIL(error, ERROR_BAD_INPUT, "\"%s\" must be a number from %g to %g", key, least, most);
}

json_t *json_rounded(double value) {
    return json_real(round(value * 10000) / 10000);
}

json_t *json_hash(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

bool json_get_hash(const json_t *object, const char *key, uint64_t *hash, GError **error) {
    const json_t *member = json_object_get(object, key);
    guint64 value = 0;
    bool is_sound =
        !member || json_is_null(member) ||
        (json_is_string(member) &&
         g_ascii_string_to_unsigned(json_string_value(member), 16, 0, UINT64_MAX, &value, NULL));
    *hash = value;
    return is_sound || FAIL(error, ERROR_BAD_INPUT, "\"%s\" must be a hash in hexadecimal", key);
}

static char *difference_at(const char *place, json_t *found, json_t *wanted);

static char *difference_of_objects(const char *place, json_t *found, json_t *wanted) {
    char *difference = NULL;
    for (void *member = json_object_iter(wanted); member && !difference;
         member = json_object_iter_next(wanted, member)) {
        const char *key = json_object_iter_key(member);
        json_t *other = json_object_get(found, key);
        g_autofree char *inner = g_strconcat(place, *place ? "." : "", key, NULL);
        if (other)
            difference = difference_at(inner, other, json_object_iter_value(member));
    }
    return difference;
}

static char *difference_of_arrays(const char *place, json_t *found, json_t *wanted) {
    size_t size = json_array_size(wanted);
    if (json_array_size(found) != size)
        return g_strdup_printf("%s lists %zu, not %zu", place, json_array_size(found), size);
    char *difference = NULL;
    for (size_t i = 0; i < size && !difference; i++) {
        g_autofree char *inner = g_strdup_printf("%s[%zu]", place, i);
        difference = difference_at(inner, json_array_get(found, i), json_array_get(wanted, i));
    }
    return difference;
}

static char *difference_at(const char *place, json_t *found, json_t *wanted) {
    if (json_is_object(found) && json_is_object(wanted))
        return difference_of_objects(place, found, wanted);
    if (json_is_array(found) && json_is_array(wanted))
        return difference_of_arrays(place, found, wanted);
    if (json_equal(found, wanted))
        return NULL;
    GString *text = g_string_new(place);
    size_t layout = JSON_ENCODE_ANY | JSON_REAL_PRECISION(JSON_DIGITS);
    json_dump_callback(found, append, g_string_append(text, " is "), layout);
    json_dump_callback(wanted, append, g_string_append(text, ", not "), layout);
    return g_string_free(text, FALSE);
}

char *json_difference(json_t *found, json_t *wanted) {
    return difference_at("", found, wanted);
}

json_t *json_take_text(char *text) {
    json_t *value = json_string(text);
    g_free(text);
    return value;
}

json_t *json_texts(char *const *texts, guint count) {
    json_t *array = json_array();
    for (guint index = 0; index < count; index++)
        json_array_append_new(array, json_string(texts[index]));
    return array;
}
