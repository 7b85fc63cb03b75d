#include "gcg/record.h"

#include "util/text.h"

void gcg_event_clear(GcgEvent *event) {
    g_free(event->note);
    g_free(event->odd_rack);
    g_free(event->odd_tiles_left);
}

static void clear_event(void *event) {
    gcg_event_clear(event);
}

static void clear_warning(void *warning) {
    g_free(((GcgWarning *)warning)->text);
}

GcgRecord *gcg_record_new(void) {
    GcgRecord *record = g_new0(GcgRecord, 1);
    record->other_pragmas = g_ptr_array_new_with_free_func(g_free);
    record->events = g_array_new(FALSE, FALSE, sizeof(GcgEvent));
    g_array_set_clear_func(record->events, clear_event);
    record->warnings = g_array_new(FALSE, FALSE, sizeof(GcgWarning));
    g_array_set_clear_func(record->warnings, clear_warning);
    return record;
}

void gcg_record_free(GcgRecord *record) {
    for (int player = 0; player < 2; player++) {
        g_free(record->nicks[player]);
        g_free(record->names[player]);
    }
    g_free(record->title);
    g_free(record->lexicon);
    g_free(record->tiles);
    g_free(record->board);
    g_free(record->game_type);
    g_free(record->start);
    g_free(record->note);
    g_free(record->incomplete);
    g_ptr_array_unref(record->other_pragmas);
    g_array_unref(record->events);
    g_array_unref(record->warnings);
    g_free(record);
}

View gcg_start(const GcgRecord *record, const Rules *rules) {
    View start = record->start ? *record->start : view_start(rules);
    start.rules.challenge = rules->challenge;
    return start;
}

char *gcg_player_name(const GcgRecord *record, int player) {
    char *name = record->names[player];
    return name && *name ? name : record->nicks[player];
}

bool gcg_counts_tiles_left(const GcgRecord *record) {
    for (int index = 0; gcg_event(record, index); index++)
        if (gcg_event(record, index)->kind == GCG_TILES_LEFT)
            return true;
    return false;
}

int gcg_first_total(const GcgRecord *record, int player) {
    return record->start ? record->start->position.scores[player] : 0;
}

int gcg_total(const GcgRecord *record, int player) {
    for (int index = (int)record->events->len - 1; index >= 0; index--)
        if (gcg_event(record, index)->player == player)
            return gcg_event(record, index)->total;
    return gcg_first_total(record, player);
}

void gcg_note_extend(char **note, size_t *length, const char *line) {
    size_t start = *note ? *length + 1 : 0;
    *length = start + strlen(line);
    *note = g_realloc(*note, *length + 1);
    if (start)
        (*note)[start - 1] = '\n';
    memcpy(*note + start, line, *length + 1 - start);
}

void gcg_note_add(char **note, const char *line) {
    gcg_note_extend(note, &(size_t){*note ? strlen(*note) : 0}, line);
}

static gboolean is_control_or_space(gunichar character) {
    return g_unichar_iscntrl(character) || g_unichar_isspace(character);
}

char *gcg_clean_text(const char *text) {
    return g_strchomp(text_clean(g_utf8_make_valid(text, -1), is_control_or_space, ' '));
}

void gcg_warn(GArray *warnings, int line, const char *format, ...) {
    if (!warnings)
        return;
    va_list values;
    va_start(values, format);
    GcgWarning warning = {line, g_strdup_vprintf(format, values)};
    va_end(values);
    guint place = warnings->len;
    while (place > 0 && g_array_index(warnings, GcgWarning, place - 1).line > line)
        place--;
    g_array_insert_val(warnings, place, warning);
}
