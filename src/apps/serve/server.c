#include "serve/server.h"

#include <gio/gnetworking.h>
#include <string.h>

#include "base/memory.h"
#include "serve/tab.h"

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

// Answers a request for one of the files of web/, which are compiled in; / is the page itself.
static void serve_file(SoupServerMessage *message, const char *path) {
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

#define SOCKET_PATH "/socket"

enum { HTTP_PORT = 80 };

struct Server {
    GSocketService *listener; // libsoup's own can neither count nor drop a connection
    SoupServer *http;
    int port;
    GPtrArray *connections; // metered, the oldest first
    GHashTable *tabs;       // by their sockets
    Host *host;
};

static bool names_us(const Server *server, const char *host, const char *name) {
    g_autofree char *with_port = g_strdup_printf("%s:%d", name, server->port);
    return g_ascii_strcasecmp(host, with_port) == 0 ||
           (server->port == HTTP_PORT && g_ascii_strcasecmp(host, name) == 0);
}

// Another name may be an attacker's, made to resolve to this machine.
static bool is_our_host(const Server *server, const char *host) {
    return host && (names_us(server, host, "127.0.0.1") || names_us(server, host, "localhost"));
}

// A browser leaves the origin out when it merely opens a page, but never for a WebSocket.
static bool is_our_origin(const Server *server, const char *origin, bool required) {
    if (!origin)
        return !required;
    return g_str_has_prefix(origin, "http://") && is_our_host(server, origin + strlen("http://"));
}

static void refuse(SoupServerMessage *message, unsigned status, const char *why) {
    soup_server_message_set_status(message, status, NULL);
    soup_server_message_set_response(message, "text/plain", SOUP_MEMORY_STATIC, why, strlen(why));
}

// Runs before any body is read. None is wanted, so none is kept.
static void check_request(SoupServerMessage *message, Server *server) {
    SoupMessageHeaders *headers = soup_server_message_get_request_headers(message);
    const char *method = soup_server_message_get_method(message);
    bool upgrades = soup_message_headers_get_list(headers, "Upgrade") != NULL;
    soup_message_body_set_accumulate(soup_server_message_get_request_body(message), FALSE);
    if (!is_our_host(server, soup_message_headers_get_list(headers, "Host")))
        refuse(message, SOUP_STATUS_FORBIDDEN, "Use the address that jackdaw serve printed.\n");
    else if (!is_our_origin(server, soup_message_headers_get_list(headers, "Origin"), upgrades))
        refuse(message, SOUP_STATUS_FORBIDDEN, "Only Jackdaw's own page may connect.\n");
    else if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
        refuse(message, SOUP_STATUS_METHOD_NOT_ALLOWED, "Only GET and HEAD are allowed.\n");
}

static void on_request_started(SoupServer *http, SoupServerMessage *message, void *server) {
    (void)http;
    g_signal_connect(message, "got-headers", G_CALLBACK(check_request), server);
}

static void on_page_request(SoupServer *http, SoupServerMessage *message, const char *path,
                            GHashTable *query, void *unused) {
    (void)http;
    (void)query;
    (void)unused;
    serve_file(message, path);
}

static void on_tab_closed(SoupWebsocketConnection *socket, Server *server) {
    g_hash_table_remove(server->tabs, socket);
}

// The socket lasts until the page has been told why.
static void turn_away(SoupWebsocketConnection *socket, const char *why) {
    g_signal_connect(g_object_ref(socket), "closed", G_CALLBACK(g_object_unref), NULL);
    soup_websocket_connection_close(socket, SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION, why);
}

static int port_of(GSocketAddress *address) {
    return address ? g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address)) : 0;
}

// NULL if the connection has just been dropped.
static Meter *meter_for(const Server *server, SoupServerMessage *message) {
    int port = port_of(soup_server_message_get_remote_address(message));
    for (guint i = server->connections->len; i-- > 0;) {
        GSocketConnection *connection = server->connections->pdata[i];
        g_autoptr(GSocketAddress) remote = g_socket_connection_get_remote_address(connection, NULL);
        if (port_of(remote) == port)
            return meter_of(connection);
    }
    return NULL;
}

