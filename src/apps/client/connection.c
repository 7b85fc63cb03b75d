#include "client/connection.h"

#include <inttypes.h>
#include <string.h>

#include "game/history.h"
#include "notation/moves.h"
#include "player/timeman.h"
#include "protocol/reply.h"

enum {
    UCGI_PATIENCE_MS = 10 * 1000,
    START_PATIENCE_MS = 30 * 1000, // it may have to build itself, or compile a word list
    NEW_GAME_PATIENCE_MS = 10 * 1000,
    MOVETIME_GRACE_MS = 1500,
    CLOCK_GRACE_MS = 60 * 1000, // of overtime in one move
    QUIT_GRACE_MS = 500,
};

struct Remote {
    const Plan *plan;
    Process *process;
    bool speaks_ucgi;
    GHashTable *declared; // its options' names, in lower case
    GString *line;        // scratch
    GString *complaint;   // its first error since the last command that mattered
};

static bool is_error(Reply reply, const char *code) {
    return reply.kind == REPLY_ERROR && g_str_has_prefix(reply.text, code);
}

static bool read_reply(Remote *remote, int64_t patience_ms, Reply *reply, GError **error) {
    char *line = process_read_line(remote->process, patience_ms, error);
    if (!line)
        return false;
    *reply = reply_parse(line);
    if (reply->kind == REPLY_OPTION)
        g_hash_table_add(remote->declared, g_ascii_strdown(reply->text, -1));
    return true;
}

// Reads up to the end of a handshake or, for `ucgi`, an error. A slow starter may answer `ucgi`
// after `siu` has been sent, so either ending is taken.
static bool greet(Remote *remote, bool with_ucgi, GError **error) {
    process_send(remote->process, with_ucgi ? "ucgi" : "siu");
    Reply reply;
    while (read_reply(remote, with_ucgi ? UCGI_PATIENCE_MS : START_PATIENCE_MS, &reply, error)) {
        remote->speaks_ucgi = reply.kind == REPLY_UCGI_OK;
        if (reply.kind == REPLY_UCGI_OK || reply.kind == REPLY_SIU_OK)
            return true;
        if (reply.kind == REPLY_ERROR && with_ucgi)
            break;
    }
    return false;
}

