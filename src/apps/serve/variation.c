#include "serve/variation.h"

#include <string.h>

#include "game/spelling.h"
#include "gcg/write.h"
#include "notation/cgp.h"
#include "util/text.h"

static char *text_of(const Line *line) {
    GString *text = g_string_new(NULL);
    gcg_write_record(text, line->record, line->setup->rules.alphabet);
    return g_string_free(text, FALSE);
}

// Gives a bare position the header of a game that starts there.
static bool make_record(Line *line, GError **error) {
    View start = *line->record->start;
    if (position_is_over(&start.rules, &start.position))
        return FAIL(error, ERROR_BAD_INPUT, "the game is over in this position");
    if (!line->setup->knowledge.lexicon)
        return FAIL(error, ERROR_BAD_INPUT, "no word list is installed for these tiles");
    g_autoptr(Game) game = game_new();
    const Rack racks[2] = {start.position.racks[0], start.position.racks[1]};
    if (racks[1].count == 0)
        start.position.racks[0] = (Rack){0}; // so that an empty board is the usual start
    game_set_up(game, &start, line->setup->knowledge.lexicon);
    memcpy(game->state.racks, racks, sizeof racks);
    g_autoptr(GString) text = g_string_new(NULL);
    gcg_write(text, game, &(GcgLabels){{"Player 1", "Player 2"}, .shows_racks = true});
    GcgRecord *record = gcg_read(text->str, &line->setup->rules, error);
    if (record) {
        gcg_record_free(line->record);
        line->record = record;
    }
    return record != NULL;
}

// The player who waits already holds the rack of their next turn.
static Rack waiting_rack(const Line *line, int index, const View *view) {
    int seat = !view->position.mover;
    Rack next = index + 1 < line_length(line)
                    ? line_turn(line, index + 1)->view.position.racks[seat]
                : line->damage ? (Rack){0}
                               : line->record->racks[line_player(line, seat)];
    return next.count > view_other_rack(view)->count ? next : *view_other_rack(view);
}

static void name_missing_players(GcgRecord *record) {
    for (int player = 0; player < 2; player++)
        if (!record->nicks[player])
            record->nicks[player] = g_strconcat(record->nicks[!player], "_opponent", NULL);
}

// With no event to say otherwise, player 1 is the one on turn.
static void swap_players(GcgRecord *record) {
    char *nick = record->nicks[0];
    char *name = record->names[0];
    record->nicks[0] = record->nicks[1];
    record->names[0] = record->names[1];
    record->nicks[1] = nick;
    record->names[1] = name;
}

static void set_racks(Line *line, const View *view) {
    for (int seat = 0; seat < 2; seat++) {
        line->record->racks[line_player(line, seat)] = view->position.racks[seat];
        line->record->rack_is_implied[seat] = false;
    }
}

// Ends the record at the position, and gives that with all that is known of both racks.
static bool cut(Line *line, int index, View *view, GError **error) {
    *view = line_view(line, index);
    View both = *view;
    both.position.racks[!both.position.mover] = waiting_rack(line, index, view);
    if (tiles_add_up(&both) &&
        view_other_rack(&both)->count <= both.position.held[!both.position.mover])
        *view = both;
    if (line->is_position)
        return make_record(line, error);
    GcgRecord *record = line->record;
    name_missing_players(record);
    if (line_events_before(line, index) == 0 && line_player(line, 0) == 1)
        swap_players(record);
    g_array_set_size(record->events, (guint)line_events_before(line, index));
    g_clear_pointer(&record->incomplete, g_free);
    set_racks(line, view);
    return true;
}

char *variation_cut(Line *line, int index, GError **error) {
    View view;
    return cut(line, index, &view, error) ? text_of(line) : NULL;
}

static GcgEvent *add_event(Line *line, GcgEventKind kind, int seat, const Rack *rack, int score) {
    int player = line_player(line, seat);
    GcgEvent event = {kind,           .player = player,
                      .rack = *rack,  .turn.move = move_pass(),
                      .score = score, .total = gcg_total(line->record, player) + score};
    g_array_append_val(line->record->events, event);
    return gcg_last_event(line->record);
}

static void count_tiles_left(Line *line, const View *view) {
    const Position *position = &view->position;
    if (!position_rack_known(position, 0) || !position_rack_known(position, 1))
        return;
    for (int seat = 0; seat < 2; seat++) {
        bool is_out = position->held[seat] == 0;
        if (is_out == position_went_out(position))
            add_event(line, GCG_TILES_LEFT, seat, &position->racks[seat],
                      position_final_adjustment(&view->rules, position, seat))
                ->tiles_left = position->racks[is_out ? !seat : seat];
    }
    memset(line->record->racks, 0, sizeof line->record->racks);
}