static void on_socket(SoupServer *http, SoupServerMessage *message, const char *path,
                      SoupWebsocketConnection *socket, void *context) {
    (void)http;
    (void)path;
    Server *server = context;
    Meter *meter = meter_for(server, message);
    if (meter)
        meter->is_websocket = true;
    if (!meter || g_hash_table_size(server->tabs) == MAX_TABS) {
        turn_away(socket, "too many tabs are open");
        return;
    }
    Tab *tab = tab_open(socket, meter, server->host, NULL);
    if (!tab) {
        turn_away(socket, "the engine cannot be started");
        return;
    }
    meter->has_tab = true;
    g_hash_table_insert(server->tabs, socket, tab);
    g_signal_connect(socket, "closed", G_CALLBACK(on_tab_closed), server);
}

static void forget_closed_connections(Server *server) {
    for (guint i = server->connections->len; i-- > 0;)
        if (g_socket_is_closed(g_socket_connection_get_socket(server->connections->pdata[i])))
            g_ptr_array_remove_index(server->connections, i);
}

// There always is one, since tabs are fewer than connections. A browser simply connects again.
static void drop_oldest_without_tab(Server *server) {
    guint oldest = 0;
    while (oldest + 1 < server->connections->len &&
           meter_of(server->connections->pdata[oldest])->has_tab)
        oldest++;
    g_socket_shutdown(g_socket_connection_get_socket(server->connections->pdata[oldest]), TRUE,
                      TRUE, NULL);
    g_ptr_array_remove_index(server->connections, oldest);
}

static gboolean on_connection(GSocketService *listener, GSocketConnection *connection,
                              GObject *unused, Server *server) {
    (void)listener;
    (void)unused;
    forget_closed_connections(server);
    g_autoptr(GSocketAddress) local = g_socket_connection_get_local_address(connection, NULL);
    g_autoptr(GSocketAddress) remote = g_socket_connection_get_remote_address(connection, NULL);
    if (!local || !remote)
        return TRUE;
    if (server->connections->len == MAX_CONNECTIONS)
        drop_oldest_without_tab(server);
    g_socket_set_option(g_socket_connection_get_socket(connection), IPPROTO_TCP, TCP_NODELAY, TRUE,
                        NULL);
    GSocketConnection *metered = meter_wrap(connection);
    g_ptr_array_add(server->connections, metered); // first, as a request may be answered at once
    if (!soup_server_accept_iostream(server->http, G_IO_STREAM(metered), local, remote, NULL))
        g_ptr_array_remove(server->connections, metered);
    return TRUE;
}

Server *server_new(Host *host) {
    Server *server = g_new(Server, 1);
    *server = (Server){
        .listener = g_socket_service_new(),
        .http = soup_server_new(NULL, NULL),
        .connections = g_ptr_array_new_with_free_func(g_object_unref),
        .tabs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)tab_free),
        .host = host,
    };
    // Compression would let a small message grow past the cap.
    soup_server_remove_websocket_extension(server->http, SOUP_TYPE_WEBSOCKET_EXTENSION_DEFLATE);
    soup_server_add_handler(server->http, NULL, on_page_request, NULL, NULL);
    soup_server_add_websocket_handler(server->http, SOCKET_PATH, NULL, NULL, on_socket, server,
                                      NULL);
    g_signal_connect(server->http, "request-started", G_CALLBACK(on_request_started), server);
    g_signal_connect(server->listener, "incoming", G_CALLBACK(on_connection), server);
    g_socket_listener_set_backlog(G_SOCKET_LISTENER(server->listener), MAX_CONNECTIONS);
    return server;
}

void server_free(Server *server) {
    g_socket_service_stop(server->listener);
    g_object_unref(server->listener);
    g_hash_table_unref(server->tabs);
    soup_server_disconnect(server->http);
    g_object_unref(server->http);
    g_ptr_array_unref(server->connections);
    g_free(server);
}

int server_listen(Server *server, int port, GError **error) {
    g_autoptr(GSocketAddress) wanted = g_inet_socket_address_new_from_string("127.0.0.1", port);
    g_autoptr(GSocketAddress) bound = NULL;
    if (g_socket_listener_add_address(G_SOCKET_LISTENER(server->listener), wanted,
                                      G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL, &bound,
                                      error))
        server->port = g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
    return server->port;
}
