#include "gcg/read.h"

#include "gcg/event.h"
#include "notation/cgp.h"
#include "protocol/command.h"
#include "util/file.h"
#include "util/text.h"

enum { MAX_LONG_LABELS = 2 * MAX_KINDS };

static void replace_text(char **field, const char *text) {
    g_free(*field);
    *field = g_strdup(text);
}

static void add_note(GcgReader *reader, const char *text) {
    GcgEvent *event = gcg_last_event(reader->record);
    gcg_note_extend(event ? &event->note : &reader->record->note, &reader->note_length, text);
    reader->in_note = true;
}

static bool read_player(GcgRecord *record, int player, char *text, GError **error) {
    const char *nick = gcg_take_word(&text);
    if (record->events->len > 0 && record->nicks[player])
        return FAIL(error, ERROR_BAD_INPUT,
                    "player %d is named again after the first move: a file holds one game",
                    player + 1);
    if (g_strcmp0(nick, record->nicks[!player]) == 0)
        return FAIL(error, ERROR_BAD_INPUT, "both players have the nick \"%s\"", nick);
    if (*nick) {
        replace_text(&record->nicks[player], nick);
        replace_text(&record->names[player], text);
    }
    return true;
}

static bool read_next_rack(GcgReader *reader, int player, char *text, GError **error) {
    g_autofree char *odd = NULL;
    return !reader->rules ||
           gcg_read_rack(reader, gcg_take_word(&text), &reader->record->racks[player], &odd, error);
}

static void declare_tile(GcgReader *reader, char *labels) {
    while (*labels && reader->long_labels->len < MAX_LONG_LABELS) {
        const char *label = gcg_take_word(&labels);
        if (g_utf8_strlen(label, -1) > 1 && strlen(label) < LABEL_SIZE && !strpbrk(label, "[]"))
            g_ptr_array_add(reader->long_labels, g_strdup(label));
    }
}

static void name_lexicon(GcgRecord *record, const char *name, bool is_described) {
    replace_text(&record->lexicon, name);
    record->lexicon_is_described = is_described;
}

// False if the pragma is not one of these.
static bool read_text_pragma(GcgRecord *record, const char *name, const char *text) {
    const struct {
        const char *name;
        char **field;
    } pragmas[] = {
        {"title", &record->title},           {"tile-distribution", &record->tiles},
        {"board-layout", &record->board},    {"game-type", &record->game_type},
        {"incomplete", &record->incomplete},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(pragmas); index++) {
        if (is_keyword(name, pragmas[index].name)) {
            replace_text(pragmas[index].field, text);
            return true;
        }
    }
    return false;
}

static bool read_start(GcgReader *reader, const char *text, GError **error) {
    GcgRecord *record = reader->record;
    if (record->start || record->events->len > 0)
        return FAIL(error, ERROR_BAD_INPUT, "the start is given once, before the first move");
    g_autoptr(Cgp) cgp = cgp_parse(text, error);
    View start;
    if (!cgp || !cgp_to_view(cgp, reader->rules, &start, error))
        return false;
    if (position_is_over(&start.rules, &start.position))
        return FAIL(error, ERROR_BAD_INPUT, "the game is over at its start");
    start.has_last_turn = false;
    record->start = g_memdup2(&start, sizeof start);
    reader->rules = &record->start->rules;
    reader->board = start.position.board;
    return true;
}

// Any pragma that is left is kept as it was written.
static bool read_other_pragma(GcgReader *reader, const char *text, GError **error) {
    g_ptr_array_add(reader->record->other_pragmas, g_strdup(text));
    if (g_str_has_prefix(text, GCG_GIVEN_TURNS))
        return parse_int(text + strlen(GCG_GIVEN_TURNS), "the count of opening moves", 0,
                         MAX_GCG_EVENTS, &reader->record->given_turns, error);
    return !reader->rules || !g_str_has_prefix(text, GCG_START) ||
           read_start(reader, text + strlen(GCG_START), error);
}

static bool read_pragma(GcgReader *reader, char *text, GError **error) {
    GcgRecord *record = reader->record;
    g_autofree char *whole = g_strdup(text);
    const char *name = gcg_take_word(&text);
    if (is_keyword(name, "player1") || is_keyword(name, "player2"))
        return read_player(record, g_str_has_suffix(name, "2"), text, error);
    if (is_keyword(name, "rack1") || is_keyword(name, "rack2"))
        return read_next_rack(reader, g_str_has_suffix(name, "2"), text, error);
    if (is_keyword(name, "player3") || is_keyword(name, "player4"))
        return FAIL(error, ERROR_BAD_INPUT, "only games of two players can be read");
    if (g_ascii_strncasecmp(whole, GCG_DESCRIBED_LEXICON, strlen(GCG_DESCRIBED_LEXICON)) == 0)
        name_lexicon(record, g_strchug(whole + strlen(GCG_DESCRIBED_LEXICON)), true);
    else if (g_str_has_prefix(whole, GCG_DESCRIBED_NOTE))
        add_note(reader, g_strchug(whole + strlen(GCG_DESCRIBED_NOTE)));
    else if (is_keyword(name, "lexicon"))
        name_lexicon(record, text, false);
    else if (read_text_pragma(record, name, text))
        return true;
    else if (is_keyword(name, "note"))
        add_note(reader, text);
    else if (is_keyword(name, "tile")) // not kept, since we write brackets
        declare_tile(reader, text);
    else if (!is_keyword(name, "character-encoding")) // the text is decoded already
        return read_other_pragma(reader, whole, error);
    return true;
}

