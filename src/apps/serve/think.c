#include "serve/think.h"

#include <string.h>

#include "client/connection.h"
#include "game/game.h"
#include "serve/scoresheet.h"

#define NOTE "info string "
#define OPENING_MARK "referee-asks"
#define CLOSING_MARK "referee-done"

struct ThinkRequest {
    char *game_id;
    unsigned revision;
    enum { QUEUED, BEING_ANSWERED, ANSWERED } stage;
    char *move;
    json_t *notes;   // the player's own explanations
    json_t *results; // the last list of results
};

ThinkRequest *think_request_new(GameStore *store, const json_t *request, GString *lines,
                                GError **error) {
    HostedGame *hosted = game_store_find(store, request, error);
    if (!hosted)
        return NULL;
    const char *player = hosted->players[game_mover(hosted->game)];
    if (hosted->game->ending || !player) {
        (void)FAIL(error, ERROR_BAD_INPUT, "it is not the engine's turn");
        return NULL;
    }
    g_string_append_printf(lines, "stop\nping " OPENING_MARK "\nsetoption name Player value %s\n",
                           player);
    game_write_position(lines, hosted->game);
    g_string_append(lines, "\ngo\nsiunewgame\nping " CLOSING_MARK "\n");

    ThinkRequest *think = g_new(ThinkRequest, 1);
    *think = (ThinkRequest){
        .game_id = g_strdup(hosted->id),
        .revision = hosted->revision,
        .notes = json_array(),
        .results = json_array(),
    };
    return think;
}

void think_request_free(ThinkRequest *think) {
    if (!think)
        return;
    g_free(think->game_id);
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

json_t *think_request_conclude(const ThinkRequest *think, GameStore *store, GError **error) {
    HostedGame *hosted = game_store_find_id(store, think->game_id, error);
    if (!hosted)
        return NULL;
    if (hosted->revision == think->revision) {
        json_t *thinking = json_pack("{sO sO}", "notes", think->notes, "results", think->results);
        // The reason is dropped, since it would quote the player's tiles.
        if (!hosted_game_move(hosted, think->move ? think->move : "", thinking, NULL)) {
            (void)FAIL(error, ERROR_BAD_MOVE, "the engine gave no legal move");
            return NULL;
        }
    }
    return scoresheet_describe(hosted);
}
