// What the server refuses, and that it leaves no engine behind.
#include <signal.h>
#include <sys/wait.h>

#include "base/memory.h"
#include "client.h"
#include "protocol/command.h"
#include "serve/server.h"
#include "serve/tab.h"

#define UPGRADE                                                                                  \
    "GET /socket HTTP/1.1\nUpgrade: websocket\nConnection: Upgrade\nSec-WebSocket-Version: 13\n" \
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\n"
#define OUR_HOST "Host: 127.0.0.1:PORT\n"
#define GET_PAGE "GET / HTTP/1.1\n" OUR_HOST

static GSocket *connect_to_server(void) {
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) address =
        g_inet_socket_address_new_from_string("127.0.0.1", (guint)server_port);
    ck_assert(g_socket_connect(socket, address, NULL, NULL));
    return socket;
}

// Gives the head of the response, or nothing if the connection is dropped.
static char *send_request(GSocket *socket, const char *head) {
    g_autoptr(GString) request = g_string_append_c(g_string_new(head), '\n');
    g_autofree char *port = g_strdup_printf("%d", server_port);
    g_string_replace(request, "PORT", port, 0);
    g_string_replace(request, "\n", "\r\n", 0);
    g_socket_send(socket, request->str, request->len, NULL, NULL);
    GString *response = g_string_new(NULL);
    for (char byte; !g_str_has_suffix(response->str, "\r\n\r\n") &&
                    g_socket_receive(socket, &byte, 1, NULL, NULL) == 1;)
        g_string_append_c(response, byte);
    return g_string_free(response, FALSE);
}

static int status_of(const char *head) {
    g_autoptr(GSocket) socket = connect_to_server();
    g_autofree char *response = send_request(socket, head);
    return *response ? (int)g_ascii_strtoll(response + strlen("HTTP/1.1"), NULL, 10) : 0;
}

START_TEST(only_our_own_page_is_answered) {
    static const struct {
        int status;
        const char *head;
    } cases[] = {
        {200, GET_PAGE},
        {200, "GET /main.js HTTP/1.1\nHost: LOCALHOST:PORT\n"},
        {101, UPGRADE OUR_HOST "Origin: http://127.0.0.1:PORT\n"},
        {101, UPGRADE "Host: localhost:PORT\nOrigin: http://localhost:PORT\n"},
        {403, "GET / HTTP/1.1\nHost: other.example:PORT\n"},
        {403, "GET / HTTP/1.1\nHost: localhost.other.example:PORT\n"},
        {403, "GET / HTTP/1.1\nHost: 127.0.0.1:1\n"},
        {403, "GET / HTTP/1.0\n"},
        {403, GET_PAGE "Origin: http://other.example\n"},
        {403, UPGRADE OUR_HOST},
        {403, UPGRADE OUR_HOST "Origin: null\n"},
        {403, UPGRADE OUR_HOST "Origin: http://127.0.0.1:1\n"},
        {403, UPGRADE OUR_HOST "Origin: http://127.0.0.1:PORT.other.example\n"},
        {403, UPGRADE "Host: other.example:PORT\nOrigin: http://other.example:PORT\n"},
        {405, "POST / HTTP/1.1\n" OUR_HOST "Content-Length: 0\n"},
        {404, "GET /package.json HTTP/1.1\n" OUR_HOST},
        {404, "GET /views HTTP/1.1\n" OUR_HOST},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int status = status_of(cases[i].head);
        ck_assert_msg(status == cases[i].status, "%d for:\n%s", status, cases[i].head);
    }
}
END_TEST

START_TEST(the_page_may_load_nothing_from_elsewhere) {
    g_autoptr(GSocket) socket = connect_to_server();
    g_autofree char *response = send_request(socket, GET_PAGE);
    assert_holds(response, "Content-Type: text/html; charset=utf-8");
    assert_holds(response, "Content-Security-Policy: default-src 'self';");
}
END_TEST

