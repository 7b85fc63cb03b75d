#include "serve/study.h"

#include <string.h>

#include "game/spelling.h"
#include "notation/cgp.h"
#include "serve/source.h"
#include "serve/variation.h"

enum { KEY_LENGTH = 32 };

void study_free(Study *study) {
    json_decref(study->document);
    json_decref(study->state);
    if (study->line)
        line_free(study->line);
    g_free(study);
}

static json_t *lines_of(const Study *study) {
    return json_object_get(study->state, "lines");
}

static json_t *origin_of(const Study *study) {
    return json_object_get(study->document, "origin");
}

static json_int_t number_of(const json_t *entry) {
    return json_integer_value(json_object_get(entry, "line"));
}

// Line 0 has no text of its own until it is changed.
static Line *read_entry(const Study *study, const json_t *entry, GError **error) {
    const char *text = document_text(entry, "text");
    if (!text && !json_get_text(origin_of(study), "text", &text, error))
        return NULL;
    return line_read(&study->setup, text, error);
}

static bool turn_to(Study *study, json_t *entry, GError **error) {
    if (study->line)
        line_free(study->line);
    study->current = entry;
    study->line = read_entry(study, entry, error);
    return study->line != NULL;
}

static size_t place_of(const Study *study, json_int_t number) {
    for (size_t place = 0; place < json_array_size(lines_of(study)); place++)
        if (number_of(json_array_get(lines_of(study), place)) == number)
            return place;
    return 0;
}

// Takes over the document.
static Study *study_new(Host *host, json_t *document, json_int_t line, GError **error) {
    g_autoptr(Study) study = g_new(Study, 1);
    *study = (Study){host, document, .state = json_deep_copy(json_object_get(document, "state"))};
    bool is_sound =
        (document_is_study(document) ||
         FAIL(error, ERROR_BAD_INPUT, "this game does not belong to Analyse")) &&
        host_load_setup(host, json_object_get(document, "data"), &study->setup, error) &&
        turn_to(study, json_array_get(lines_of(study), place_of(study, line)), error);
    return is_sound ? g_steal_pointer(&study) : NULL;
}

Study *study_find(Host *host, const json_t *request, GError **error) {
    json_t *document = document_find(host->store, request, error);
    return document ? study_new(host, document, number_of(request), error) : NULL;
}

static char *key_of(const char *text) {
    char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    key[KEY_LENGTH] = '\0';
    return key;
}

char *study_grade_key(const Study *study, int index) {
    View view = line_view(study->line, index);
    g_autoptr(GString) text = g_string_new(NULL);
    cgp_write(text, &view);
    turn_write(g_string_append_c(text, ' '), view.rules.alphabet, &view.position.board,
               &line_turn(study->line, index)->turn);
    return key_of(text->str);
}

static void add_grades(json_t *frames, const Study *study) {
    const json_t *grades = json_object_get(study->document, "grades");
    for (int index = 0; grades && index < line_length(study->line); index++) {
        g_autofree char *key = study_grade_key(study, index);
        json_object_set(json_object_get(json_array_get(frames, (size_t)index + 1), "turn"),
                        "review", json_object_get(grades, key));
    }
}

static json_t *describe_study(const Study *study) {
    json_t *described = line_describe(study->line);
    json_t *lines = json_deep_copy(lines_of(study));
    for (size_t place = 0; place < json_array_size(lines); place++)
        json_object_del(json_array_get(lines, place), "text");
    add_grades(json_object_get(described, "frames"), study);
    source_add_warnings(described, json_object_get(origin_of(study), "warnings"));
    // clang-format off
    json_object_update_new(described, json_pack("{sO sI so sb so}",
        "id", json_object_get(study->document, "id"),
        "line", number_of(study->current),
        "lines", lines,
        "isRecord", text_is_gcg(document_text(origin_of(study), "text")),
        "stored", document_describe(study->host->store, study->document)));
    // clang-format on
    return described;
}

static json_t *summarise(const Line *line, size_t variations) {
    const GcgRecord *record = line->record;
    View end = line_view(line, line_length(line));
    const Rack *rack = view_rack(&end);
    g_autofree char *tiles =
        line->is_position ? spell_tiles(end.rules.alphabet, rack->tiles, rack->count) : NULL;
    // clang-format off
    return json_pack("{s[s?s?] ss* ss* s[ii] si sb si}",
        "names", gcg_player_name(record, line_player(line, 0)),
                 gcg_player_name(record, line_player(line, 1)),
        "title", record->title,
        "rack", tiles,
        "scores", end.position.scores[0], end.position.scores[1],
        "turns", line_length(line),
        "over", position_is_over(&end.rules, &end.position),
        "variations", (int)variations);
    // clang-format on
}

// Stores the state, and describes one of its lines. Nothing is stored that cannot be read again.
static json_t *commit(Study *study, json_t *entry, const char *action, GError **error) {
    if (!turn_to(study, entry, error))
        return NULL;
    g_autoptr(Line) first = read_entry(study, json_array_get(lines_of(study), 0), error);
    bool is_stored =
        first &&
        document_change(study->host->store, study->document, study->state,
                        summarise(first, json_array_size(lines_of(study)) - 1), action, error);
    return is_stored ? describe_study(study) : NULL;
}

// A record has the same id whenever it is opened with the same data.
static char *id_of_record(const Source *source, const json_t *data) {
    g_autoptr(GString) text = g_string_new(source->file);
    json_write(text, data, false);
    return key_of(text->str);
}

