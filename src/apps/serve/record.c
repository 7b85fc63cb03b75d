#include "serve/record.h"

#include <string.h>

#include "gcg/write.h"
#include "notation/moves.h"
#include "serve/analysis.h"
#include "serve/describe.h"

// After a lost challenge the rack is not written, but an empty one would mean that the game is
// over.
void entry_forget_draw(GameTurn *entry) {
    entry->refilled = entry->turn.costs_a_turn ? move_tiles(&entry->turn.move) : (Rack){0};
}

json_t *record_text(const Game *game, const char *const names[2]) {
    g_autoptr(GcgRecord) record =
        gcg_record_of_game(game, &(GcgLabels){.names = {names[0], names[1]}});
    if (!game->ending)
        memcpy(record->racks, game->state.racks, sizeof record->racks);
    GString *gcg = g_string_new(NULL);
    gcg_write_record(gcg, record, game_view(game)->rules.alphabet);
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

json_t *record_of_turns(const Setup *setup, const json_t *request, GError **error) {
    g_autoptr(Game) game = game_new();
    View *view = &game->state.view;
    if (!study_read_view(setup, request, view, error))
        return NULL;
    game->lexicon = setup->knowledge.lexicon;
    game->ending = ending_of(view);
    memcpy(game->state.racks, view->position.racks, sizeof game->state.racks);

    Board board = {0};
    const json_t *turns = json_object_get(request, "turns");
    for (size_t i = 0; i < json_array_size(turns); i++)
        if (!add_entry(game, &board, json_array_get(turns, i), error))
            return NULL;
    return record_text(game, (const char *[]){name_in(request, 0), name_in(request, 1)});
}
