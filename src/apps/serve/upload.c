#include "serve/upload.h"

#include <string.h>

#include "gcg/replay.h"
#include "gcg/resume.h"
#include "notation/cgp.h"
#include "serve/analysis.h"
#include "serve/describe.h"
#include "util/file.h"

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
    return json_pack("{s[o] so}", "frames", analysis_frame(&view, NULL), "warnings", warnings);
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
        json_array_append_new(frames, analysis_frame(&replayed->view, turn));
        turn = describe_turn(&replayed->view, &replayed->turn);
        json_object_set_new(turn, "note", json_string(gcg_event(record, replayed->event)->note));
    }
    View end = last_view(record, replay);
    json_array_append_new(frames, analysis_frame(&end, turn));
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

json_t *upload_open(const Setup *setup, const json_t *request, GError **error) {
    const char *encoded = NULL;
    if (!json_get_text(request, "file", &encoded, error))
        return NULL;
    gsize size = 0;
    guchar *decoded = g_base64_decode(encoded, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(decoded, size);
    g_autofree char *text = text_decode(bytes, error);
    if (!text || !check_not_empty(text, error))
        return NULL;
    bool is_gcg = g_regex_match_simple("^\\s*[#>]", text, G_REGEX_MULTILINE, 0);
    return is_gcg ? open_gcg(setup, text, error) : open_cgp(setup, text, error);
}
