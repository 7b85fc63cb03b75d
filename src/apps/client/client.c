#include "client/client.h"

#include <inttypes.h>
#include <string.h>

#include "game/spelling.h"
#include "notation/moves.h"
#include "player/timeman.h"
#include "util/text.h"

enum {
    CLOCK_GRACE_MS = 60 * 1000, // of overtime in one move
    QUIT_GRACE_MS = 500,
};

char *lexicon_folder_of(const char *given) {
    if (!given || !g_file_test(given, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autofree char *path = g_canonicalize_filename(given, NULL);
    return g_path_get_dirname(path);
}

// One of the lineup's options: for an engine that declares it, unless the user chose otherwise.
static void offer_option(Client *client, const char *name, const char *value) {
    const PlayerSpec *spec = client->participant->spec;
    for (int i = 0; i < spec->setting_count; i++)
        if (g_ascii_strcasecmp(spec->settings[i].name, name) == 0)
            return;
    if (connection_option(&client->connection, name))
        connection_send_option(&client->connection, name, value);
}

// Many engines drop such an option in silence, and a typo would then test nothing.
static bool check_declared(const Client *client, GError **error) {
    const PlayerSpec *spec = client->participant->spec;
    const Connection *connection = &client->connection;
    for (int i = 0; i < spec->typed_count && !spec->builtin; i++) {
        const char *name = spec->settings[i].name;
        if (!connection_option(connection, name) &&
            !(connection->is_jackdaw && search_param_find(name)))
            return ENGINE_FAIL(error, ENGINE_REFUSAL, "declares no option named \"%s\"", name);
    }
    return true;
}

static bool await_acceptance(Connection *connection, GError **error) {
    if (!connection_synchronise(connection, START_PATIENCE_MS, error))
        return false;
    return !given_or(connection->complaint, NULL) ||
           ENGINE_FAIL(error, ENGINE_REFUSAL, "refused an option: %s", connection->complaint);
}

static bool set_options(Client *client, GError **error) {
    const Lineup *lineup = client->lineup;
    const PlayerSpec *spec = client->participant->spec;
    Connection *connection = &client->connection;
    if (spec->builtin)
        connection_send_option(connection, "Player", spec->builtin);
    for (int i = 0; i < spec->setting_count; i++)
        connection_send_option(connection, spec->settings[i].name, spec->settings[i].value);
    g_autofree char *folder = spec->builtin ? NULL : lexicon_folder_of(lineup->lexicon);
    if (folder && !strpbrk(folder, ";\r\n"))
        offer_option(client, "DataPath", folder);
    offer_option(client, "Lexicon", lineup->setup.knowledge.lexicon->name);
    offer_option(client, "ChallengeRule", challenge_rule_name(lineup->challenge));
    g_autofree char *threads = g_strdup_printf("%d", lineup->threads);
    if (lineup->threads)
        offer_option(client, "Threads", threads);
    return await_acceptance(connection, error) && check_declared(client, error);
}

static Process *start_process(const Client *client, GError **error) {
    const PlayerSpec *spec = client->participant->spec;
    const char *lexicon = client->lineup->lexicon;
    const char *own[] = {client->lineup->executable, lexicon ? "--lexicon" : NULL, lexicon, NULL};
    return process_start(spec->builtin ? (char **)own : spec->argv, client->stop, error);
}

// An engine that ignores `ucgi` is waited for once, and not for every process.
static bool shake_hands(Client *client, Process *process, GError **error) {
    PlayerSpec *spec = client->participant->spec;
    if (!connection_open(&client->connection, process, spec->handshake, error))
        return false;
    if (!client->connection.speaks_ucgi)
        spec->handshake = HANDSHAKE_SIU;
    return true;
}

bool client_start(Client *client, GError **error) {
    if (client->connection.process)
        return true;
    Process *process = start_process(client, error);
    if (!process)
        return false;
    process_log_to(process, client->lineup->log, client->participant->name);
    GError *fault = NULL;
    if (shake_hands(client, process, &fault) && set_options(client, &fault))
        return true;
    client_kill(client, fault);
    g_propagate_error(error, fault);
    return false;
}

void client_quit(Client *client) {
    if (client->connection.process)
        connection_send(&client->connection, "quit");
    connection_close(&client->connection, QUIT_GRACE_MS);
}

void client_kill(Client *client, const GError *fault) {
    if (client->connection.process)
        process_note(client->connection.process, fault->message);
    connection_close(&client->connection, 0);
}

bool client_new_game(Client *client, int64_t number, GError **error) {
    if (!client_start(client, error))
        return false;
    g_autofree char *note = g_strdup_printf("game %" PRId64, number);
    Connection *connection = &client->connection;
    process_note(connection->process, note);
    for (int i = 0; i < client->trial_count; i++)
        connection_send_option(connection, client->trial[i].name, client->trial[i].value);
    return (client->trial_count == 0 || await_acceptance(connection, error)) &&
           connection_new_game(connection, error);
}

// SIU has no clocks, so the referee shares the time left among the turns likely to come.
static int64_t movetime_from_clock(const Game *game) {
    const GameClock *clock = &game->clocks[game_mover(game)];
    return MAX(1, time_share(game_clock_left_ms(clock), clock->control.increment_ms,
                             game_view(game)->position.bag));
}

// Engines expect two clocks, so an opponent without one is given the mover's.
static void send_clocks(Connection *connection, const Game *game) {
    const GameClock *clocks[2];
    for (int seat = 0; seat < 2; seat++)
        clocks[seat] = &game->clocks[game_clock_runs(&game->clocks[seat]) ? seat : !seat];
    connection_send(connection,
                    "go 1time %" PRId64 " 2time %" PRId64 " 1inc %" PRId64 " 2inc %" PRId64,
                    game_clock_left_ms(clocks[0]), game_clock_left_ms(clocks[1]),
                    clocks[0]->control.increment_ms, clocks[1]->control.increment_ms);
}

static void send_go(Connection *connection, const MoveLimit *limit, const Game *game) {
    if (limit->movetime_ms)
        connection_send(connection, "go movetime %d", limit->movetime_ms);
    else if (limit->iterations)
        connection_send(connection, "go iterations %d", limit->iterations);
    else if (!game_clock_runs(&game->clocks[game_mover(game)]))
        connection_send_line(connection, "go");
    else if (!connection->speaks_ucgi)
        connection_send(connection, "go movetime %" PRId64, movetime_from_clock(game));
    else
        send_clocks(connection, game);
}

int64_t time_allowed_ms(const MoveLimit *limit, const Game *game) {
    const GameClock *clock = &game->clocks[game_mover(game)];
    if (limit->movetime_ms)
        return limit->movetime_ms;
    return game_clock_runs(clock) ? MAX(0, game_clock_left_ms(clock)) : -1;
}

static int64_t patience_for_move(const Lineup *lineup, const MoveLimit *limit, const Game *game) {
    int64_t allowed = time_allowed_ms(limit, game);
    int usual_margin = limit->movetime_ms       ? MOVETIME_GRACE_MS
                       : lineup->overtime_loses ? 0
                                                : CLOCK_GRACE_MS;
    int margin = lineup->has_margin ? lineup->margin_ms : usual_margin;
    return allowed < 0 ? 0 : MAX(1, allowed + margin);
}

void client_ask_for_move(Client *client, const Game *game, PositionLines *lines) {
    MoveLimit limit = lineup_limit(client->lineup, client->participant);
    connection_send_line(&client->connection, position_lines_update(lines, game));
    send_go(&client->connection, &limit, game);
}

bool client_await_move(Client *client, const Game *game, Move *move, GError **error) {
    Connection *connection = &client->connection;
    MoveLimit limit = lineup_limit(client->lineup, client->participant);
    const char *text =
        connection_await_move(connection, patience_for_move(client->lineup, &limit, game), error);
    return text && connection_parse_move(connection, game, text, move, error);
}

bool client_choose_move(Client *client, const Game *game, Move *move, GError **error) {
    g_auto(PositionLines) lines = {0};
    client_ask_for_move(client, game, &lines);
    return client_await_move(client, game, move, error);
}

bool make_engine_move(Game *game, const Move *move, GError **error) {
    g_autoptr(GError) refusal = NULL;
    if (game_move(game, move, &refusal))
        return true;
    g_autofree char *text = spell_move(game_view(game), move);
    return ENGINE_FAIL(error, ENGINE_ILLEGAL_MOVE, "played %s: %s", text, refusal->message);
}

// Gives the fault, if there is one.
static GError *try_task(Client *client, ClientTask *task, void *context) {
    GError *fault = NULL;
    if ((client->connection.process || client_new_game(client, 1, &fault)) &&
        (!task || task(client, context, &fault)))
        return NULL;
    client_kill(client, fault);
    return fault;
}

bool client_run(Client *client, ClientTask *task, void *context, GError **error) {
    bool was_running = client->connection.process != NULL;
    GError *fault = try_task(client, task, context);
    if (was_running && g_error_matches(fault, ENGINE_FAULT, ENGINE_CRASH)) {
        g_error_free(fault);
        fault = try_task(client, task, context);
    }
    if (!fault)
        return true;
    g_propagate_prefixed_error(error, fault, "%s ", client->participant->name);
    return false;
}
