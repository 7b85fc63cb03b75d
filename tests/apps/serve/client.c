#include "client.h"

#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "support/scratch.h"

#define ADDRESS_START "http://127.0.0.1:"

GPid server_pid;
int server_port;

// A test that fails never reaches server_stop().
static void die_with_test(void *unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void server_start(void) {
    g_auto(GStrv) argv = jackdaw_command_line(ARGS("serve", "--port", "0", "--seed", "1"));
    int output = -1;
    scratch_use_as_home();
    ck_assert(g_spawn_async_with_pipes(NULL, argv, NULL, G_SPAWN_DO_NOT_REAP_CHILD, die_with_test,
                                       NULL, &server_pid, NULL, &output, NULL, NULL));
    FILE *stream = fdopen(output, "r");
    char line[100] = "";
    ck_assert(fgets(line, sizeof line, stream));
    ck_assert(g_str_has_prefix(line, ADDRESS_START) && g_str_has_suffix(line, "/\n"));
    server_port = (int)g_ascii_strtoll(line + strlen(ADDRESS_START), NULL, 10);
    fclose(stream);
}

void server_stop(void) {
    int status = 0;
    if (!server_pid)
        return;
    kill(server_pid, SIGTERM);
    waitpid(server_pid, &status, 0);
    ck_assert_int_eq(status, 0);
}

static void keep_result(GObject *source, GAsyncResult *result, void *kept) {
    (void)source;
    *(GAsyncResult **)kept = g_object_ref(result);
}

static void keep_message(SoupWebsocketConnection *socket, int type, GBytes *message,
                         Client *client) {
    (void)socket;
    (void)type;
    gsize size = 0;
    const char *text = g_bytes_get_data(message, &size);
    g_queue_push_tail(&client->messages, g_strndup(text, size));
}

Client *client_open(void) {
    Client *client = g_new0(Client, 1);
    g_autofree char *origin = g_strdup_printf(ADDRESS_START "%d", server_port);
    g_autofree char *address = g_strconcat(origin, "/socket", NULL);
    g_autoptr(SoupMessage) message = soup_message_new("GET", address);
    g_autoptr(GProxyResolver) no_proxy = g_simple_proxy_resolver_new(NULL, NULL);
    g_autoptr(GAsyncResult) result = NULL;
    client->session = soup_session_new_with_options("proxy-resolver", no_proxy, NULL);
    soup_session_websocket_connect_async(client->session, message, origin, NULL, 0, NULL,
                                         keep_result, &result);
    while (!result)
        g_main_context_iteration(NULL, TRUE);
    client->socket = soup_session_websocket_connect_finish(client->session, result, NULL);
    ck_assert_ptr_nonnull(client->socket);
    soup_websocket_connection_set_max_incoming_payload_size(client->socket, 0);
    g_signal_connect(client->socket, "message", G_CALLBACK(keep_message), client);
    return client;
}

static SoupWebsocketState state_of(const Client *client) {
    return soup_websocket_connection_get_state(client->socket);
}

void client_free(Client *client) {
    if (state_of(client) == SOUP_WEBSOCKET_STATE_OPEN)
        soup_websocket_connection_close(client->socket, SOUP_WEBSOCKET_CLOSE_NORMAL, NULL);
    while (state_of(client) != SOUP_WEBSOCKET_STATE_CLOSED)
        g_main_context_iteration(NULL, TRUE);
    g_object_unref(client->socket);
    g_object_unref(client->session);
    g_queue_clear_full(&client->messages, g_free);
    g_free(client);
}

void client_send(Client *client, const char *text) {
    soup_websocket_connection_send_text(client->socket, text);
}

char *client_next(Client *client) {
    while (g_queue_is_empty(&client->messages) && state_of(client) != SOUP_WEBSOCKET_STATE_CLOSED)
        g_main_context_iteration(NULL, TRUE);
    return g_queue_pop_head(&client->messages);
}

char *client_ask(Client *client, const char *line) {
    GString *answer = g_string_new(NULL);
    client_send(client, line);
    client_send(client, "ping 7");
    for (;;) {
        g_autofree char *message = client_next(client);
        ck_assert_msg(message, "the socket closed after:\n%.3000s", answer->str);
        if (g_str_equal(message, "pong 7"))
            return g_string_free(answer, FALSE);
        g_string_append_printf(answer, "%s\n", message);
    }
}

static json_t *exchange(Client *client, const char *request, const char *wanted) {
    client_send(client, request);
    g_autofree char *text = client_next(client);
    g_autoptr(json_t) reply = json_loads(text ? text : "", 0, NULL);
    json_t *member = json_object_get(reply, wanted);
    ck_assert_msg(member, "%.300s got no %s, but %.2000s", request, wanted, text);
    return json_incref(member);
}

G_GNUC_PRINTF(3, 0)
static json_t *exchange_formatted(Client *client, const char *wanted, const char *format,
                                  va_list values) {
    g_autofree char *request = g_strdup_vprintf(format, values);
    return exchange(client, g_strdelimit(request, "'", '"'), wanted);
}

json_t *client_request(Client *client, const char *format, ...) {
    va_list values;
    va_start(values, format);
    json_t *result = exchange_formatted(client, "result", format, values);
    va_end(values);
    return result;
}

char *client_refusal(Client *client, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autoptr(json_t) error = exchange_formatted(client, "error", format, values);
    va_end(values);
    return g_strdup(json_string_value(error));
}

json_t *client_request_json(Client *client, json_t *request) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, request, false);
    json_decref(request);
    return exchange(client, text->str, "result");
}

json_t *json_at(json_t *value, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    ck_assert_msg(value, "there is no %s", path);
    return value;
}
