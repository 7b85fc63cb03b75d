#include "serve/page.h"

#include "base/memory.h"

// Nothing comes from elsewhere, nothing inline runs, and no other page may frame this one.
#define SECURITY_POLICY \
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

static const char *const content_types[][2] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
};

static const char *content_type_of(const char *path) {
    for (int i = 0; i < COUNT_OF(content_types); i++)
        if (g_str_has_suffix(path, content_types[i][0]))
            return content_types[i][1];
    return NULL;
}

void page_serve(SoupServerMessage *message, const char *path) {
    g_autofree char *name =
        g_strconcat("/web", g_str_equal(path, "/") ? "/index.html" : path, NULL);
    g_autoptr(GBytes) file = g_resources_lookup_data(name, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    const char *type = content_type_of(name);
    if (!file || !type) {
        soup_server_message_set_status(message, SOUP_STATUS_NOT_FOUND, NULL);
        return;
    }
    SoupMessageHeaders *headers = soup_server_message_get_response_headers(message);
    soup_message_headers_replace(headers, "Content-Type", type);
    soup_message_headers_replace(headers, "Content-Security-Policy", SECURITY_POLICY);
    soup_message_headers_replace(headers, "X-Content-Type-Options", "nosniff");
    soup_message_headers_replace(headers, "Cache-Control", "no-cache");
    soup_message_body_append_bytes(soup_server_message_get_response_body(message), file);
    soup_server_message_set_status(message, SOUP_STATUS_OK, NULL);
}
