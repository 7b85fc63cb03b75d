#include "serve/think.h"

#include <string.h>

#include "client/connection.h"
#include "game/game.h"
#include "notation/moves.h"
#include "serve/scoresheet.h"

#define NOTE "info string "
#define OPENING_MARK "referee-asks"
#define CLOSING_MARK "referee-done"

enum { SHORT_OF_TIME_MS = 60 * 1000 };

struct ThinkRequest {
    json_t *game; // a request that names it
    json_int_t changed;
    enum { QUEUED, BEING_ANSWERED, ANSWERED } stage;
    int64_t began;
    char *move;
    json_t *notes;   // the player's own explanations
    json_t *results; // the last list of results
};

static json_int_t last_change(const HostedGame *hosted) {
    return json_integer_value(json_object_get(hosted->document, "changed"));
}

// Told of its clock a player would use all of it, and keep the person waiting.
static void write_go(GString *lines, const Game *game) {
    const GameClock *clock = &game->clocks[game_mover(game)];
    int player = game_mover(game) + 1;
    g_string_append(lines, "\ngo");
    if (game_clock_runs(clock) && game_clock_left_ms(clock) < SHORT_OF_TIME_MS)
        g_string_append_printf(lines, " %dtime %d %dinc %d", player,
                               (int)MAX(game_clock_left_ms(clock), 0), player,
                               (int)clock->control.increment_ms);
}

ThinkRequest *think_request_new(Host *host, const Setup *setup, const json_t *request,
                                GString *lines, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_find(host, request, error);
    if (!hosted)
        return NULL;
    const char *player = hosted->players[game_mover(hosted->game)];
    if (hosted->game->ending || !player) {
        (void)FAIL(error, ERROR_BAD_INPUT, "it is not the engine's turn");
        return NULL;
    }
    g_string_append(lines, "stop\nping " OPENING_MARK "\n");
    host_write_options(lines, host, setup, &hosted->setup);
    g_string_append_printf(lines,
                           "setoption name Player value %s\n"
                           "setoption name ChallengeRule value %s\n",
                           player, challenge_rule_name(game_view(hosted->game)->rules.challenge));
    game_write_position(lines, hosted->game);
    write_go(lines, hosted->game);
    g_string_append(lines, "\nsiunewgame\nsetoption name ChallengeRule value void\n");
    host_write_options(lines, host, &hosted->setup, setup);
    g_string_append(lines, "ping " CLOSING_MARK "\n");

    ThinkRequest *think = g_new(ThinkRequest, 1);
    *think = (ThinkRequest){
        .game = json_pack("{ss}", "game", document_text(hosted->document, "id")),
        .changed = last_change(hosted),
        .began = clock_now(),
        .notes = json_array(),
        .results = json_array(),
    };
    return think;
}

void think_request_free(ThinkRequest *think) {
    if (!think)
        return;
    json_decref(think->game);
    g_free(think->move);
    json_decref(think->notes);
    json_decref(think->results);
    g_free(think);
}

static void take_line(ThinkRequest *think, const char *line) {
    g_autofree char *copy = g_strdup(line);
    Reply reply = reply_parse(copy);
    g_auto(GStrv) words = info_parse(line, "info");
    const char *rank = info_value(words, "rank");
    if (reply.kind == REPLY_BEST_MOVE) {
        think->move = g_strdup(reply.text);
    } else if (g_str_has_prefix(line, NOTE)) {
        if (!g_str_has_prefix(line, NOTE "provenance "))
            json_array_append_new(think->notes, json_string(line + strlen(NOTE)));
    } else if (rank) {
        if (g_str_equal(rank, "1"))
            json_array_clear(think->results);
        json_array_append_new(think->results, json_string(line));
    }
}

bool think_request_hear(ThinkRequest *think, const char *line) {
    if (g_str_equal(line, "pong " OPENING_MARK))
        think->stage = BEING_ANSWERED;
    else if (g_str_equal(line, "pong " CLOSING_MARK))
        think->stage = ANSWERED;
    else if (think->stage == BEING_ANSWERED)
        take_line(think, line);
    return think->stage != QUEUED;
}

bool think_request_is_answered(const ThinkRequest *think) {
    return think->stage == ANSWERED;
}

json_t *think_request_conclude(const ThinkRequest *think, Host *host, GError **error) {
    g_autoptr(HostedGame) hosted = hosted_game_find(host, think->game, error);
    if (!hosted)
        return NULL;
    g_autoptr(json_t) thinking =
        json_pack("{sO sO}", "notes", think->notes, "results", think->results);
    int ms = (int)MIN((clock_now() - think->began) / NS_PER_MS, MAX_REFEREED_MS);
    g_autoptr(GError) refusal = NULL;
    if (last_change(hosted) != think->changed ||
        hosted_game_move(hosted, think->move ? think->move : "", ms, thinking, &refusal))
        return scoresheet_describe(hosted);
    // Any reason but the store's would quote the player's tiles.
    (void)FAIL(error, ERROR_BAD_MOVE, "%s",
               g_str_equal(refusal->message, MOVED_ON) ? MOVED_ON
                                                       : "the engine gave no legal move");
    return NULL;
}