START_TEST(the_port_is_open_on_loopback_only) {
    g_autofree char *sockets = NULL;
    g_autofree char *listener = g_strdup_printf(" 0100007F:%04X 00000000:0000 0A ", server_port);
    ck_assert(g_file_get_contents("/proc/net/tcp", &sockets, NULL, NULL));
    assert_holds(sockets, listener);
}
END_TEST

START_TEST(a_port_that_cannot_be_had_is_an_error) {
    g_autofree char *port = g_strdup_printf("%d", server_port);
    g_auto(Finished) taken = run_jackdaw(ARGS("serve", "--port", port));
    ck_assert(taken.status == 1 && !*taken.output);
    assert_holds(taken.errors, "in use");
    g_auto(Finished) absurd = run_jackdaw(ARGS("serve", "--port", "65536"));
    ck_assert_int_eq(absurd.status, 2);
}
END_TEST

START_TEST(idle_connections_give_way_and_tabs_do_not) {
    g_autoptr(Client) tab = client_open();
    g_autoptr(GPtrArray) sockets = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < 2 * MAX_CONNECTIONS; i++) {
        g_ptr_array_add(sockets, connect_to_server());
        if (i % (MAX_CONNECTIONS / 2) == 0) // and lets the server catch up
            ck_assert_int_eq(status_of(GET_PAGE), 200);
    }
    ck_assert_int_eq(status_of(GET_PAGE), 200);
    for (int i = 0; i < MAX_CONNECTIONS; i++)
        ck_assert_int_le(g_socket_receive(sockets->pdata[i], &(char){0}, 1, NULL, NULL), 0);
    g_autofree char *answer = client_ask(tab, "judge CAT");
    ck_assert_str_eq(answer, "judgement valid\n");
}
END_TEST

enum { FIRST_PART = 0x01, NEXT_PART = 0x00, LAST_PART = 0x80, FRAME_BYTES = 60000 };

static GSocket *open_bare_tab(void) {
    GSocket *socket = connect_to_server();
    g_free(send_request(socket, UPGRADE OUR_HOST "Origin: http://127.0.0.1:PORT\n"));
    return socket;
}

// Masked with zeros. False once the server has hung up.
static bool send_frame(GSocket *socket, int kind, const char *text) {
    size_t size = strlen(text);
    const guchar header[8] = {(guchar)kind, 0x80 | 126, (guchar)(size >> 8), (guchar)size};
    g_autoptr(GString) frame =
        g_string_append(g_string_new_len((const char *)header, sizeof header), text);
    for (gssize sent = 0; frame->len > 0; g_string_erase(frame, 0, sent))
        if ((sent = g_socket_send(socket, frame->str, frame->len, NULL, NULL)) < 0)
            return false;
    return true;
}

// The most is far more than the limit and the system's buffers together.
START_TEST(a_message_in_many_frames_is_limited_too) {
    g_autoptr(GSocket) socket = open_bare_tab();
    g_autofree char *part = g_strnfill(FRAME_BYTES, ' ');
    int frames = 0;
    while (frames < 2000 && send_frame(socket, frames ? NEXT_PART : FIRST_PART, part))
        frames++;
    ck_assert_int_lt(frames, 2000);
    ck_assert_int_eq(status_of(GET_PAGE), 200);
}
END_TEST

START_TEST(large_messages_may_follow_each_other) {
    g_autoptr(Client) client = client_open();
    g_autofree char *request = g_strdup_printf("%-*s", MAX_MESSAGE_BYTES, "{}");
    for (int i = 0; i < 3; i++)
        client_send(client, request);
    for (int i = 0; i < 3; i++) {
        g_autofree char *reply = client_next(client);
        assert_holds(reply, "no request that the referee knows");
    }
}
END_TEST

