#include "grade/grade_json.h"
#include "review/output.h"
#include "review/wording.h"
#include "season/output.h"
#include "season/tables.h"

static json_t *luck_json(bool is_known, Luck luck) {
    return is_known ? json_pack("{so so}", "wins", json_rounded(luck.wins), "points",
                                json_rounded(luck.points))
                    : json_null();
}

static json_t *side_json(Totals totals, char *name, json_t *luck) {
    totals.name = name;
    json_t *side = totals_json(&totals);
    json_object_set_new(side, "score", json_integer(totals.score));
    json_object_set_new(side, "luck", luck);
    return side;
}

static json_t *game_json(const Season *season, const SeasonGame *game) {
    const DrawLuck *draws = game->draws;
    // clang-format off
    return json_pack("{ss ss? ss so so}",
        "file", game->file,
        "lexicon", game->lexicon ? game->lexicon->name : NULL,
        "result", result_name(game->result),
        "player", side_json(game->sides[US], season->name,
                            luck_json(draws[US].is_known, draws[US].luck)),
        "opponent", side_json(game->sides[THEM], game->opponent,
                              luck_json(draws[THEM].is_known, draws[THEM].luck)));
    // clang-format on
}

static json_t *whole_side_json(const Season *season, int side) {
    int games = 0;
    Luck sum = season_luck(season, side, &games);
    json_t *luck = luck_json(games > 0, sum);
    if (games > 0)
        json_object_set_new(luck, "games", json_integer(games));
    return side_json(season->sides[side], side == US ? season->name : NULL, luck);
}

static json_t *losses_json(const Losses *losses) {
    return json_pack("{si so so}", "turns", losses->turns, "points_lost",
                     json_rounded(losses->points), "win_chance_lost",
                     json_rounded(losses->win_chance));
}

static json_t *costly_json(const Season *season, const CostlyTurn *costly) {
    // clang-format off
    return json_pack("{si ss si so so si so}",
        "game", costly->game + 1,
        "file", season_game(season, costly->game)->file,
        "turn", costly->index + 1,
        "cgp", json_take_text(word_cgp(&costly->view, costly->lexicon)),
        "move", json_take_text(word_turn(&costly->view, &costly->turn)),
        "score", costly->turn.move.score,
        "grade", grade_json(&costly->view, &costly->turn, &costly->grade));
    // clang-format on
}

static json_t *words_json(GHashTable *set) {
    g_autofree char **words = season_sorted_words(set);
    return json_texts(words, g_strv_length(words));
}

void season_write_json(GString *out, const Season *season) {
    json_t *results = json_object();
    for (GameResult result = 0; result < RESULTS; result++)
        json_object_set_new(results, result_name(result), json_integer(season->results[result]));
    json_t *games = json_array();
    for (int index = 0; index < season_length(season); index++)
        json_array_append_new(games, game_json(season, season_game(season, index)));
    json_t *phases = json_object();
    for (Phase phase = 0; phase < PHASES; phase++)
        json_object_set_new(phases, phase_name(phase), losses_json(&season->by_phase[phase]));
    json_t *kinds = json_object();
    for (MistakeKind kind = NO_MISTAKE + 1; kind < MISTAKE_KINDS; kind++)
        json_object_set_new(kinds, mistake_name(kind), losses_json(&season->by_kind[kind]));
    json_t *costliest = json_array();
    for (guint rank = 0; rank < season->costliest->len; rank++)
        json_array_append_new(
            costliest, costly_json(season, &g_array_index(season->costliest, CostlyTurn, rank)));
    g_autofree char *warning = season_warning(season);

    // clang-format off
    g_autoptr(json_t) report = json_pack("{so so so so so so so so so so}",
        "player", whole_side_json(season, US),
        "opponents", whole_side_json(season, THEM),
        "results", results,
        "warnings", json_texts(&warning, warning != NULL),
        "games", games,
        "by_phase", phases,
        "by_kind", kinds,
        "costliest_turns", costliest,
        "missed_words", words_json(season->missed_words),
        "phonies", words_json(season->phonies));
    // clang-format on
    json_write(out, report, false);
}
