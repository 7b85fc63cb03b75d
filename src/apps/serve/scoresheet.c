#include "serve/scoresheet.h"

#include <string.h>

#include "serve/describe.h"
#include "serve/record.h"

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
        .state = {.view = game->state.view, .racks = {game->state.racks[0], game->state.racks[1]}},
        .turns = g_array_copy(game->turns),
        .ending = game->ending,
        .loser = game->loser,
    };
    if (hidden_seat != NO_SEAT) {
        shown->state.racks[hidden_seat] = (Rack){0};
        for (int index = 0; index < game_length(shown); index++)
            hide_in_entry(&g_array_index(shown->turns, GameTurn, index), hidden_seat);
    }
    memcpy(shown->state.view.position.racks, shown->state.racks, sizeof shown->state.racks);
    return shown;
}

static json_t *describe_entries(const Game *game, const json_t *thinking) {
    json_t *turns = json_array();
    View view = view_start(&game_view(game)->rules);
    for (int index = 0; index < game_length(game); index++) {
        const GameTurn *entry = game_turn(game, index);
        memcpy(view.position.racks, entry->racks, sizeof entry->racks);
        json_t *turn = describe_turn(&view, &entry->turn);
        view_apply(&view, &entry->turn);
        if (thinking)
            json_object_set(turn, "thinking", json_array_get(thinking, (size_t)index));
        json_array_append_new(turns, turn);
    }
    return turns;
}

static json_t *describe_result(const Game *game) {
    if (!game->ending)
        return json_null();
    int winner = game_winner(game);
    return json_pack("{s[ii] s[ii] so}", "scores", game_final_score(game, 0),
                     game_final_score(game, 1), "adjustments", game_rack_adjustment(game, 0),
                     game_rack_adjustment(game, 1), "winner",
                     winner == NO_SEAT ? json_null() : json_integer(winner));
}

json_t *sheet_describe(const Seating *seating) {
    int person = seating_person(seating);
    bool has_secrets = person != NO_SEAT && !seating->game->ending;
    g_autoptr(Game) game = copy_without_secrets(seating->game, has_secrets ? !person : NO_SEAT);
    const char *names[2];
    for (int seat = 0; seat < 2; seat++)
        names[seat] = seating->players[seat] ? seating->players[seat] : "You";

    return json_pack(
        "{ss s[s?s?] so so so so}", "id", seating->id, "players", seating->players[0],
        seating->players[1], "position",
        describe_position(game_view(game), person == NO_SEAT ? game_mover(game) : person), "turns",
        describe_entries(game, has_secrets ? NULL : seating->thinking), "result",
        describe_result(game), "gcg", record_text(game, names));
}
