#include "check/tested_engine.h"

#include <string.h>

#include "notation/moves.h"
#include "util/text.h"

enum { LINES_KEPT = 8, LONGEST_LINE_KEPT = 1000 };

// Of a run of lines from the engine, only the first and the latest two are kept.
static void note_line(void *context, LogMark direction, const char *text) {
    TestedEngine *engine = context;
    engine->gave_name |= direction == LOG_RECEIVED && g_str_has_prefix(text, "id name ");
    GQueue *lines = &engine->transcript;
    int run = 0;
    for (GList *link = lines->tail; link && *(char *)link->data == LOG_RECEIVED; link = link->prev)
        run++;
    if (direction == LOG_RECEIVED && run == 3)
        g_free(g_queue_pop_nth(lines, lines->length - 2));
    else if (lines->length == LINES_KEPT)
        g_free(g_queue_pop_head(lines));
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, LONGEST_LINE_KEPT));
    text_clean(valid, is_ascii_control, ' ');
    g_queue_push_tail(lines, g_strdup_printf("%c %s", (char)direction, g_strchomp(valid)));
}

void tested_engine_forget_transcript(TestedEngine *engine) {
    g_queue_clear_full(&engine->transcript, g_free);
}

bool tested_engine_start(TestedEngine *engine, GError **error) {
    engine->connection = (Connection){.is_strict = true, .observer = note_line, .context = engine};
    engine->gave_name = false;
    Process *process = process_start(engine->argv, NULL, error);
    return process && connection_open(&engine->connection, process, HANDSHAKE_EITHER, error);
}

void tested_engine_end(TestedEngine *engine) {
    connection_close(&engine->connection, 0);
    tested_engine_forget_transcript(engine);
}

bool tested_engine_offer(TestedEngine *engine, const char *option, const char *value,
                         GError **error) {
    Connection *connection = &engine->connection;
    if (!connection_option(connection, option))
        return true;
    connection_send_option(connection, option, value);
    return connection_synchronise(connection, START_PATIENCE_MS, error) &&
           (!connection->complaint ||
            ENGINE_FAIL(error, ENGINE_REFUSAL, "refused %s: %s", option, connection->complaint));
}

// The commonest mistake, since UCGI's prose has the two directions the wrong way round.
static bool fits_the_other_way(const Game *game, const char *text) {
    g_autoptr(GRegex) square = g_regex_new("^(\\d+|[A-Za-z])(\\d+|[A-Za-z])\\.", 0, 0, NULL);
    g_autofree char *turned = g_regex_replace(square, text, -1, 0, "\\2\\1.", 0, NULL);
    const View *view = game_view(game);
    Turn turn;
    return turned && turn_parse_legal(view, turned, &turn, NULL) && turn.move.kind == MOVE_PLAY &&
           !move_is_phony(game->lexicon, &view->position.board, &turn.move);
}

bool tested_engine_take_move(TestedEngine *engine, Game *game, int patience_ms, GError **error) {
    const char *text = connection_await_move(&engine->connection, patience_ms, error);
    if (!text)
        return false;
    g_autoptr(GError) fault = NULL;
    Move move;
    if (connection_parse_move(&engine->connection, game, text, &move, &fault)) {
        if (game_move(game, &move, &fault))
            return true;
        g_prefix_error(&fault, "played %s: ", text);
    } else if (fault->code == ENGINE_REFUSAL) {
        return ENGINE_FAIL(error, ENGINE_REFUSAL, "%s", fault->message);
    }
    return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "%s%s", fault->message,
                       fits_the_other_way(game, text)
                           ? " (it fits the other way: 8D is across, and D8 is down)"
                           : "");
}
