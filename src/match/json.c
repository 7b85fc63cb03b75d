#include "match/json.h"

static int append(const char *bytes, size_t size, void *out) {
    g_string_append_len(out, bytes, (gssize)size);
    return 0;
}

void json_write(GString *out, const json_t *value, bool indented) {
    size_t layout = indented ? JSON_INDENT(2) : JSON_COMPACT;
    json_dump_callback(value, append, out, layout | JSON_REAL_PRECISION(12));
    g_string_append_c(out, '\n');
}
