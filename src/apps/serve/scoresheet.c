#include "serve/scoresheet.h"

#include <string.h>

#include "gcg/write.h"
#include "notation/moves.h"
#include "serve/analysis.h"
#include "serve/describe.h"

// Makes an entry say nothing of the tiles that were drawn after it. After a lost challenge the
// rack is not written, but an empty one would mean that the game is over.
static void entry_forget_draw(GameTurn *entry) {
    entry->refilled = entry->turn.costs_a_turn ? move_tiles(&entry->turn.move) : (Rack){0};
}

// The GCG, as a JSON string.
static json_t *record_text(const Game *game, const char *const names[2]) {
    GString *gcg = g_string_new(NULL);
    gcg_write(gcg, game, &(GcgLabels){{names[0], names[1]}, .shows_racks = !game->ending});
    return json_take_text(g_string_free(gcg, FALSE));
}

static bool add_entry(Game *game, Board *board, const json_t *turn, GError **error) {
    const Rules *rules = &game_view(game)->rules;
    const char *move = NULL;
    const char *rack = NULL;
    GameTurn entry = {0};
    if (!json_get_int(turn, "seat", 0, 1, &entry.seat, error) ||
        !json_get_text(turn, "move", &move, error) || !json_get_text(turn, "rack", &rack, error) ||
        !turn_parse(rules, board, move, &entry.turn, error) ||
        !rack_parse(rules->alphabet, rack, &entry.racks[entry.seat], error))
        return false;
    // A rack that is only partly known still held the tiles that were played from it.
    Rack used = entry.turn.tiles_hidden ? (Rack){0} : move_tiles(&entry.turn.move);
    entry.racks[entry.seat] = rack_union(&entry.racks[entry.seat], &used);
    entry_forget_draw(&entry);
    g_array_append_val(game->turns, entry);
    if (!entry.turn.withdrawn)
        board_play(board, &entry.turn.move);
    return true;
}

// The last tiles can be counted only if they are known.
static Ending ending_of(const View *view) {
    const Position *position = &view->position;
    if (!position_is_over(&view->rules, position) || !position_rack_known(position, 0) ||
        !position_rack_known(position, 1))
        return ENDING_NONE;
    return position_went_out(position) ? ENDING_OUT : ENDING_SCORELESS;
}

static const char *name_in(const json_t *request, int seat) {
    const char *name = json_string_value(json_array_get(json_object_get(request, "names"), seat));
    return name ? name : "";
}

json_t *scoresheet_of_turns(const Setup *setup, const json_t *request, GError **error) {
    g_autoptr(Game) game = game_new();
    View *view = &game->state.view;
    if (!analysis_read_view(setup, request, view, error))
        return NULL;
    game->lexicon = setup->knowledge.lexicon;
    game->start = view_start(&view->rules);
    game->ending = ending_of(view);
    memcpy(game->state.racks, view->position.racks, sizeof game->state.racks);

    Board board = {0};
    const json_t *turns = json_object_get(request, "turns");
    for (size_t i = 0; i < json_array_size(turns); i++)
        if (!add_entry(game, &board, json_array_get(turns, i), error))
            return NULL;
    return record_text(game, (const char *[]){name_in(request, 0), name_in(request, 1)});
}

static void hide_in_entry(GameTurn *entry, int seat) {
    entry->racks[seat] = (Rack){0};
    if (entry->seat != seat)
        return;
    entry->turn = turn_in_public(&entry->turn);
    entry_forget_draw(entry);
    if (entry->turn.move.kind == MOVE_PLAY)
        entry->racks[seat] = move_tiles(&entry->turn.move);
}

