#include "grade/grade_json.h"

#include "game/spelling.h"
#include "grade/reason.h"

static json_t *move_json(const View *view, const Move *move) {
    return json_pack("{so si}", "move", json_take_text(spell_move(view, move)), "score",
                     move->score);
}

static json_t *turn_forecast_json(const MoveForecast *forecast, const TurnForecast *turn) {
    return forecast->is_known ? json_pack("{so so}", "score", json_rounded(turn->score),
                                          "bingo_chance", json_rounded(turn->bingo_chance))
                              : json_null();
}

json_t *alternative_json(const View *view, const Alternative *alternative) {
    const MoveForecast *forecast = &alternative->forecast;
    Rack leave = move_leave(&alternative->move, view_rack(view));
    // clang-format off
    return json_pack("{so si so so so so sb so so}",
        "move", json_take_text(spell_move(view, &alternative->move)),
        "score", alternative->move.score,
        "leave", json_take_text(spell_tiles(view->rules.alphabet, leave.tiles, leave.count)),
        "leave_value", json_rounded(alternative->leave_value),
        "points", json_rounded(alternative->points),
        "win_chance", json_rounded(alternative->win_chance),
        "win_chance_proven", alternative->is_proven,
        "reply", turn_forecast_json(forecast, &forecast->reply),
        "next_turn", turn_forecast_json(forecast, &forecast->next));
    // clang-format on
}

json_t *grade_json(const View *view, const Turn *turn, const Grade *grade) {
    const char *severities[] = {NULL, "mistake", "blunder"};
    json_t *bingos = json_array();
    for (int index = 0; index < grade->bingo_count; index++)
        json_array_append_new(bingos, move_json(view, &grade->bingos[index]));
    json_t *alternatives = json_array();
    for (int index = 0; index < grade->alternative_count; index++)
        json_array_append_new(alternatives, alternative_json(view, &grade->alternatives[index]));
    g_auto(GStrv) line = spell_moves(view, grade->best_line.moves, grade->best_line.length);
    g_autofree char *reason = grade_reason(view, turn, grade);
    // clang-format off
    return json_pack("{ss so sb sb so so sb so sb so so so ss? ss? ss? so so}",
        "method", method_name(grade->method),
        "best", move_json(view, &grade->best),
        "was_best", grade->was_best,
        "within_noise", grade_is_within_noise(grade),
        "points_lost", json_rounded(grade->points_lost),
        "win_chance", json_rounded(grade->win_chance),
        "win_chance_proven", grade->win_chance_is_proven,
        "win_chance_lost", json_rounded(grade->win_chance_lost),
        "exact", grade->is_exact,
        "best_line", json_texts(line, g_strv_length(line)),
        "best_spread", line[0] ? json_integer(grade->best_line.spread) : json_null(),
        "missed_bingos", bingos,
        "severity", severities[grade_severity(grade)],
        "kind", mistake_name(mistake_kind(view, grade)),
        "reason", reason,
        "played", turn ? alternative_json(view, &grade->played) : json_null(),
        "alternatives", alternatives);
    // clang-format on
}
