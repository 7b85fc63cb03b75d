#include "util/error.h"

GQuark jackdaw_error_quark(void) {
    return g_quark_from_static_string("jackdaw-error");
}

void error_locate(GError **error, ErrorCode code, const char *format, ...) {
    if (!error || !*error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *place = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_prefix_error(error, "%s", place);
    (*error)->domain = JACKDAW_ERROR;
    (*error)->code = (int)code;
}

bool parse_int(const char *text, const char *what, int least, int most, int *value,
               GError **error) {
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, least, most, &number, NULL))
        return FAIL(error, ERROR_BAD_INPUT, "%s must be a whole number from %d to %d, not \"%s\"",
                    what, least, most, text);
    *value = (int)number;
    return true;
}

void warning_add(GPtrArray *warnings, const char *format, ...) {
    if (!warnings)
        return;
    va_list values;
    va_start(values, format);
    g_ptr_array_add(warnings, g_strdup_vprintf(format, values));
    va_end(values);
}