char *variation_with_move(Line *line, int index, const char *move, GError **error) {
    View shown = line_view(line, index);
    Turn read;
    View view;
    if (!tiles_add_up(&shown)) {
        (void)FAIL(error, ERROR_BAD_POSITION, "this board has more of a tile than the set has");
        return NULL;
    }
    if (!turn_parse_legal(&shown, move, &read, error) || !cut(line, index, &view, error))
        return NULL;
    Turn turn = {.move = read.move, .tiles_hidden = read.tiles_hidden};
    if (position_check(&view.rules, &view.position, &turn))
        view = shown; // the move takes a tile that the other player was to have
    Rack used = turn.tiles_hidden ? (Rack){0} : move_tiles(&turn.move);
    Rack rack = rack_union(view_rack(&view), &used);
    add_event(line, GCG_MOVE, view.position.mover, &rack, turn.move.score)->turn = turn;
    view_apply(&view, &turn);
    position_deduce_racks(&view.rules, &view.position);
    set_racks(line, &view);
    if (position_is_over(&view.rules, &view.position))
        count_tiles_left(line, &view);
    return text_of(line);
}

// The position with another rack for the mover, as a CGP that has been checked.
static char *cgp_with_rack(View view, const Rack *rack, GError **error) {
    Position *position = &view.position;
    position->racks[position->mover] = *rack;
    if (position->bag == 0 || !tiles_add_up(&view))
        position->racks[!position->mover] = (Rack){0};
    g_autoptr(GString) cgp = g_string_new(NULL);
    View read;
    cgp_write(cgp, &view);
    return cgp_read_view(cgp->str, &view.rules, &read, error) ? g_strdup(cgp->str) : NULL;
}

char *variation_with_rack(Line *line, int index, const char *tiles, GError **error) {
    View view = line_view(line, index);
    Position *position = &view.position;
    Rack rack;
    if (!rack_parse(view.rules.alphabet, tiles, &rack, error))
        return NULL;
    g_autofree char *cgp = cgp_with_rack(view, &rack, error);
    if (!cgp || line->is_position)
        return g_steal_pointer(&cgp);
    if (position_is_over(&view.rules, position) || rack.count > position->held[position->mover]) {
        (void)FAIL(error, ERROR_BAD_INPUT, "the player on turn has %d tiles left to play",
                   position_is_over(&view.rules, position) ? 0 : position->held[position->mover]);
        return NULL;
    }
    if (!cut(line, index, &view, error))
        return NULL;
    position->racks[position->mover] = rack;
    if (!tiles_add_up(&view))
        position->racks[!position->mover] = (Rack){0};
    set_racks(line, &view);
    return text_of(line);
}

char *variation_with_note(Line *line, int index, const char *note, GError **error) {
    const char *refusal = index == line_length(line)         ? "a note belongs to a move"
                          : strlen(note) > MAX_NOTE_BYTES    ? "that note is too long"
                          : strstr(note, GCG_LOST_CHALLENGE) ? "a note cannot rule on a challenge"
                                                             : NULL;
    if (refusal) {
        (void)FAIL(error, ERROR_BAD_INPUT, "%s", refusal);
        return NULL;
    }
    char **kept = &gcg_event(line->record, line_turn(line, index)->event)->note;
    g_autofree char *copy = g_strstrip(g_strdup(note));
    g_clear_pointer(kept, g_free);
    size_t length = 0;
    for (char *rest = copy, *text; *copy && (text = text_next_line(&rest));) {
        g_autofree char *clean = gcg_clean_text(text);
        gcg_note_extend(kept, &length, clean);
    }
    return text_of(line);
}

static void keep_notes(GcgRecord *record, const Line *original) {
    for (int index = 0; index < line_length(original); index++) {
        const ReplayedTurn *turn = line_turn(original, index);
        for (int event = turn->event; event < line_events_before(original, index + 1); event++) {
            const char *note = gcg_event(original->record, event)->note;
            const GcgEvent *own = gcg_event(record, event);
            if (!note || (own && g_strcmp0(own->note, note) == 0))
                continue;
            g_autofree char *move = spell_move(&turn->view, &turn->turn.move);
            g_autofree char *text =
                g_strdup_printf("On move %d of the game itself, %s: %s", index + 1, move, note);
            gcg_note_add(&record->note, text);
        }
    }
}

char *variation_as_gcg(Line *line, const Line *original, GError **error) {
    if (line->is_position && !make_record(line, error))
        return NULL;
    keep_notes(line->record, original);
    return text_of(line);
}
