#include <math.h>

#include "render/json.h"
#include "review/output.h"
#include "review/wording.h"

#define SET(object, key, value) json_object_set_new(object, key, value)

static json_t *text_or_null(const char *text) {
    return text ? json_string(text) : json_null();
}

static json_t *rounded(double value) {
    return json_real(round(value * 10000) / 10000);
}

static json_t *move_json(const ReviewedTurn *turn, const Move *move) {
    return json_pack("{so si}", "move", json_take_text(spell_move(&turn->view, move)), "score",
                     move->score);
}

static json_t *grade_json(const ReviewedTurn *turn) {
    const Grade *grade = &turn->grade;
    json_t *bingos = json_array();
    for (int index = 0; index < grade->bingo_count; index++)
        json_array_append_new(bingos, move_json(turn, &grade->bingos[index]));
    g_auto(GStrv) line = word_best_line(turn);
    json_t *object = json_object();
    SET(object, "best", move_json(turn, &grade->best));
    SET(object, "was_best", json_boolean(grade->was_best));
    SET(object, "points_lost", rounded(grade->points_lost));
    SET(object, "win_chance", rounded(grade->win_chance));
    SET(object, "win_chance_lost", rounded(grade->win_chance_lost));
    SET(object, "exact", json_boolean(grade->is_exact));
    SET(object, "best_line", json_texts(line, g_strv_length(line)));
    SET(object, "best_spread", line[0] ? json_integer(grade->best_line.spread) : json_null());
    SET(object, "missed_bingos", bingos);
    return object;
}

static json_t *turn_json(const ReviewedTurn *turn) {
    json_t *object = json_object();
    SET(object, "line", json_integer(turn->event->line));
    SET(object, "player", json_integer(turn->event->player + 1));
    SET(object, "rack", json_take_text(word_rack(turn)));
    SET(object, "bag", json_integer(turn->view.position.bag));
    SET(object, "move", json_take_text(word_played(turn)));
    SET(object, "score", json_integer(turn->turn.move.score));
    SET(object, "recorded_score", json_integer(turn->event->score));
    SET(object, "withdrawn", json_boolean(turn->turn.withdrawn));
    SET(object, "phonies", json_texts(turn->phonies, g_strv_length(turn->phonies)));
    SET(object, "not_graded", text_or_null(gap_name(turn->gap)));
    SET(object, "grade", turn->gap ? json_null() : grade_json(turn));
    return object;
}

static json_t *totals_json(const Totals *totals) {
    json_t *object = json_object();
    SET(object, "name", json_string(totals->name));
    SET(object, "turns", json_integer(totals->turns));
    SET(object, "graded", json_integer(totals->graded));
    SET(object, "best_moves", json_integer(totals->best_moves));
    SET(object, "points_lost", rounded(totals->points_lost));
    SET(object, "win_chance_lost", rounded(totals->win_chance_lost));
    SET(object, "bingos", json_integer(totals->bingos));
    SET(object, "missed_bingos", json_integer(totals->missed_bingos));
    SET(object, "phonies", json_integer(totals->phonies));
    return object;
}

void review_write_json(GString *out, const Review *review) {
    const GcgRecord *record = review->record;
    const Lexicon *lexicon = review->setup.knowledge.lexicon;
    g_autoptr(GArray) players = totals_of_game(review);
    json_t *turns = json_array();
    for (int index = 0; index < review_length(review); index++)
        json_array_append_new(turns, turn_json(review_turn(review, index)));

    g_autoptr(json_t) game = json_object();
    SET(game, "file", json_string(review->file));
    SET(game, "lexicon", text_or_null(lexicon ? lexicon->name : NULL));
    SET(game, "recorded_lexicon", text_or_null(record->lexicon));
    SET(game, "plies", json_integer(review->limits.plies));
    SET(game, "final_scores", json_pack("[ii]", gcg_total(record, 0), gcg_total(record, 1)));
    SET(game, "finished", json_boolean(review->is_finished));
    SET(game, "error", text_or_null(review->damage ? review->damage->message : NULL));
    SET(game, "warnings", json_texts((char **)review->warnings->pdata, review->warnings->len));
    SET(game, "players",
        json_pack("[oo]", totals_json(&g_array_index(players, Totals, 0)),
                  totals_json(&g_array_index(players, Totals, 1))));
    SET(game, "turns", turns);
    json_write(out, game, false);
}
