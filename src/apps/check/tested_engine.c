#include "check/tested_engine.h"

#include <string.h>

#include "game/history.h"
#include "notation/moves.h"

enum { START_PATIENCE_MS = 30 * 1000, LINES_KEPT = 8, LONGEST_LINE_KEPT = 1000 };

// Of a run of lines from the engine, only the first and the latest two are kept.
static void note_line(Examinee *examinee, char direction, const char *text) {
    GQueue *lines = &examinee->transcript;
    int run = 0;
    for (GList *link = lines->tail; link && *(char *)link->data == '<'; link = link->prev)
        run++;
    if (direction == '<' && run == 3)
        g_free(g_queue_pop_nth(lines, lines->length - 2));
    else if (lines->length == LINES_KEPT)
        g_free(g_queue_pop_head(lines));
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, LONGEST_LINE_KEPT));
    for (char *next = valid; *next; next++)
        if (g_ascii_iscntrl(*next))
            *next = ' ';
    g_queue_push_tail(lines, g_strdup_printf("%c %s", direction, g_strchomp(valid)));
}

void examinee_forget_transcript(Examinee *examinee) {
    g_queue_clear_full(&examinee->transcript, g_free);
}

void examinee_send(Examinee *examinee, const char *line) {
    note_line(examinee, '>', line);
    process_send(examinee->process, "%s", line);
    g_free(g_steal_pointer(&examinee->complaint));
}

static bool read_reply(Examinee *examinee, int patience_ms, Reply *reply, GError **error) {
    char *line = process_read_line(examinee->process, patience_ms, error);
    if (!line)
        return false;
    note_line(examinee, '<', line);
    examinee->gave_name |= g_str_has_prefix(line, "id name ");
    *reply = reply_parse(line);
    if (reply->kind == REPLY_OPTION)
        g_ptr_array_add(examinee->options, g_ascii_strdown(reply->text, -1));
    if (reply->kind == REPLY_ERROR && !examinee->complaint)
        examinee->complaint = g_strdup(reply->text);
    return true;
}

// As with the referee, an error ends the wait for `ucgiok`, and a late one is still taken.
static bool greet(Examinee *examinee, bool with_ucgi, GError **error) {
    examinee_send(examinee, with_ucgi ? "ucgi" : "siu");
    Reply reply;
    while (read_reply(examinee, with_ucgi ? READY_PATIENCE_MS : START_PATIENCE_MS, &reply, error)) {
        examinee->speaks_ucgi = reply.kind == REPLY_UCGI_OK;
        if (reply.kind == REPLY_UCGI_OK || reply.kind == REPLY_SIU_OK)
            return true;
        if (reply.kind == REPLY_ERROR && with_ucgi)
            break;
    }
    return false;
}

