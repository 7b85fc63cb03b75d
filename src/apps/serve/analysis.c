#include "serve/analysis.h"

#include "game/spelling.h"
#include "notation/cgp.h"
#include "serve/describe.h"

static Position with_seats_swapped(const Position *position) {
    Position swapped = *position;
    for (int seat = 0; seat < 2; seat++) {
        swapped.racks[seat] = position->racks[!seat];
        swapped.held[seat] = position->held[!seat];
        swapped.scores[seat] = position->scores[!seat];
    }
    swapped.mover = !position->mover;
    return swapped;
}

bool analysis_read_view(const Setup *setup, const json_t *request, View *view, GError **error) {
    const char *cgp = NULL;
    int mover = 0;
    if (!json_get_text(request, "cgp", &cgp, error) ||
        !json_get_int(request, "mover", 0, 1, &mover, error) ||
        !cgp_read_view(cgp, &setup->rules, view, error))
        return false;
    if (mover)
        view->position = with_seats_swapped(&view->position);
    return true;
}

static bool add_move(json_t *frames, View *view, const char *move, GError **error) {
    Turn turn;
    if (!turn_parse_legal(view, move ? move : "", &turn, error))
        return false;
    json_t *described = describe_turn(view, &turn);
    view_apply(view, &turn);
    position_deduce_racks(&view->rules, &view->position);
    json_array_append_new(frames, describe_frame(view, described));
    return true;
}

json_t *analysis_line(const Setup *setup, const json_t *request, GError **error) {
    View view;
    if (!analysis_read_view(setup, request, &view, error))
        return NULL;
    g_autoptr(json_t) frames = json_pack("[o]", describe_frame(&view, NULL));
    const json_t *moves = json_object_get(request, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (!add_move(frames, &view, json_string_value(json_array_get(moves, i)), error))
            return NULL;
    return g_steal_pointer(&frames);
}

static bool read_placement(const View *view, const json_t *placement, Board *placed,
                           GError **error) {
    int last = view->rules.layout->size - 1;
    int row = 0;
    int column = 0;
    const char *text = NULL;
    Tile tile = BLANK;
    if (!json_get_int(placement, "row", 0, last, &row, error) ||
        !json_get_int(placement, "column", 0, last, &column, error) ||
        !json_get_text(placement, "tile", &text, error) ||
        !tile_read(view->rules.alphabet, &text, &tile, error))
        return false;
    if (tile == BLANK)
        return FAIL(error, ERROR_BAD_MOVE, "a blank must stand for a letter");
    if (board_tile(&view->position.board, row, column) || board_tile(placed, row, column))
        return FAIL(error, ERROR_BAD_MOVE, "a square holds only one tile");
    board_put(placed, row_lane(row), column, tile);
    return true;
}

static bool gather_play(const Board *board, const Board *placed, Move *play, GError **error) {
    int lane = 0;
    while (lane < MAX_LANES && count_bits(placed->occupied[lane]) < placed->tile_count)
        lane++;
    if (lane == MAX_LANES)
        return FAIL(error, ERROR_BAD_MOVE, "the tiles must lie in one row or one column");
    *play = (Move){.kind = MOVE_PLAY, .lane = (uint8_t)lane, .squares = placed->occupied[lane]};
    FOR_EACH_BIT (square, play->squares)
        play->tiles[play->count++] = placed->tiles[lane][square];
    if (play->squares & ~run_squares(board_main_word(board, play)))
        return FAIL(error, ERROR_BAD_MOVE, "the tiles must leave no gap");
    play_normalise(board, play);
    return true;
}

static bool read_play(const View *view, const json_t *placements, Move *play, GError **error) {
    size_t count = json_array_size(placements);
    if (count < 1 || count > RACK_SIZE)
        return FAIL(error, ERROR_BAD_MOVE, "a play places 1 to %d tiles", RACK_SIZE);
    Board placed = {0};
    for (size_t i = 0; i < count; i++)
        if (!read_placement(view, json_array_get(placements, i), &placed, error))
            return false;
    return gather_play(&view->position.board, &placed, play, error);
}

json_t *analysis_try(const Setup *setup, const json_t *request, GError **error) {
    View view;
    Turn turn = {0};
    if (!analysis_read_view(setup, request, &view, error) ||
        !read_play(&view, json_object_get(request, "placed"), &turn.move, error))
        return NULL;
    Fault fault = position_check(&view.rules, &view.position, &turn);
    if (fault) {
        (void)FAIL(error, ERROR_BAD_MOVE, "%s", fault_describe(fault));
        return NULL;
    }
    turn.move.score = play_score(&view.rules, &view.position.board, &turn.move);
    json_t *play = describe_turn(&view, &turn);
    g_auto(GStrv) phonies = spell_phonies(setup->knowledge.lexicon, &view, &turn.move, false);
    json_object_set_new(play, "phonies", json_texts(phonies, g_strv_length(phonies)));
    return play;
}