// Each reply repeats the request's id.
START_TEST(a_tab_that_reads_nothing_is_closed) {
    enum { REQUESTS = 3 * (MAX_UNSENT_MB << 20) / FRAME_BYTES };
    g_autoptr(GSocket) socket = open_bare_tab();
    g_autofree char *request = g_strdup_printf("{\"id\": \"%*s\"}", FRAME_BYTES, "");
    for (int i = 0; i < REQUESTS && send_frame(socket, FIRST_PART | LAST_PART, request); i++)
        continue;
    g_autofree char *bytes = g_malloc(FRAME_BYTES);
    gssize received = 0;
    for (gssize count; (count = g_socket_receive(socket, bytes, FRAME_BYTES, NULL, NULL)) > 0;)
        received += count;
    ck_assert_int_lt(received, REQUESTS * FRAME_BYTES);
    ck_assert_int_eq(status_of(GET_PAGE), 200);
}
END_TEST

START_TEST(tabs_are_capped) {
    g_autoptr(GPtrArray) tabs = g_ptr_array_new_with_free_func((GDestroyNotify)client_free);
    for (int i = 0; i < MAX_TABS; i++)
        g_ptr_array_add(tabs, client_open());
    g_autoptr(Client) extra = client_open();
    ck_assert_ptr_null(client_next(extra));
    ck_assert_str_eq(soup_websocket_connection_get_close_data(extra->socket),
                     "too many tabs are open");
    g_autofree char *answer = client_ask(tabs->pdata[MAX_TABS - 1], "judge CAT");
    ck_assert_str_eq(answer, "judgement valid\n");
}
END_TEST

START_TEST(a_page_can_name_no_data) {
    static const char *const cases[][2] = {
        {"setoption name DataPath value /tmp", "bad-option a page may not set DataPath"},
        {"SetOption  name  datapath", "bad-option a page may not set datapath"},
        {"setoption name Lexicon value open-english", "bad-option a page may not set Lexicon"},
        {"setoption name Leaves value none", "bad-option a page may not set Leaves"},
        {"setoption name Threads value 256", "bad-option a page may not set Threads"},
        {"junk setoption name DataPath value /tmp", "unknown-command"},
        {"judge CAT\nsetoption name DataPath value /tmp", "judgement invalid SETOPTION"},
        {"setoption name Player value cmd:true", "bad-option"},
        {"position cgp " EMPTY_BOARD " / 0/0 0 lex open-english;", "only the opcodes"},
        {"position cgp " EMPTY_BOARD " / 0/0 0 -bb 35 -LD english", "only the opcodes"},
        {"position cgp " EMPTY_BOARD " / 0/0 0 bdn standard15;", "only the opcodes"},
        {"position cgp " EMPTY_BOARD " / 0/0 0 new thing;", "only the opcodes"},
        {"ping referee-done", "only with a number"},
        {"siu", "unknown-command"},
        {"quit", "unknown-command"},
    };
    g_autoptr(Client) client = client_open();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        g_autofree char *answer = client_ask(client, cases[i][0]);
        assert_holds(answer, cases[i][1]);
    }
}
END_TEST

START_TEST(a_refused_position_leaves_none) {
    g_autoptr(Client) client = client_open();
    client_send(client, "position cgp " EMPTY_BOARD " EJKOR/ 0/0 0 bb 35;");
    g_autofree char *before = client_ask(client, "go gen top 1");
    assert_holds(before, "bestmove 8D.JOKER");
    client_send(client, "position cgp " EMPTY_BOARD " EJKOR/ 0/0 0 lex other;");
    g_autofree char *after = client_ask(client, "go gen top 1");
    assert_holds(after, "error no-position");
}
END_TEST

START_TEST(a_long_line_is_refused_and_a_huge_one_ends_the_tab) {
    g_autoptr(Client) client = client_open();
    g_autofree char *long_line = g_strnfill(MAX_LINE_BYTES + 1, 'A');
    g_autofree char *answer = client_ask(client, long_line);
    assert_holds(answer, "error bad-input the line is longer than 64 KiB");
    g_autofree char *huge_line = g_strnfill(MAX_MESSAGE_BYTES + 1, 'A');
    client_send(client, huge_line);
    ck_assert_ptr_null(client_next(client));
}
END_TEST