json_t *study_import(Host *host, const json_t *request, GError **error) {
    g_auto(Source) source = {0};
    Setup setup;
    if (!source_decode(&source, host, request, error) ||
        !source_choose_setup(&source, host, request, &setup, error))
        return NULL;
    g_autoptr(json_t) data = host_name_setup(&setup);
    g_autofree char *id = text_is_gcg(source.text) ? id_of_record(&source, data) : NULL;
    json_t *known = id ? store_read(host->store, id, NULL) : NULL;
    if (known) {
        g_autoptr(Study) study = study_new(host, known, 0, error);
        return study && document_save(host->store, known, error) ? describe_study(study) : NULL;
    }
    json_t *origin = json_pack("{ss ss sO}", "file", source.file, "text", source.text, "warnings",
                               source.warnings);
    json_t *document = document_new(id && !store_has(host->store, id) ? id : NULL, KIND_STUDY,
                                    json_incref(data), origin);
    json_object_set_new(document, "state", json_pack("{s[{si}]}", "lines", "line", 0));
    g_autoptr(Study) study = study_new(host, document, 0, error);
    return study ? commit(study, study->current, NULL, error) : NULL;
}

json_t *study_show(Host *host, const json_t *request, GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    return study ? describe_study(study) : NULL;
}

static bool read_index(const Study *study, const json_t *request, int *index, GError **error) {
    return study && json_get_int(request, "index", 0, line_length(study->line), index, error);
}

// The entry of the line that has this text, which is added if there is none.
static json_t *branch(Study *study, const char *text, json_t *parting, GError **error) {
    json_t *lines = lines_of(study);
    size_t count = json_array_size(lines);
    for (size_t place = 0; place < count; place++)
        if (g_strcmp0(document_text(json_array_get(lines, place), "text"), text) == 0)
            return json_array_get(lines, place);
    if (count == MAX_LINES) {
        (void)FAIL(error, ERROR_BAD_INPUT,
                   "a game can have %d variations: delete one to try another", MAX_LINES - 1);
        return NULL;
    }
    json_object_set_new(parting, "line",
                        json_integer(number_of(json_array_get(lines, count - 1)) + 1));
    json_array_append(lines, parting);
    return parting;
}

json_t *study_vary(Host *host, const json_t *request, GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    const char *rack = document_text(request, "rack");
    const char *move = NULL;
    int index = 0;
    if (!read_index(study, request, &index, error) ||
        (!rack && !json_get_text(request, "move", &move, error)))
        return NULL;
    bool is_record =
        number_of(study->current) == 0 && text_is_gcg(document_text(origin_of(study), "text"));
    bool lengthens = index == line_length(study->line) && !is_record;
    View view = line_view(study->line, index);
    g_autofree char *text = rack ? variation_with_rack(study->line, index, rack, error)
                                 : variation_with_move(study->line, index, move, error);
    if (!text)
        return NULL;
    g_autoptr(json_t) parting =
        json_pack("{si ss* ss*}", "from", index, "move", move, "rack", rack);
    json_t *entry = lengthens ? study->current : branch(study, text, parting, error);
    if (!entry)
        return NULL;
    json_object_set_new(entry, "text", json_string(text));
    bool replaces = lengthens && rack && view_rack(&view)->count > 0;
    return commit(study, entry, replaces ? "Type a rack" : NULL, error);
}

json_t *study_annotate(Host *host, const json_t *request, GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    const char *note = NULL;
    int index = 0;
    if (!read_index(study, request, &index, error) || !json_get_text(request, "note", &note, error))
        return NULL;
    if (study->line->damage) {
        (void)FAIL(error, ERROR_BAD_INPUT,
                   "this record is damaged, and writing a note would drop the rest of it");
        return NULL;
    }
    const GcgEvent *event = gcg_event(study->line->record, line_events_before(study->line, index));
    bool replaces = event && event->note;
    char *text = variation_with_note(study->line, index, note, error);
    if (!text)
        return NULL;
    json_object_set_new(study->current, "text", json_take_text(text));
    return commit(study, study->current, replaces ? "Change a note" : NULL, error);
}

json_t *study_prune(Host *host, const json_t *request, GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    if (!study)
        return NULL;
    if (number_of(study->current) == 0) {
        (void)FAIL(error, ERROR_BAD_INPUT, "only a variation can be deleted");
        return NULL;
    }
    json_array_remove(lines_of(study), place_of(study, number_of(study->current)));
    return commit(study, json_array_get(lines_of(study), 0), "Delete a variation", error);
}

json_t *study_export(Host *host, const json_t *request, GError **error) {
    g_autoptr(Study) study = study_find(host, request, error);
    int index = 0;
    if (!study)
        return NULL;
    if (json_object_get(request, "index")) {
        char *gcg = read_index(study, request, &index, error)
                        ? variation_cut(study->line, index, error)
                        : NULL;
        return gcg ? json_pack("{so}", "gcg", json_take_text(gcg)) : NULL;
    }
    if (!study->line->is_position && !document_text(study->current, "text"))
        return json_pack("{sO}", "file", json_object_get(origin_of(study), "file"));
    g_autoptr(Line) first = read_entry(study, json_array_get(lines_of(study), 0), error);
    g_autofree char *gcg = first ? variation_as_gcg(study->line, first, error) : NULL;
    return gcg ? json_pack("{so}", "file",
                           json_take_text(g_base64_encode((const guchar *)gcg, strlen(gcg))))
               : NULL;
}
