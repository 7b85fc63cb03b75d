#include "game/gcg_read.h"

#include <string.h>

#include "format/notation.h"
#include "format/text.h"

enum { MOST_POINTS = 100 * 1000 };

typedef struct {
    const Rules *rules;
    GcgRecord *record;
    Board board;
    int line;
    bool in_note; // so a plain line continues it
} Reader;

static GcgEvent *last_event(const Reader *reader) {
    return gcg_event(reader->record, (int)reader->record->events->len - 1);
}

// Cuts off the first word in place, and leaves the text at the next.
static char *take_word(char **text) {
    char *word = *text;
    char *end = word + strcspn(word, " \t");
    *text = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

static void replace_text(char **field, const char *text) {
    g_free(*field);
    *field = g_strdup(text);
}

static void add_note(Reader *reader, const char *text) {
    GcgEvent *event = last_event(reader);
    reader->in_note = true;
    if (!event)
        return;
    g_autofree char *earlier = event->note;
    event->note = earlier ? g_strjoin("\n", earlier, text, NULL) : g_strdup(text);
}

static void read_player(GcgRecord *record, int player, char *text) {
    replace_text(&record->nicks[player], take_word(&text));
    replace_text(&record->names[player], text);
}

// The format asks that unknown pragmas be skipped.
static void read_pragma(Reader *reader, char *text) {
    const char *name = take_word(&text);
    if (g_ascii_strcasecmp(name, "player1") == 0)
        read_player(reader->record, 0, text);
    else if (g_ascii_strcasecmp(name, "player2") == 0)
        read_player(reader->record, 1, text);
    else if (g_ascii_strcasecmp(name, "title") == 0)
        replace_text(&reader->record->title, text);
    else if (g_ascii_strcasecmp(name, "lexicon") == 0)
        replace_text(&reader->record->lexicon, text);
    else if (g_ascii_strcasecmp(name, "note") == 0)
        add_note(reader, text);
}

static bool read_nick(const GcgRecord *record, char *word, int *player, GError **error) {
    if (!g_str_has_suffix(word, ":"))
        return FAIL(error, ERROR_BAD_INPUT, "an event starts with >NICK: and a space");
    word[strlen(word) - 1] = '\0';
    for (*player = 0; *player < 2; ++*player)
        if (g_strcmp0(word, record->nicks[*player]) == 0)
            return true;
    return FAIL(error, ERROR_BAD_INPUT, "no #player1 or #player2 is named \"%s\"", word);
}

static bool read_points(const char *text, const char *what, int *points, GError **error) {
    return parse_int(text + (*text == '+'), what, -MOST_POINTS, MOST_POINTS, points, error);
}

// Takes the move in the protocol's notation, which differs only in its punctuation.
static bool read_move(Reader *reader, const char *head, const char *tail, GcgEvent *event,
                      GError **error) {
    g_autofree char *text = g_strjoin(".", head, tail, NULL);
    if (!turn_parse(reader->rules, &reader->board, text, &event->turn, error))
        return false;
    if (event->turn.withdrawn || event->turn.upheld || event->turn.move.kind == MOVE_CHALLENGE)
        return FAIL(error, ERROR_BAD_INPUT, "%s %s is not a move", head, tail);
    board_play(&reader->board, &event->turn.move);
    return true;
}

static bool read_withdrawal(Reader *reader, GcgEvent *event, GError **error) {
    const GcgEvent *play = last_event(reader);
    if (!play || play->kind != GCG_MOVE || play->turn.move.kind != MOVE_PLAY ||
        play->player != event->player)
        return FAIL(error, ERROR_BAD_INPUT, "a withdrawal must follow the same player's play");
    event->kind = GCG_WITHDRAWAL;
    board_take_back(&reader->board, &play->turn.move);
    return true;
}

static bool read_adjustment(const Reader *reader, const char *field, GcgEvent *event,
                            GError **error) {
    if (!g_str_has_suffix(field, ")"))
        return FAIL(error, ERROR_BAD_INPUT, "the parenthesis in %s is not closed", field);
    g_autofree char *inside = g_strndup(field + 1, strlen(field) - 2);
    event->kind = g_str_equal(inside, "challenge") ? GCG_CHALLENGE_BONUS
                  : g_str_equal(inside, "time")    ? GCG_TIME_PENALTY
                                                   : GCG_TILES_LEFT;
    return event->kind != GCG_TILES_LEFT ||
           rack_parse(reader->rules->alphabet, inside, &event->tiles_left, error);
}

static bool is_rack(const char *field) {
    return *field != '-' && *field != '(' && !strpbrk(field, "0123456789");
}

static bool read_action(Reader *reader, char **text, GcgEvent *event, GError **error) {
    const char *field = take_word(text);
    if (*field == '(')
        return read_adjustment(reader, field, event, error);
    if (g_str_equal(field, "--"))
        return read_withdrawal(reader, event, error);
    if (g_str_equal(field, "-"))
        return read_move(reader, "pass", NULL, event, error);
    if (*field == '-')
        return read_move(reader, "ex", field + 1, event, error);
    if (!*field)
        return FAIL(error, ERROR_BAD_INPUT, "the event has no move");
    return read_move(reader, field, take_word(text), event, error);
}

static bool read_rack(const Reader *reader, char **text, Rack *rack, GError **error) {
    g_autofree char *field = g_strndup(*text, strcspn(*text, " \t"));
    if (!is_rack(field))
        return true;
    take_word(text);
    return g_str_equal(field, "UNKNOWN") || rack_parse(reader->rules->alphabet, field, rack, error);
}

// >NICK: [RACK] ACTION SCORE TOTAL, and then anything.
static bool read_event(Reader *reader, char *text, GError **error) {
    GcgEvent event = {.line = reader->line};
    if (!read_nick(reader->record, take_word(&text), &event.player, error) ||
        !read_rack(reader, &text, &event.rack, error) ||
        !read_action(reader, &text, &event, error) ||
        !read_points(take_word(&text), "the score", &event.score, error) ||
        !read_points(take_word(&text), "the total", &event.total, error))
        return false;
    g_array_append_val(reader->record->events, event);
    return true;
}

static bool read_line(Reader *reader, char *line, GError **error) {
    if (*line == '#' || *line == '>')
        reader->in_note = false;
    if (*line == '>')
        return read_event(reader, line + 1, error);
    if (*line == '#')
        read_pragma(reader, line + 1);
    else if (*line && !reader->in_note)
        return FAIL(error, ERROR_BAD_INPUT, "a line starts with # or >, unless it is in a note");
    else if (*line)
        add_note(reader, line);
    return true;
}

static void event_clear(void *event) {
    g_free(((GcgEvent *)event)->note);
}

GcgRecord *gcg_read(const char *text, const Rules *rules, GError **error) {
    g_autoptr(GcgRecord) record = g_new0(GcgRecord, 1);
    record->events = g_array_new(FALSE, FALSE, sizeof(GcgEvent));
    g_array_set_clear_func(record->events, event_clear);
    Reader reader = {rules, record, .line = 1};
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy, *line; (line = text_next_line(&rest)); reader.line++) {
        if (!read_line(&reader, g_strchomp(line), error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", reader.line);
            return NULL;
        }
    }
    return g_steal_pointer(&record);
}

GcgRecord *gcg_read_file(const char *path, const Rules *rules, GError **error) {
    g_autofree char *text = text_read_file(path, error);
    if (!text)
        return NULL;
    GcgRecord *record = gcg_read(text, rules, error);
    if (!record)
        error_locate(error, ERROR_BAD_INPUT, "%s, ", path);
    return record;
}

void gcg_record_free(GcgRecord *record) {
    for (int player = 0; player < 2; player++) {
        g_free(record->nicks[player]);
        g_free(record->names[player]);
    }
    g_free(record->title);
    g_free(record->lexicon);
    g_array_unref(record->events);
    g_free(record);
}