// All that follows is written from this copy, so it cannot tell what the copy does not hold.
static Game *copy_without_secrets(const Game *game, int hidden_seat) {
    Game *shown = g_new(Game, 1);
    *shown = (Game){
        .lexicon = game->lexicon,
        .start = game->start,
        .given_turns = game->given_turns,
        .state = {.view = game->state.view, .racks = {game->state.racks[0], game->state.racks[1]}},
        .turns = g_array_copy(game->turns),
        .ending = game->ending,
        .loser = game->loser,
    };
    if (hidden_seat != NO_SEAT) {
        shown->state.racks[hidden_seat] = shown->start.position.racks[hidden_seat] = (Rack){0};
        for (int index = 0; index < game_length(shown); index++)
            hide_in_entry(&g_array_index(shown->turns, GameTurn, index), hidden_seat);
    }
    if (game->ending) // overtime counts only then
        memcpy(shown->clocks, game->clocks, sizeof shown->clocks);
    memcpy(shown->state.view.position.racks, shown->state.racks, sizeof shown->state.racks);
    return shown;
}

static json_t *describe_entries(const Game *game, const json_t *thinking) {
    json_t *turns = json_array();
    View view = game->start;
    for (int index = 0; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        memcpy(view.position.racks, entry->racks, sizeof entry->racks);
        json_t *turn = describe_turn(&view, &entry->turn);
        view_apply(&view, &entry->turn);
        memcpy(view.position.racks, game_racks_before(game, index + 1), sizeof entry->racks);
        json_object_set_new(turn, "after", describe_standing(&view));
        if (thinking)
            json_object_set(turn, "thinking", json_array_get(thinking, (size_t)index));
        json_array_append_new(turns, turn);
    }
    return turns;
}

static json_t *describe_endings(const Game *game) {
    json_t *endings = json_array();
    for (int seat = 0; seat < 2; seat++) {
        int adjustment = game_rack_adjustment(game, seat);
        int penalty = game_clock_penalty(&game->clocks[seat]);
        int total = game_final_score(game, seat);
        if (adjustment)
            json_array_append_new(endings,
                                  describe_ending(seat, false, adjustment, total + penalty, NULL));
        if (penalty)
            json_array_append_new(endings, describe_ending(seat, true, -penalty, total, NULL));
    }
    return endings;
}

static json_t *describe_result(const Game *game) {
    if (!game->ending)
        return json_null();
    int winner = game_winner(game);
    // clang-format off
    return json_pack("{s[ii] s[ii] so so sb}",
        "scores", game_final_score(game, 0), game_final_score(game, 1),
        "adjustments", game_rack_adjustment(game, 0), game_rack_adjustment(game, 1),
        "endings", describe_endings(game),
        "winner", winner == NO_SEAT ? json_null() : json_integer(winner),
        "byChallenge", game->ending == ENDING_CHALLENGE);
    // clang-format on
}

static json_t *describe_clocks(const GameClock clocks[2]) {
    return game_clock_runs(&clocks[0])
               ? json_pack("[II]", (json_int_t)game_clock_left_ms(&clocks[0]),
                           (json_int_t)game_clock_left_ms(&clocks[1]))
               : json_null();
}

json_t *scoresheet_describe(const HostedGame *hosted) {
    int person = hosted_game_person(hosted);
    bool has_secrets = person != NO_SEAT && !hosted->game->ending;
    g_autoptr(Game) game = copy_without_secrets(hosted->game, has_secrets ? !person : NO_SEAT);
    const View *view = game_view(game);
    const char *names[2] = {hosted_game_name(hosted, 0), hosted_game_name(hosted, 1)};

    // clang-format off
    return json_pack("{ss s[s?s?] so so so so ss sb so so}",
        "id", document_text(hosted->document, "id"),
        "players", hosted->players[0], hosted->players[1],
        "position", describe_position(view, person == NO_SEAT ? game_mover(game) : person),
        "turns", describe_entries(game, has_secrets ? NULL : hosted->thinking),
        "result", describe_result(game),
        "gcg", record_text(game, names),
        "challenge", challenge_rule_name(view->rules.challenge),
        "mayChallenge", !game->ending && view_may_challenge(view),
        "clocks", describe_clocks(hosted->game->clocks),
        "stored", document_describe(hosted->host->store, hosted->document));
    // clang-format on
}
