#include "client/connection.h"

#include "notation/moves.h"
#include "protocol/command.h"
#include "util/text.h"

void connection_send_line(Connection *connection, const char *line) {
    if (connection->observer)
        connection->observer(connection->context, LOG_SENT, line);
    process_send(connection->process, line);
}

void connection_send(Connection *connection, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    connection_send_line(connection, line);
}

void connection_send_option(Connection *connection, const char *name, const char *value) {
    connection_send(connection, "setoption name %s value %s", name, value);
}

void connection_send_position(Connection *connection, const Game *game) {
    g_auto(PositionLines) lines = {0};
    connection_send_line(connection, position_lines_update(&lines, game));
}

const char *connection_read(Connection *connection, int64_t patience_ms, Reply *reply,
                            GError **error) {
    char *line = process_read_line(connection->process, patience_ms, error);
    if (!line)
        return NULL;
    if (connection->observer)
        connection->observer(connection->context, LOG_RECEIVED, line);
    if (text_has_prefix(line, "info ") || text_has_prefix(line, "bestmove ")) {
        *reply = reply_parse(line);
        return line;
    }
    g_autofree char *whole = g_strdup(line);
    *reply = reply_parse(line);
    if (reply->kind == REPLY_OPTION)
        g_hash_table_insert(connection->options, g_ascii_strdown(reply->text, -1),
                            g_steal_pointer(&whole));
    connection->is_jackdaw |= g_str_has_prefix(line, "id name Jackdaw ");
    return line;
}

const char *connection_option(const Connection *connection, const char *name) {
    g_autofree char *key = g_ascii_strdown(name, -1);
    return g_hash_table_lookup(connection->options, key);
}

// Reads up to the end of a handshake or, for `ucgi`, an error. A slow starter may answer `ucgi`
// after `siu` has been sent, so either ending is taken.
static bool greet(Connection *connection, bool with_ucgi, int patience_ms, GError **error) {
    connection_send(connection, with_ucgi ? "ucgi" : "siu");
    for (Reply reply; connection_read(connection, patience_ms, &reply, error);) {
        connection->speaks_ucgi = reply.kind == REPLY_UCGI_OK;
        if (reply.kind == REPLY_UCGI_OK || reply.kind == REPLY_SIU_OK)
            return true;
        if (reply.kind == REPLY_ERROR && with_ucgi)
            return ENGINE_FAIL(error, ENGINE_REFUSAL, "refused ucgi: %s", reply.text);
    }
    return false;
}

bool connection_open(Connection *connection, Process *process, Handshake handshake,
                     GError **error) {
    connection->process = process;
    connection->options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (handshake != HANDSHAKE_EITHER)
        return greet(connection, handshake == HANDSHAKE_UCGI, START_PATIENCE_MS, error);
    g_autoptr(GError) fault = NULL;
    if (greet(connection, true, REPLY_PATIENCE_MS, &fault))
        return true;
    if (fault->code == ENGINE_HANG || fault->code == ENGINE_REFUSAL)
        return greet(connection, false, START_PATIENCE_MS, error);
    g_propagate_error(error, g_steal_pointer(&fault));
    return false;
}

void connection_close(Connection *connection, int grace_ms) {
    if (!connection->process)
        return;
    process_end(g_steal_pointer(&connection->process), grace_ms);
    g_hash_table_unref(connection->options);
    g_free(g_steal_pointer(&connection->complaint));
}

static bool is_error(Reply reply, const char *code) {
    return reply.kind == REPLY_ERROR && g_str_has_prefix(reply.text, code);
}

static void note_complaint(Connection *connection, Reply reply) {
    if (reply.kind == REPLY_ERROR && !connection->complaint)
        connection->complaint = g_strdup(reply.text);
}

bool connection_synchronise(Connection *connection, int64_t patience_ms, GError **error) {
    connection_send(connection, "isready");
    g_free(g_steal_pointer(&connection->complaint));
    for (Reply reply; connection_read(connection, patience_ms, &reply, error);) {
        if (reply.kind == REPLY_READY)
            return true;
        if (reply.kind == REPLY_BEST_MOVE && connection->is_strict)
            return ENGINE_FAIL(error, ENGINE_REFUSAL, "sent a bestmove that no go had asked for");
        if (!is_error(reply, "unknown-command"))
            note_complaint(connection, reply);
    }
    return false;
}

bool connection_new_game(Connection *connection, GError **error) {
    connection_send(connection, connection->speaks_ucgi ? "ucginewgame" : "siunewgame");
    return connection_synchronise(connection, REPLY_PATIENCE_MS, error);
}

const char *connection_await_move(Connection *connection, int64_t patience_ms, GError **error) {
    g_free(g_steal_pointer(&connection->complaint));
    for (Reply reply; connection_read(connection, patience_ms, &reply, error);) {
        note_complaint(connection, reply);
        if (is_error(reply, "no-position") || is_error(reply, "unknown-command"))
            return "none"; // no `bestmove` need follow these
        if (reply.kind == REPLY_BEST_MOVE)
            return given_or(reply.text, "none");
    }
    return NULL;
}

bool connection_parse_move(const Connection *connection, const Game *game, const char *text,
                           Move *move, GError **error) {
    if (is_keyword(text, "none")) {
        // To an engine that knows no challenges, a game in which a play has gone out is over.
        *move = move_pass();
        const char *why = given_or(connection->complaint, "");
        return game_awaits_last_word(game) ||
               ENGINE_FAIL(error, ENGINE_REFUSAL, "gave no move%s%s", *why ? ": " : "", why);
    }
    const View *view = game_view(game);
    Turn turn;
    g_autoptr(GError) failure = NULL;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, &failure))
        return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "played %s", failure->message);
    if (turn.tiles_hidden)
        return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "played %s: it names no tiles", text);
    if (turn.withdrawn || turn.upheld)
        return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "played %s: rulings are the referee's",
                           text);
    *move = turn.move;
    return true;
}

GStrv info_parse(const char *line, const char *opening) {
    g_auto(GStrv) words = text_split_words(line);
    g_auto(GStrv) wanted = text_split_words(opening);
    int count = 0;
    for (; wanted[count]; count++)
        if (!is_keyword(words[count], wanted[count]))
            return NULL;
    return g_strdupv(words + count);
}

const char *info_value(char *const *words, const char *key) {
    for (; words && *words; words++)
        if (is_keyword(*words, key))
            return words[1];
    return NULL;
}