static bool shake_hands(Remote *remote, GError **error) {
    g_autoptr(GError) failure = NULL;
    if (greet(remote, true, &failure))
        return true;
    if (!failure || failure->code == OFFENCE_HANG)
        return greet(remote, false, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

// Also discards whatever is left of earlier answers.
static bool synchronise(Remote *remote, int64_t patience_ms, GError **error) {
    process_send(remote->process, "isready");
    g_string_truncate(remote->complaint, 0);
    Reply reply = {REPLY_OTHER, ""};
    while (reply.kind != REPLY_READY) {
        if (!read_reply(remote, patience_ms, &reply, error))
            return false;
        if (reply.kind == REPLY_ERROR && !is_error(reply, "unknown-command") &&
            remote->complaint->len == 0)
            g_string_assign(remote->complaint, reply.text);
    }
    return true;
}

static void set_option(Remote *remote, const char *name, const char *value) {
    process_send(remote->process, "setoption name %s value %s", name, value);
}

// One of the match's options: for an engine that declares it, unless the user chose otherwise.
static void offer_option(Remote *remote, const PlayerSpec *spec, const char *name,
                         const char *value) {
    for (int i = 0; i < spec->setting_count; i++)
        if (g_ascii_strcasecmp(spec->settings[i].name, name) == 0)
            return;
    g_autofree char *key = g_ascii_strdown(name, -1);
    if (g_hash_table_contains(remote->declared, key))
        set_option(remote, name, value);
}

// The protocol names a lexicon, so another program must be told where a file of that name lies.
static void offer_lexicon(Remote *remote, const PlayerSpec *spec) {
    const char *given = remote->plan->lexicon;
    if (!spec->builtin && given && g_file_test(given, G_FILE_TEST_IS_REGULAR)) {
        g_autofree char *path = g_canonicalize_filename(given, NULL);
        g_autofree char *folder = g_path_get_dirname(path);
        if (!strpbrk(folder, ";\r\n"))
            offer_option(remote, spec, "DataPath", folder);
    }
    offer_option(remote, spec, "Lexicon", remote->plan->setup.knowledge.lexicon->name);
}

static bool set_options(Remote *remote, const PlayerSpec *spec, GError **error) {
    const Plan *plan = remote->plan;
    if (spec->builtin)
        set_option(remote, "Player", spec->builtin);
    for (int i = 0; i < spec->setting_count; i++)
        set_option(remote, spec->settings[i].name, spec->settings[i].value);
    offer_lexicon(remote, spec);
    offer_option(remote, spec, "ChallengeRule", challenge_rule_name(plan->challenge));
    g_autofree char *threads = g_strdup_printf("%d", plan->threads);
    if (plan->threads)
        offer_option(remote, spec, "Threads", threads);
    if (!synchronise(remote, START_PATIENCE_MS, error))
        return false;
    return remote->complaint->len == 0 ||
           OFFEND(error, OFFENCE_REFUSAL, "refused an option: %s", remote->complaint->str);
}

static void end_remote(Remote *remote, int grace_ms) {
    process_end(remote->process, grace_ms);
    g_hash_table_unref(remote->declared);
    g_string_free(remote->line, TRUE);
    g_string_free(remote->complaint, TRUE);
    g_free(remote);
}

void remote_free(Remote *remote) {
    process_send(remote->process, "quit");
    end_remote(remote, QUIT_GRACE_MS);
}

void remote_kill(Remote *remote, const GError *offence) {
    process_note(remote->process, offence->message);
    end_remote(remote, 0);
}

Remote *remote_start(const Plan *plan, const Participant *participant, const atomic_bool *stop,
                     GError **error) {
    const char *own[] = {plan->executable, plan->lexicon ? "--lexicon" : NULL, plan->lexicon, NULL};
    char **argv = participant->spec->builtin ? (char **)own : participant->spec->argv;
    Process *process = process_start(argv, stop, error);
    if (!process)
        return NULL;
    process_log_to(process, plan->log, participant->name);
    Remote *remote = g_new(Remote, 1);
    *remote = (Remote){
        .plan = plan,
        .process = process,
        .declared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .line = g_string_new(NULL),
        .complaint = g_string_new(NULL),
    };
    GError *offence = NULL;
    if (shake_hands(remote, &offence) && set_options(remote, participant->spec, &offence))
        return remote;
    remote_kill(remote, offence);
    g_propagate_error(error, offence);
    return NULL;
}

bool remote_new_game(Remote *remote, int64_t number, GError **error) {
    g_autofree char *note = g_strdup_printf("game %" PRId64, number);
    process_note(remote->process, note);
    process_send(remote->process, remote->speaks_ucgi ? "ucginewgame" : "siunewgame");
    return synchronise(remote, NEW_GAME_PATIENCE_MS, error);
}

// SIU has no clocks, so the referee shares the time left among the turns likely to come.
static int64_t movetime_from_clock(const Game *game) {
    const GameClock *clock = &game->clocks[game_mover(game)];
    return MAX(1, time_share(game_clock_left_ms(clock), clock->control.increment_ms,
                             game_view(game)->position.bag));
}

static void send_go(Remote *remote, const Game *game) {
    const Plan *plan = remote->plan;
    int64_t increment = plan->clock.increment_ms;
    if (plan->movetime_ms)
        process_send(remote->process, "go movetime %d", plan->movetime_ms);
    else if (plan->iterations)
        process_send(remote->process, "go iterations %d", plan->iterations);
    else if (!plan->clock.initial_ms)
        process_send(remote->process, "go");
    else if (!remote->speaks_ucgi)
        process_send(remote->process, "go movetime %" PRId64, movetime_from_clock(game));
    else
        process_send(remote->process,
                     "go 1time %" PRId64 " 2time %" PRId64 " 1inc %" PRId64 " 2inc %" PRId64,
                     game_clock_left_ms(&game->clocks[0]), game_clock_left_ms(&game->clocks[1]),
                     increment, increment);
}

static int64_t patience_for_move(const Plan *plan, const Game *game) {
    const GameClock *clock = &game->clocks[game_mover(game)];
    if (game_clock_runs(clock))
        return MAX(0, game_clock_left_ms(clock)) + CLOCK_GRACE_MS;
    return plan->movetime_ms ? (int64_t)plan->movetime_ms + MOVETIME_GRACE_MS : 0;
}

// Gives the move's text, or "none" after an error that no `bestmove` need follow.
static const char *await_move(Remote *remote, int64_t patience_ms, GError **error) {
    g_string_truncate(remote->complaint, 0);
    Reply reply;
    while (read_reply(remote, patience_ms, &reply, error)) {
        if (reply.kind == REPLY_ERROR && remote->complaint->len == 0)
            g_string_assign(remote->complaint, reply.text);
        if (is_error(reply, "no-position") || is_error(reply, "unknown-command"))
            return "none";
        if (reply.kind == REPLY_BEST_MOVE)
            return *reply.text ? reply.text : "none";
    }
    return NULL;
}

static bool read_move(const View *view, const char *text, Move *move, GError **error) {
    Turn turn;
    g_autoptr(GError) failure = NULL;
    if (!turn_parse(&view->rules, &view->position.board, text, &turn, &failure))
        return OFFEND(error, OFFENCE_ILLEGAL_MOVE, "played %s", failure->message);
    if (turn.tiles_hidden)
        return OFFEND(error, OFFENCE_ILLEGAL_MOVE, "played %s: it names no tiles", text);
    if (turn.withdrawn || turn.upheld)
        return OFFEND(error, OFFENCE_ILLEGAL_MOVE, "played %s: rulings are the referee's", text);
    *move = turn.move;
    return true;
}

bool remote_ask(Remote *remote, const Game *game, Move *move, GError **error) {
    game_write_position(g_string_truncate(remote->line, 0), game);
    process_send(remote->process, "%s", remote->line->str);
    send_go(remote, game);
    const char *text = await_move(remote, patience_for_move(remote->plan, game), error);
    if (!text)
        return false;
    if (g_ascii_strcasecmp(text, "none") != 0)
        return read_move(game_view(game), text, move, error);
    // To an engine that knows no challenges, a game in which a play has gone out is over.
    *move = move_pass();
    return game_awaits_last_word(game) ||
           OFFEND(error, OFFENCE_REFUSAL, "gave no move%s%s", remote->complaint->len ? ": " : "",
                  remote->complaint->str);
}

Process *remote_process(Remote *remote) {
    return remote->process;
}

MemoryUse remote_memory(const Remote *remote) {
    return process_memory(remote->process);
}