// The field of /proc/PID/stat that follows the name by so many; NULL once the process has gone.
static char *status_field(const char *pid, int index) {
    g_autofree char *path = g_strdup_printf("/proc/%s/stat", pid);
    g_autofree char *status = NULL;
    if (!g_file_get_contents(path, &status, NULL, NULL) || !strrchr(status, ')'))
        return NULL;
    g_auto(GStrv) fields = g_strsplit(strrchr(status, ')') + strlen(") "), " ", -1);
    return g_strdup(fields[index]);
}

static char *find_engine(void) {
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *pid; (pid = g_dir_read_name(processes));) {
        g_autofree char *parent = status_field(pid, 1);
        if (parent && g_ascii_strtoll(parent, NULL, 10) == server_pid)
            return g_strdup(pid);
    }
    ck_abort_msg("the server has no engine");
}

static bool is_running(const char *pid) {
    g_autofree char *state = status_field(pid, 0);
    return state && *state != 'Z';
}

static Client *open_busy_tab(void) {
    Client *client = client_open();
    client_send(client, "position startpos rack.AEINRST");
    client_send(client, "go sim iterations 1000000000");
    g_autofree char *line = client_next(client);
    assert_holds(line, "provenance");
    return client;
}

START_TEST(an_engine_ends_with_its_tab) {
    Client *client = open_busy_tab();
    g_autofree char *engine = find_engine();
    ck_assert(is_running(engine));
    client_free(client);
    while (is_running(engine))
        g_usleep(1000);
}
END_TEST

START_TEST(an_engine_ends_even_if_the_server_is_killed) {
    Client *client = open_busy_tab();
    g_autofree char *engine = find_engine();
    ck_assert(is_running(engine));
    kill(server_pid, SIGKILL);
    waitpid(server_pid, NULL, 0);
    server_pid = 0;
    while (is_running(engine))
        g_usleep(1000);
    client_free(client);
}
END_TEST

START_TEST(a_tab_is_told_if_its_engine_dies) {
    g_autoptr(Client) client = open_busy_tab();
    g_autofree char *engine = find_engine();
    kill((pid_t)g_ascii_strtoll(engine, NULL, 10), SIGKILL);
    for (char *line; (line = client_next(client));)
        g_free(line);
    ck_assert_str_eq(soup_websocket_connection_get_close_data(client->socket),
                     "the engine has ended");
    ck_assert_int_eq(status_of(GET_PAGE), 200);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, server_start, server_stop);
    tcase_add_test(tests, only_our_own_page_is_answered);
    tcase_add_test(tests, the_page_may_load_nothing_from_elsewhere);
    tcase_add_test(tests, the_port_is_open_on_loopback_only);
    tcase_add_test(tests, a_port_that_cannot_be_had_is_an_error);
    tcase_add_test(tests, idle_connections_give_way_and_tabs_do_not);
    tcase_add_test(tests, a_message_in_many_frames_is_limited_too);
    tcase_add_test(tests, large_messages_may_follow_each_other);
    tcase_add_test(tests, a_tab_that_reads_nothing_is_closed);
    tcase_add_test(tests, tabs_are_capped);
    tcase_add_test(tests, a_page_can_name_no_data);
    tcase_add_test(tests, a_refused_position_leaves_none);
    tcase_add_test(tests, a_long_line_is_refused_and_a_huge_one_ends_the_tab);
    tcase_add_test(tests, an_engine_ends_with_its_tab);
    tcase_add_test(tests, an_engine_ends_even_if_the_server_is_killed);
    tcase_add_test(tests, a_tab_is_told_if_its_engine_dies);
}
