#include "serve/line.h"

#include <string.h>

#include "game/spelling.h"
#include "gcg/resume.h"
#include "notation/cgp.h"
#include "serve/describe.h"

bool text_is_gcg(const char *text) {
    return g_regex_match_simple("^\\s*[#>]", text, G_REGEX_MULTILINE, 0);
}

void line_free(Line *line) {
    gcg_record_free(line->record);
    g_array_unref(line->replay.turns);
    g_clear_error(&line->damage);
    g_free(line);
}

static bool read_position(Line *line, const char *text, GError **error) {
    View start;
    line->is_position = true;
    line->record = gcg_record_new();
    line->replay.turns = g_array_new(FALSE, FALSE, sizeof(ReplayedTurn));
    if (!text[strspn(text, " \t\n")])
        return FAIL(error, ERROR_BAD_INPUT, "there is nothing in it");
    if (!cgp_read_view(text, &line->setup->rules, &start, error))
        return false;
    line->record->start = g_memdup2(&start, sizeof start);
    return true;
}

// Damage that replaying finds comes before any that stopped the reading.
static bool read_record(Line *line, const char *text, GError **error) {
    const Rules *rules = &line->setup->rules;
    g_autoptr(GError) unreadable = NULL;
    line->record = gcg_read_partly(text, rules, &unreadable);
    line->replay = gcg_replay_partly(line->record, rules, line->record->warnings, &line->damage);
    if (!line->damage)
        line->damage = g_steal_pointer(&unreadable);
    if (!line->damage || line_length(line) > 0)
        return true;
    g_propagate_error(error, g_steal_pointer(&line->damage));
    return false;
}

Line *line_read(const Setup *setup, const char *text, GError **error) {
    g_autoptr(Line) line = g_new0(Line, 1);
    line->setup = setup;
    bool is_read = (text_is_gcg(text) ? read_record : read_position)(line, text, error);
    return is_read ? g_steal_pointer(&line) : NULL;
}

int line_events_before(const Line *line, int index) {
    return index < line_length(line) ? line_turn(line, index)->event : line->replay.events;
}

int line_player(const Line *line, int seat) {
    return seat != resume_first_player(line->record);
}

static int total_before(const Line *line, int event, int seat) {
    int player = line_player(line, seat);
    while (event-- > 0)
        if (gcg_event(line->record, event)->player == player)
            return gcg_event(line->record, event)->total;
    return gcg_first_total(line->record, player);
}

// Adds to what is known of a rack, unless those tiles cannot be there.
static void offer_rack(View *view, int seat, const Rack *rack) {
    Position seated = view->position;
    seated.mover = seat;
    if (!tiles_add_up(view) || rack->count == 0 ||
        position_set_rack(&view->rules, &seated, rack) != FAULT_NONE)
        return;
    view->position.racks[seat] = *rack;
    position_deduce_racks(&view->rules, &view->position);
}

View line_view(const Line *line, int index) {
    const GcgRecord *record = line->record;
    if (line->is_position)
        return *record->start;
    View view = index < line_length(line) ? line_turn(line, index)->view : line->replay.end;
    Position *position = &view.position;
    // An unfinished record may close with the rack of the player on turn.
    if (index == line_length(line) && !line->damage)
        offer_rack(&view, position->mover, &record->racks[line_player(line, position->mover)]);
    if (index == 0 && record->start)
        offer_rack(&view, !position->mover, &record->start->position.racks[!position->mover]);
    if (tiles_add_up(&view))
        position_deduce_racks(&view.rules, position);
    for (int seat = 0; seat < 2; seat++)
        position->scores[seat] = total_before(line, line_events_before(line, index), seat);
    return view;
}

static bool is_ending(const GcgEvent *event) {
    return event->kind == GCG_TILES_LEFT || event->kind == GCG_TIME_PENALTY;
}

// A turn runs on through any ruling, whose notes are its "remarks".
static json_t *describe_recorded_turn(const Line *line, int index, const View *view) {
    const ReplayedTurn *replayed = line_turn(line, index);
    const GcgEvent *move = gcg_event(line->record, replayed->event);
    g_autofree char *remarks = NULL;
    int score = move->score;
    int total = move->total;
    for (int later = replayed->event + 1; later < line_events_before(line, index + 1); later++) {
        const GcgEvent *event = gcg_event(line->record, later);
        if (is_ending(event))
            continue;
        if (event->note && !g_str_equal(event->note, GCG_LOST_CHALLENGE))
            gcg_note_add(&remarks, event->note);
        if (event->player == move->player) {
            score += event->score;
            total = event->total;
        }
    }
    const Lexicon *lexicon = line->setup->knowledge.lexicon;
    g_auto(GStrv) phonies = spell_phonies(lexicon, view, &replayed->turn.move, true);
    json_t *turn = describe_turn(view, &replayed->turn);
    json_object_update_new(turn, json_pack("{si si ss* ss* so}", "score", score, "total", total,
                                           "note", move->note, "remarks", remarks, "phonies",
                                           json_texts(phonies, g_strv_length(phonies))));
    return turn;
}

static json_t *describe_frames(const Line *line) {
    json_t *frames = json_array();
    json_t *turn = NULL;
    for (int index = 0; index <= line_length(line); index++) {
        View view = line_view(line, index);
        json_array_append_new(frames, describe_frame(&view, turn));
        if (index < line_length(line))
            turn = describe_recorded_turn(line, index, &view);
    }
    return frames;
}

static json_t *describe_endings(const Line *line) {
    json_t *endings = json_array();
    for (int index = 0; index < line->replay.events; index++) {
        const GcgEvent *event = gcg_event(line->record, index);
        if (is_ending(event))
            json_array_append_new(endings,
                                  describe_ending(event->player != line_player(line, 0),
                                                  event->kind == GCG_TIME_PENALTY, event->score,
                                                  event->total, event->note));
    }
    return endings;
}

static json_t *describe_warnings(const Line *line) {
    const GArray *found = line->record->warnings;
    json_t *warnings = json_array();
    if (line->damage)
        json_array_append_new(warnings,
                              json_sprintf("The record breaks off at %s.", line->damage->message));
    for (guint index = 0; index < found->len; index++) {
        const GcgWarning *warning = &g_array_index(found, GcgWarning, index);
        json_array_append_new(warnings, json_sprintf("Line %d: %s.", warning->line, warning->text));
    }
    return warnings;
}

json_t *line_describe(const Line *line) {
    const GcgRecord *record = line->record;
    json_t *described = json_pack("{so so so}", "frames", describe_frames(line), "endings",
                                  describe_endings(line), "warnings", describe_warnings(line));
    if (line->is_position)
        return described;
    int players[2] = {line_player(line, 0), line_player(line, 1)};
    json_t *totals = line->damage ? NULL
                                  : json_pack("[ii]", gcg_total(record, players[0]),
                                              gcg_total(record, players[1]));
    json_object_update_new(
        described, json_pack("{s[s?s?] ss? ss? so*}", "names", gcg_player_name(record, players[0]),
                             gcg_player_name(record, players[1]), "title", record->title, "note",
                             record->note, "totals", totals));
    return described;
}
