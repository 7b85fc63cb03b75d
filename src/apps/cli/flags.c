#include "cli/flags.h"

#include <inttypes.h>

void flags_free(const GOptionEntry *entries) {
    for (; entries->long_name; entries++)
        if (entries->arg == G_OPTION_ARG_FILENAME)
            g_clear_pointer((char **)entries->arg_data, g_free);
}

bool flag_int(const char *text, const char *flag, int least, int most, int *value, GError **error) {
    return !text || parse_int(text, flag, least, most, value, error);
}

bool flag_seed(const char *text, uint64_t *seed, GError **error) {
    guint64 value = *seed;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, INT64_MAX, &value, NULL))
        return FAIL(error, ERROR_BAD_INPUT,
                    "--seed must be a whole number from 0 to %" PRId64 ", not \"%s\"", INT64_MAX,
                    text);
    *seed = value;
    return true;
}

// Too many to try them all against a rack, and few enough for any reader of JSON to hold.
uint64_t fresh_seed(void) {
    return (uint64_t)(g_random_int() >> 16) << 32 | g_random_int();
}
