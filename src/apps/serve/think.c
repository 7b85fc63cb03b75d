#include "serve/think.h"

#include <string.h>

#include "client/connection.h"
#include "game/game.h"
#include "serve/scoresheet.h"

#define NOTE "info string "
#define OPENING_MARK "referee-asks"
#define CLOSING_MARK "referee-done"

struct Question {
    char *game_id;
    unsigned revision;
    enum { QUEUED, BEING_ANSWERED, ANSWERED } stage;
    char *move;
    json_t *notes;   // the player's own explanations
    json_t *results; // the last list of results
};

Question *question_new(Tables *tables, const json_t *request, GString *lines, GError **error) {
    Seating *seating = tables_find(tables, request, error);
    if (!seating)
        return NULL;
    const char *player = seating->players[game_mover(seating->game)];
    if (seating->game->ending || !player) {
        (void)FAIL(error, ERROR_BAD_INPUT, "it is not the engine's turn");
        return NULL;
    }
    g_string_append_printf(lines, "stop\nping " OPENING_MARK "\nsetoption name Player value %s\n",
                           player);
    game_write_position(lines, seating->game);
    g_string_append(lines, "\ngo\nsiunewgame\nping " CLOSING_MARK "\n");

    Question *question = g_new(Question, 1);
    *question = (Question){
        .game_id = g_strdup(seating->id),
        .revision = seating->revision,
        .notes = json_array(),
        .results = json_array(),
    };
    return question;
}

void question_free(Question *question) {
    if (!question)
        return;
    g_free(question->game_id);
    g_free(question->move);
    json_decref(question->notes);
    json_decref(question->results);
    g_free(question);
}

static void take_line(Question *question, const char *line) {
    g_autofree char *copy = g_strdup(line);
    Reply reply = reply_parse(copy);
    g_auto(GStrv) words = info_parse(line, "info");
    const char *rank = info_value(words, "rank");
    if (reply.kind == REPLY_BEST_MOVE) {
        question->move = g_strdup(reply.text);
    } else if (g_str_has_prefix(line, NOTE)) {
        if (!g_str_has_prefix(line, NOTE "provenance "))
            json_array_append_new(question->notes, json_string(line + strlen(NOTE)));
    } else if (rank) {
        if (g_str_equal(rank, "1"))
            json_array_clear(question->results);
        json_array_append_new(question->results, json_string(line));
    }
}

bool question_hear(Question *question, const char *line) {
    if (g_str_equal(line, "pong " OPENING_MARK))
        question->stage = BEING_ANSWERED;
    else if (g_str_equal(line, "pong " CLOSING_MARK))
        question->stage = ANSWERED;
    else if (question->stage == BEING_ANSWERED)
        take_line(question, line);
    return question->stage != QUEUED;
}

bool question_is_answered(const Question *question) {
    return question->stage == ANSWERED;
}

json_t *question_conclude(const Question *question, Tables *tables, GError **error) {
    Seating *seating = tables_find_id(tables, question->game_id, error);
    if (!seating)
        return NULL;
    if (seating->revision == question->revision) {
        json_t *thinking =
            json_pack("{sO sO}", "notes", question->notes, "results", question->results);
        // The reason is dropped, since it would quote the player's tiles.
        if (!seating_move(seating, question->move ? question->move : "", thinking, NULL)) {
            (void)FAIL(error, ERROR_BAD_MOVE, "the engine gave no legal move");
            return NULL;
        }
    }
    return sheet_describe(seating);
}
