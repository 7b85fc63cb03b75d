#include "eval/network/network.h"
#include "grade/grade_json.h"
#include "review/output.h"
#include "review/wording.h"

static json_t *text_or_null(const char *text) {
    return text ? json_string(text) : json_null();
}

static json_t *turn_json(const Review *review, const ReviewedTurn *turn) {
    g_auto(GStrv) remarks = word_remarks(review, turn);
    // clang-format off
    return json_pack("{si si so so si so si si sb so so so so ss? so}",
        "line", turn->event->line,
        "player", turn->event->player + 1,
        "cgp", json_take_text(word_cgp(&turn->view, review->setup.knowledge.lexicon)),
        "rack", json_take_text(word_rack(turn)),
        "bag", turn->view.position.bag,
        "move", json_take_text(word_turn(&turn->view, &turn->turn)),
        "score", turn->turn.move.score,
        "recorded_score", turn->event->score,
        "withdrawn", turn->turn.withdrawn,
        "phonies", json_texts(turn->phonies, g_strv_length(turn->phonies)),
        "win_chance", json_rounded(review_win_chance(review, turn)),
        "remarks", json_texts(remarks, g_strv_length(remarks)),
        "verdict", turn->ungraded ? json_null() : json_take_text(word_verdict(&turn->grade)),
        "not_graded", ungraded_name(turn->ungraded),
        "grade", turn->ungraded ? json_null() : grade_json(&turn->view, &turn->turn, &turn->grade));
    // clang-format on
}

json_t *totals_json(const Totals *totals) {
    // clang-format off
    return json_pack("{ss* si si si so so si si si}",
        "name", totals->name,
        "turns", totals->turns,
        "graded", totals->graded,
        "best_moves", totals->best_moves,
        "points_lost", json_rounded(totals->points_lost),
        "win_chance_lost", json_rounded(totals->win_chance_lost),
        "bingos", totals->bingos,
        "missed_bingos", totals->missed_bingos,
        "phonies", totals->phonies);
    // clang-format on
}

void review_write_json(GString *out, const Review *review) {
    const GcgRecord *record = review->record;
    const Lexicon *lexicon = review->setup.knowledge.lexicon;
    const Network *network = review->setup.knowledge.network;
    g_autoptr(GArray) players = totals_of_game(review);
    json_t *turns = json_array();
    for (int index = 0; index < review_length(review); index++)
        json_array_append_new(turns, turn_json(review, review_turn(review, index)));

    // clang-format off
    g_autoptr(json_t) game = json_pack("{ss so* ss? ss? si s[ii] sb so* so s[oo] so}",
        "file", review->file,
        "lexicon", text_or_null(lexicon ? lexicon->name : NULL),
        "recorded_lexicon", record->lexicon,
        "network", network ? network->name : NULL,
        "plies", review->limits.plies,
        "final_scores", gcg_total(record, 0), gcg_total(record, 1),
        "finished", review->is_finished,
        "error", text_or_null(review->damage ? review->damage->message : NULL),
        "warnings", json_texts((char **)review->warnings->pdata, review->warnings->len),
        "players",
            totals_json(&g_array_index(players, Totals, 0)),
            totals_json(&g_array_index(players, Totals, 1)),
        "turns", turns);
    // clang-format on
    json_write(out, game, false);
}
