#include "serve/analysis.h"

#include <string.h>

#include "game/spelling.h"
#include "gcg/replay.h"
#include "gcg/resume.h"
#include "notation/cgp.h"
#include "serve/describe.h"
#include "util/file.h"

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

// A position, and the turn that led to it if there is one. Takes over `turn`.
static json_t *frame_of(const View *view, json_t *turn) {
    return json_pack("{so so?}", "position", describe_position(view, view->position.mover), "turn",
                     turn);
}

static bool add_move(json_t *frames, View *view, const char *move, GError **error) {
    Turn turn;
    if (!turn_parse_legal(view, move ? move : "", &turn, error))
        return false;
    json_t *described = describe_turn(view, &turn);
    view_apply(view, &turn);
    position_deduce_racks(&view->rules, &view->position);
    json_array_append_new(frames, frame_of(view, described));
    return true;
}

json_t *analysis_line(const Setup *setup, const json_t *request, GError **error) {
    View view;
    if (!analysis_read_view(setup, request, &view, error))
        return NULL;
    g_autoptr(json_t) frames = json_pack("[o]", frame_of(&view, NULL));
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

// The page cannot choose data, so it is told when a file was meant for other data.
static void warn_of_other(json_t *warnings, const char *noun, const char *named, const char *used) {
    if (named && g_ascii_strcasecmp(named, used) != 0)
        json_array_append_new(
            warnings, json_sprintf("This names the %s %s, but %s is in use.", noun, named, used));
}

static json_t *open_cgp(const Setup *setup, const char *text, GError **error) {
    g_autoptr(Cgp) cgp = cgp_parse(text, error);
    View view;
    if (!cgp || !cgp_read_view(text, &setup->rules, &view, error))
        return NULL;
    json_t *warnings = json_array();
    warn_of_other(warnings, "word list", cgp->lexicon, setup->knowledge.lexicon->name);
    warn_of_other(warnings, "tiles", cgp->tiles, setup->rules.alphabet->name);
    return json_pack("{s[o] so}", "frames", frame_of(&view, NULL), "warnings", warnings);
}

static int player_at(const GcgRecord *record, int seat) {
    return seat != resume_first_player(record);
}

// An unfinished record may close with the rack of the player on turn.
static View last_view(const GcgRecord *record, const Replay *replay) {
    View view = replay->end;
    const Rack *rack = &record->racks[player_at(record, view.position.mover)];
    if (!tiles_add_up(&view) || gcg_event(record, replay->events))
        return view;
    if (rack->count > 0)
        position_set_rack(&view.rules, &view.position, rack);
    position_deduce_racks(&view.rules, &view.position);
    return view;
}

static json_t *describe_frames(const GcgRecord *record, const Replay *replay) {
    json_t *frames = json_array();
    json_t *turn = NULL;
    for (guint index = 0; index < replay->turns->len; index++) {
        const ReplayedTurn *replayed = &g_array_index(replay->turns, ReplayedTurn, index);
        json_array_append_new(frames, frame_of(&replayed->view, turn));
        turn = describe_turn(&replayed->view, &replayed->turn);
        json_object_set_new(turn, "note", json_string(gcg_event(record, replayed->event)->note));
    }
    View end = last_view(record, replay);
    json_array_append_new(frames, frame_of(&end, turn));
    return frames;
}

static const char *name_at(const GcgRecord *record, int seat) {
    return gcg_player_name(record, player_at(record, seat));
}

static json_t *describe_warnings(const Setup *setup, const GcgRecord *record,
                                 const GError *damage) {
    json_t *warnings = json_array();
    if (damage)
        json_array_append_new(warnings,
                              json_sprintf("The record breaks off at %s.", damage->message));
    warn_of_other(warnings, "word list", record->lexicon, setup->knowledge.lexicon->name);
    warn_of_other(warnings, "tiles", record->tiles, setup->rules.alphabet->name);
    for (guint index = 0; index < record->warnings->len; index++) {
        const GcgWarning *warning = &g_array_index(record->warnings, GcgWarning, index);
        json_array_append_new(warnings, json_sprintf("Line %d: %s.", warning->line, warning->text));
    }
    return warnings;
}

// Of a damaged record, the turns before the damage are shown.
static json_t *open_gcg(const Setup *setup, const char *text, GError **error) {
    g_autoptr(GError) unreadable = NULL;
    g_autoptr(GError) unplayable = NULL;
    g_autoptr(GcgRecord) record = gcg_read_partly(text, &setup->rules, &unreadable);
    Replay replay = gcg_replay_partly(record, &setup->rules, record->warnings, &unplayable);
    g_autoptr(GArray) turns = replay.turns;
    const GError *damage = unplayable ? unplayable : unreadable;
    if (damage && turns->len == 0) {
        g_propagate_error(error, g_error_copy(damage));
        return NULL;
    }
    json_t *totals = damage ? NULL
                            : json_pack("[ii]", gcg_total(record, player_at(record, 0)),
                                        gcg_total(record, player_at(record, 1)));
    return json_pack("{so so s[s?s?] ss? so*}", "frames", describe_frames(record, &replay),
                     "warnings", describe_warnings(setup, record, damage), "names",
                     name_at(record, 0), name_at(record, 1), "title", record->title, "totals",
                     totals);
}

static bool check_not_empty(const char *text, GError **error) {
    return text[strspn(text, " \t\n")] || FAIL(error, ERROR_BAD_INPUT, "there is nothing in it");
}

json_t *analysis_open(const Setup *setup, const char *encoding, const json_t *request,
                      GError **error) {
    const char *encoded = NULL;
    if (!json_get_text(request, "file", &encoded, error))
        return NULL;
    gsize size = 0;
    guchar *decoded = g_base64_decode(encoded, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(decoded, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *text = text_decode(bytes, (TextReading){encoding, warnings}, error);
    if (!text || !check_not_empty(text, error))
        return NULL;
    bool is_gcg = g_regex_match_simple("^\\s*[#>]", text, G_REGEX_MULTILINE, 0);
    json_t *opened = is_gcg ? open_gcg(setup, text, error) : open_cgp(setup, text, error);
    for (guint index = 0; opened && index < warnings->len; index++)
        json_array_append_new(json_object_get(opened, "warnings"),
                              json_sprintf("At %s.", (const char *)warnings->pdata[index]));
    return opened;
}