// Within a note an indented line is more of the note, unless it is plainly an event.
static bool continues_note(const GcgReader *reader, const char *line, char *start) {
    if (!reader->in_note)
        return false;
    char *nick = start + 1;
    if (*start == '>')
        return start != line && gcg_take_known_nick(reader->record, &nick) < 0;
    return *start != '#' || (start != line && g_ascii_strncasecmp(start, "#note", 5) != 0);
}

static bool refuse_length(GcgReader *reader, int limit, const char *unit, GError **error) {
    reader->is_too_long = true;
    return FAIL(error, ERROR_BAD_INPUT, "a record is limited to %d %s", limit, unit);
}

static bool read_line(GcgReader *reader, char *line, GError **error) {
    char *start = line + strspn(line, " ");
    if (reader->line > MAX_GCG_LINES)
        return refuse_length(reader, MAX_GCG_LINES, "lines", error);
    if (!*start)
        return true;
    if (continues_note(reader, line, start)) {
        add_note(reader, start);
        return true;
    }
    reader->in_note = false;
    if (*start == '#')
        return read_pragma(reader, start + 1, error);
    if (*start != '>') {
        gcg_warn(reader->record->warnings, reader->line,
                 "skipped, since it starts with neither # nor >");
        return true;
    }
    if (reader->record->events->len == MAX_GCG_EVENTS)
        return refuse_length(reader, MAX_GCG_EVENTS, "events", error);
    return !reader->rules || gcg_read_event(reader, start + 1, error);
}

// Finished games carry the pragma too, so what it says is taken only where it makes sense.
static void take_incomplete_rack(const GcgReader *reader) {
    GcgRecord *record = reader->record;
    if (!reader->rules || !record->incomplete || gcg_counts_tiles_left(record))
        return;
    const GcgEvent *last = gcg_last_event(record);
    int mover = last ? !last->player : 0;
    Rack rack;
    if (record->racks[mover].count == 0 &&
        rack_parse(reader->rules->alphabet, record->incomplete, &rack, NULL)) {
        record->racks[mover] = rack;
        record->rack_is_implied[mover] = true;
    }
}

static bool read_lines(GcgReader *reader, const char *text, GError **error) {
    if (strlen(text) > (size_t)MAX_GCG_MB << 20)
        return refuse_length(reader, MAX_GCG_MB, "MB", error);
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy, *line; (line = text_next_line(&rest)); reader->line++) {
        g_autofree char *clean = gcg_clean_text(line);
        if (!read_line(reader, clean, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", reader->line);
            return false;
        }
    }
    take_incomplete_rack(reader);
    return true;
}

GcgRecord *gcg_read_partly(const char *text, const Rules *rules, GError **damage) {
    GcgRecord *record = gcg_record_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) long_labels = g_ptr_array_new_with_free_func(g_free);
    GcgReader reader = {rules, record, .long_labels = long_labels, .line = 1};
    bool is_whole = read_lines(&reader, text, &error);
    bool has_players = record->nicks[0] || record->nicks[1];
    if (!has_players && (is_whole || record->warnings->len > 0)) {
        g_array_set_size(record->warnings, 0);
        (void)FAIL(damage, ERROR_BAD_INPUT, "it is not a GCG record: it has no players or moves");
    } else if (error) {
        g_propagate_error(damage, g_steal_pointer(&error));
    }
    if (!reader.is_too_long)
        return record;
    gcg_record_free(record);
    return gcg_record_new();
}

GcgRecord *gcg_read(const char *text, const Rules *rules, GError **error) {
    GError *damage = NULL;
    g_autoptr(GcgRecord) record = gcg_read_partly(text, rules, &damage);
    if (!damage)
        return g_steal_pointer(&record);
    g_propagate_error(error, damage);
    return NULL;
}

GcgRecord *gcg_read_header(const char *text) {
    return gcg_read_partly(text, NULL, NULL);
}

char *gcg_load_text(const char *path, GError **error) {
    return input_is_stream(path) ? text_read_file(path, error)
                                 : text_read_input(path, MAX_GCG_MB, (TextReading){0}, error);
}

GcgRecord *gcg_read_file(const char *path, const Rules *rules, GError **error) {
    g_autofree char *text = gcg_load_text(path, error);
    if (!text)
        return NULL;
    GcgRecord *record = gcg_read(text, rules, error);
    if (!record)
        error_locate(error, ERROR_BAD_INPUT, "%s, ", path);
    return record;
}
