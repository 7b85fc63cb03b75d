#include "serve/tab.h"

#include "client/process.h"
#include "protocol/message.h"
#include "serve/describe.h"
#include "serve/gate.h"
#include "serve/requests.h"
#include "serve/think.h"

struct Tab {
    SoupWebsocketConnection *socket;
    Meter *meter;
    Process *engine;
    GameStore *store;
    ThinkRequest *think; // the referee's to the engine; NULL unless one is under way
    json_t *asked_by;    // the request that it will answer
    GString *held;       // the page's lines wait for it, lest a `stop` cut the opponent short
};

static bool is_open(const Tab *tab) {
    return soup_websocket_connection_get_state(tab->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

static void hang_up(Tab *tab, const char *reason) {
    if (is_open(tab))
        soup_websocket_connection_close(tab->socket, SOUP_WEBSOCKET_CLOSE_GOING_AWAY, reason);
}

static void send_text(Tab *tab, const char *text) {
    if (is_open(tab) && meter_admit_reply(tab->meter, strlen(text)))
        soup_websocket_connection_send_text(tab->socket, text);
    else
        hang_up(tab, "too many replies are unread");
}

// Takes over the message.
static void send_json(Tab *tab, json_t *message) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_write(text, message, false);
    send_text(tab, text->str);
    json_decref(message);
}

// Takes over the result, which is NULL if there is an error.
static void send_reply(Tab *tab, const json_t *request, json_t *result, const GError *error) {
    if (!result) {
        GString *message = g_string_new(NULL);
        write_message(message, error->message);
        result = json_take_text(g_string_free(message, FALSE));
    }
    send_json(tab, json_pack("{sO? so}", "id", json_object_get(request, "id"),
                             error ? "error" : "result", result));
}

static void release_held_lines(Tab *tab) {
    if (tab->think)
        return;
    process_post(tab->engine, tab->held->str);
    g_string_truncate(tab->held, 0);
}

static void relay_line(Tab *tab, const char *line, size_t size) {
    g_autoptr(GError) error = NULL;
    if (!gate_pass(tab->held, line, size, &error)) {
        g_autoptr(GString) refusal = g_string_new(NULL);
        write_error(refusal, error);
        send_text(tab, g_strchomp(refusal->str));
    }
    release_held_lines(tab);
    if (tab->held->len + process_backlog(tab->engine) > MAX_MESSAGE_BYTES)
        hang_up(tab, "too many lines are waiting");
}

static bool ask_engine(Tab *tab, json_t *request, GError **error) {
    if (tab->think)
        return FAIL(error, ERROR_BAD_INPUT, "the engine is already choosing a move");
    g_autoptr(GString) lines = g_string_new(NULL);
    tab->think = think_request_new(tab->store, request, lines, error);
    if (!tab->think)
        return false;
    tab->asked_by = json_incref(request);
    process_post(tab->engine, lines->str);
    return true;
}

static void forget_think(Tab *tab) {
    think_request_free(g_steal_pointer(&tab->think));
    json_decref(g_steal_pointer(&tab->asked_by));
}

static void finish_think(Tab *tab) {
    g_autoptr(GError) error = NULL;
    json_t *result = think_request_conclude(tab->think, tab->store, &error);
    send_reply(tab, tab->asked_by, result, error);
    forget_think(tab);
    release_held_lines(tab);
}

static void on_engine_line(void *context, const char *line) {
    Tab *tab = context;
    if (!line)
        hang_up(tab, "the engine has ended");
    else if (!tab->think || !think_request_hear(tab->think, line))
        send_text(tab, line);
    else if (think_request_is_answered(tab->think))
        finish_think(tab);
}

static void take_request(Tab *tab, const char *text, size_t size) {
    g_autoptr(json_t) request = json_loadb(text, size, 0, NULL);
    g_autoptr(GError) error = NULL;
    json_t *result = NULL;
    if (g_strcmp0(json_string_value(json_object_get(request, "request")), "think") != 0)
        result = request_answer(tab->store, request, &error);
    else if (ask_engine(tab, request, &error))
        return;
    send_reply(tab, request, result, error);
}

static void on_message(SoupWebsocketConnection *socket, int type, GBytes *message, void *context) {
    (void)socket;
    (void)type;
    gsize size = 0;
    const char *text = g_bytes_get_data(message, &size);
    Tab *tab = context;
    meter_note_message(tab->meter);
    if (size > MAX_MESSAGE_BYTES)
        hang_up(tab, "a message is too long");
    if (size == 0 || !is_open(tab))
        return;
    if (*text == '{')
        take_request(tab, text, size);
    else
        relay_line(tab, text, size);
}

Tab *tab_open(SoupWebsocketConnection *socket, Meter *meter, char **engine_argv, GameStore *store,
              GError **error) {
    g_autofree Tab *tab = g_new0(Tab, 1);
    tab->engine = process_start(engine_argv, NULL, error);
    if (!tab->engine)
        return NULL;
    process_watch(tab->engine, on_engine_line, tab);
    tab->socket = g_object_ref(socket);
    tab->meter = meter;
    tab->store = store;
    tab->held = g_string_new(NULL);
    soup_websocket_connection_set_max_incoming_payload_size(socket, MAX_MESSAGE_BYTES);
    g_signal_connect(socket, "message", G_CALLBACK(on_message), tab);
    return g_steal_pointer(&tab);
}

void tab_free(Tab *tab) {
    g_signal_handlers_disconnect_by_data(tab->socket, tab);
    g_object_unref(tab->socket);
    process_end(tab->engine, 0);
    forget_think(tab);
    g_string_free(tab->held, TRUE);
    g_free(tab);
}