bool examinee_start(Examinee *examinee, GError **error) {
    examinee->process = process_start(examinee->argv, NULL, error);
    if (!examinee->process)
        return false;
    examinee->options = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) failure = NULL;
    if (greet(examinee, true, &failure))
        return true;
    if (!failure || failure->code == OFFENCE_HANG)
        return greet(examinee, false, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

void examinee_end(Examinee *examinee) {
    if (examinee->process) {
        process_end(examinee->process, 0);
        g_ptr_array_unref(examinee->options);
    }
    g_free(examinee->complaint);
    examinee_forget_transcript(examinee);
    *examinee = (Examinee){.argv = examinee->argv};
}

// No `bestmove` need follow these.
static bool ends_a_search(Reply reply) {
    return reply.kind == REPLY_ERROR && (g_str_has_prefix(reply.text, "no-position") ||
                                         g_str_has_prefix(reply.text, "unknown-command"));
}

const char *examinee_await(Examinee *examinee, ReplyKind kind, int patience_ms, GError **error) {
    Reply reply;
    while (read_reply(examinee, patience_ms, &reply, error)) {
        if (reply.kind == kind)
            return reply.text;
        if (kind == REPLY_BEST_MOVE && ends_a_search(reply))
            return "none";
        if (reply.kind == REPLY_BEST_MOVE) {
            (void)OFFEND(error, OFFENCE_REFUSAL, "sent a bestmove that no go had asked for");
            break;
        }
    }
    return NULL;
}

bool examinee_synchronise(Examinee *examinee, GError **error) {
    examinee_send(examinee, "isready");
    return examinee_await(examinee, REPLY_READY, READY_PATIENCE_MS, error);
}

bool examinee_offer(Examinee *examinee, const char *option, const char *value, GError **error) {
    g_autofree char *key = g_ascii_strdown(option, -1);
    if (!g_ptr_array_find_with_equal_func(examinee->options, key, g_str_equal, NULL))
        return true;
    g_autofree char *line = g_strdup_printf("setoption name %s value %s", option, value);
    examinee_send(examinee, line);
    examinee_send(examinee, "isready");
    if (!examinee_await(examinee, REPLY_READY, START_PATIENCE_MS, error))
        return false;
    return !examinee->complaint || g_str_has_prefix(examinee->complaint, "unknown-command") ||
           OFFEND(error, OFFENCE_REFUSAL, "refused %s: %s", option, examinee->complaint);
}

bool examinee_new_game(Examinee *examinee, GError **error) {
    examinee_send(examinee, examinee->speaks_ucgi ? "ucginewgame" : "siunewgame");
    return examinee_synchronise(examinee, error);
}

void examinee_show_position(Examinee *examinee, const Game *game) {
    g_autoptr(GString) line = g_string_new(NULL);
    game_write_position(line, game);
    examinee_send(examinee, line->str);
}

// The commonest mistake, since UCGI's prose has the two directions the wrong way round.
static bool fits_the_other_way(const Game *game, const char *text) {
    g_autoptr(GRegex) square = g_regex_new("^(\\d+|[A-Za-z])(\\d+|[A-Za-z])\\.", 0, 0, NULL);
    g_autofree char *turned = g_regex_replace(square, text, -1, 0, "\\2\\1.", 0, NULL);
    const View *view = game_view(game);
    Turn turn;
    Word phonies[MAX_WORDS_PER_PLAY];
    return turned && turn_parse_legal(view, turned, &turn, NULL) && turn.move.kind == MOVE_PLAY &&
           lexicon_phonies(game->lexicon, &view->position.board, &turn.move, phonies) == 0;
}

static bool make_move(Game *game, const char *text, GError **error) {
    const View *view = game_view(game);
    Turn turn;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, error))
        return false;
    if (turn.tiles_hidden)
        return FAIL(error, ERROR_BAD_MOVE, "%s: it names no tiles", text);
    if (turn.withdrawn || turn.upheld)
        return FAIL(error, ERROR_BAD_MOVE, "%s: rulings are the referee's", text);
    if (game_move(game, &turn.move, error))
        return true;
    error_locate(error, ERROR_BAD_MOVE, "%s: ", text);
    return false;
}

bool examinee_take_move(Examinee *examinee, Game *game, int patience_ms, GError **error) {
    const char *text = examinee_await(examinee, REPLY_BEST_MOVE, patience_ms, error);
    if (!text)
        return false;
    if (!*text || g_ascii_strcasecmp(text, "none") == 0) {
        if (!game_awaits_last_word(game))
            return OFFEND(error, OFFENCE_REFUSAL, "gave no move%s%s",
                          examinee->complaint ? ": " : "",
                          examinee->complaint ? examinee->complaint : "");
        text = "pass";
    }
    g_autoptr(GError) fault = NULL;
    return make_move(game, text, &fault) ||
           OFFEND(error, OFFENCE_ILLEGAL_MOVE, "played %s%s", fault->message,
                  fits_the_other_way(game, text)
                      ? " (it fits the other way: 8D is across, and D8 is down)"
                      : "");
}
