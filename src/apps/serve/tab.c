#include "serve/tab.h"

#include "client/process.h"
#include "protocol/message.h"
#include "serve/describe.h"
#include "serve/gate.h"
#include "serve/grading.h"
#include "serve/requests.h"
#include "serve/think.h"
#include "util/text.h"

struct Tab {
    SoupWebsocketConnection *socket;
    Meter *meter;
    Process *engine;
    Host *host;
    Setup setup;         // what the engine has loaded, and positions are read with
    GPtrArray *gradings; // those under way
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
    const char *key = result ? "result" : "error";
    if (!result) {
        GString *message = g_string_new(NULL);
        write_message(message, error ? error->message : "the answer cannot be written as JSON");
        result = json_take_text(g_string_free(message, FALSE));
    }
    send_json(tab, json_pack("{sO? so}", "id", json_object_get(request, "id"), key, result));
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
}

static bool ask_engine(Tab *tab, json_t *request, GError **error) {
    if (tab->think)
        return FAIL(error, ERROR_BAD_INPUT, "the engine is already choosing a move");
    g_autoptr(GString) lines = g_string_new(NULL);
    tab->think = think_request_new(tab->host, &tab->setup, request, lines, error);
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
    json_t *result = think_request_conclude(tab->think, tab->host, &error);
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

static void on_graded(void *context, Grading *grading, const json_t *request, json_t *result,
                      const GError *error) {
    Tab *tab = context;
    send_reply(tab, request, result, error);
    g_ptr_array_remove(tab->gradings, grading);
}

static bool start_grading(Tab *tab, json_t *request, GError **error) {
    if ((int)tab->gradings->len == tab->host->judges)
        return FAIL(error, ERROR_BAD_INPUT, "the judge is busy with other turns");
    Grading *grading = grading_start(tab->host, request, on_graded, tab, error);
    if (grading)
        g_ptr_array_add(tab->gradings, grading);
    return grading != NULL;
}

// The requests that are cut short get no answer.
static json_t *stop_grading(Tab *tab) {
    g_ptr_array_set_size(tab->gradings, 0);
    return json_true();
}

static json_t *change_setup(Tab *tab, const json_t *request, GError **error) {
    Setup setup;
    if (!host_choose_setup(tab->host, request, &setup, error))
        return NULL;
    host_write_options(tab->held, tab->host, &tab->setup, &setup);
    release_held_lines(tab);
    tab->setup = setup;
    json_t *described = describe_setup(&setup);
    json_object_update_new(described,
                           json_pack("{so so si}", "data", host_name_setup(&setup), "lexicons",
                                     host_lexicons(tab->host), "judges", tab->host->judges));
    return described;
}

static void take_request(Tab *tab, const char *text, size_t size) {
    g_autoptr(json_t) request = json_loadb(text, size, 0, NULL);
    const char *name = given_or(json_string_value(json_object_get(request, "request")), "");
    g_autoptr(GError) error = NULL;
    json_t *result = NULL;
    bool is_under_way = false;
    if (g_str_equal(name, "think"))
        is_under_way = ask_engine(tab, request, &error);
    else if (g_str_equal(name, "grade"))
        is_under_way = start_grading(tab, request, &error);
    else if (g_str_equal(name, "stop-grading"))
        result = stop_grading(tab);
    else if (g_str_equal(name, "use"))
        result = change_setup(tab, request, &error);
    else
        result = request_answer(tab->host, &tab->setup, request, &error);
    if (!is_under_way)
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
    if (tab->held->len + process_backlog(tab->engine) > MAX_MESSAGE_BYTES)
        hang_up(tab, "too many lines are waiting");
}

Tab *tab_open(SoupWebsocketConnection *socket, Meter *meter, Host *host, GError **error) {
    g_autofree Tab *tab = g_new0(Tab, 1);
    tab->engine = process_start(host->engine_argv, NULL, error);
    if (!tab->engine)
        return NULL;
    process_watch(tab->engine, on_engine_line, tab);
    tab->socket = g_object_ref(socket);
    tab->meter = meter;
    tab->host = host;
    tab->setup = host->usual;
    tab->gradings = g_ptr_array_new_with_free_func((GDestroyNotify)grading_free);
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
    g_ptr_array_unref(tab->gradings);
    g_string_free(tab->held, TRUE);
    g_free(tab);
}
