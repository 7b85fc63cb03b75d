// One event: >NICK: [RACK] ACTION SCORE TOTAL, and then anything.
#include "gcg/reader.h"

enum { MOST_POINTS = 100 * 1000 };

typedef int Comparison(const char *a, const char *b, gsize length);

static int compare_exactly(const char *a, const char *b, gsize length) {
    return strncmp(a, b, length);
}

// The longer nick wins, since a nick may hold a colon itself.
static int take_nick(const GcgRecord *record, char **text, Comparison *compare) {
    char *start = *text + strspn(*text, " ");
    int found = -1;
    for (int player = 0; player < 2; player++) {
        const char *nick = record->nicks[player];
        if (!nick || compare(start, nick, strlen(nick)) != 0)
            continue;
        char *colon = start + strlen(nick);
        colon += strspn(colon, " ");
        if (*colon == ':' && colon >= *text) {
            *text = colon + 1;
            found = player;
        }
    }
    return found;
}

int gcg_take_known_nick(const GcgRecord *record, char **text) {
    int player = take_nick(record, text, compare_exactly);
    return player >= 0 ? player : take_nick(record, text, g_ascii_strncasecmp);
}

// A record with no #player lines names its players as they first move.
static bool read_nick(GcgRecord *record, char **text, int *player, GError **error) {
    *player = gcg_take_known_nick(record, text);
    if (*player >= 0)
        return true;
    char *colon = strchr(*text, ':');
    if (!colon)
        return FAIL(error, ERROR_BAD_INPUT, "an event starts with >NICK:");
    *colon = '\0';
    const char *nick = g_strstrip(*text);
    *player = record->nicks[0] != NULL;
    if (record->nicks[*player] || !*nick || strchr(nick, ' '))
        return FAIL(error, ERROR_BAD_INPUT, "no #player1 or #player2 is named \"%s\"", nick);
    record->nicks[*player] = g_strdup(nick);
    record->names[*player] = g_strdup("");
    *text = colon + 1;
    return true;
}

static bool read_rack(const GcgReader *reader, char **text, GcgEvent *event, GError **error) {
    *text += strspn(*text, " ");
    g_autofree char *field = g_strndup(*text, strcspn(*text, " "));
    if (*field == '-' || *field == '(' || strpbrk(field, "0123456789"))
        return true;
    gcg_take_word(text);
    return gcg_read_rack(reader, field, &event->rack, &event->odd_rack, error);
}

static bool read_withdrawal(const GcgReader *reader, GcgEvent *event, GError **error) {
    const GcgEvent *play = gcg_last_event(reader->record);
    event->kind = GCG_WITHDRAWAL;
    return (play && play->kind == GCG_MOVE && play->turn.move.kind == MOVE_PLAY &&
            play->player == event->player) ||
           FAIL(error, ERROR_BAD_INPUT, "a withdrawal must follow the same player's play");
}

// TIME is also four tiles, but overtime is a loss, and is charged in tens.
static bool is_time_penalty(const char *inside, const char *score) {
    gint64 points = g_ascii_strtoll(score + (*score == '+'), NULL, 10);
    return gcg_is_keyword(inside, "time") && points <= 0 &&
           (points % 10 == 0 || g_str_equal(inside, "time"));
}

static bool read_adjustment(const GcgReader *reader, const char *field, const char *rest,
                            GcgEvent *event, GError **error) {
    if (!g_str_has_suffix(field, ")"))
        return FAIL(error, ERROR_BAD_INPUT, "the parenthesis in %s is not closed", field);
    g_autofree char *inside = g_strndup(field + 1, strlen(field) - 2);
    event->kind = gcg_is_keyword(inside, "challenge") ? GCG_CHALLENGE_BONUS
                  : is_time_penalty(inside, rest)     ? GCG_TIME_PENALTY
                                                      : GCG_TILES_LEFT;
    return event->kind != GCG_TILES_LEFT ||
           gcg_read_rack(reader, inside, &event->tiles_left, &event->odd_tiles_left, error);
}

static bool read_action(const GcgReader *reader, char **text, GcgEvent *event, GError **error) {
    const char *field = gcg_take_word(text);
    if (*field == '(')
        return read_adjustment(reader, field, *text, event, error);
    if (g_str_equal(field, "--"))
        return read_withdrawal(reader, event, error);
    if (*field == '-')
        return gcg_read_exchange(reader, field + 1, &event->turn, error);
    if (!*field)
        return FAIL(error, ERROR_BAD_INPUT, "the event has no move");
    return gcg_read_play(reader, field, gcg_take_word(text), &event->turn, error);
}

static bool starts_with_number(const char *text) {
    return g_ascii_isdigit(text[strspn(text, "+-")]);
}

// Quackle writes a loss as +-6.
static bool read_points(char **text, const char *what, int *points, GError **error) {
    const char *field = gcg_take_word(text);
    return parse_int(field + (*field == '+'), what, -MOST_POINTS, MOST_POINTS, points, error);
}

static bool read_scores(const GcgReader *reader, char **text, GcgEvent *event, GError **error) {
    bool may_lack_score = event->kind == GCG_MOVE && event->turn.move.kind != MOVE_PLAY;
    if ((!may_lack_score || starts_with_number(*text)) &&
        !read_points(text, "the score", &event->score, error))
        return false;
    event->lacks_total = !starts_with_number(*text);
    event->total = gcg_total(reader->record, event->player) + event->score;
    return event->lacks_total || read_points(text, "the total", &event->total, error);
}

// An old form of withdrawal scores +0, and takes the points off in its total alone.
static void settle_withdrawal(const GcgEvent *play, GcgEvent *withdrawal) {
    if (withdrawal->score != 0)
        return;
    withdrawal->score = -play->score;
    if (withdrawal->lacks_total)
        withdrawal->total -= play->score;
}

// Tiles left count once or twice, by the two conventions for going out.
static int our_score(const GcgReader *reader, const GcgEvent *event) {
    if (event->kind == GCG_MOVE)
        return event->turn.move.score;
    if (event->kind == GCG_WITHDRAWAL)
        return -gcg_last_event(reader->record)->score;
    if (event->kind != GCG_TILES_LEFT || event->odd_tiles_left)
        return event->score;
    int points = rack_points(&event->tiles_left, reader->rules->alphabet);
    return event->score < 0 ? -points : event->score == points ? points : 2 * points;
}

static void check_scores(const GcgReader *reader, const GcgEvent *event) {
    GArray *warnings = reader->record->warnings;
    int before = gcg_total(reader->record, event->player);
    if (event->score != our_score(reader, event))
        gcg_warn(warnings, event->line, "the score is recorded as %d, but comes to %d",
                 event->score, our_score(reader, event));
    if (event->lacks_total)
        gcg_warn(warnings, event->line, "there is no total, so it is taken as %d", event->total);
    else if (event->total != before + event->score)
        gcg_warn(warnings, event->line, "the total is recorded as %d, but %d %+d is %d",
                 event->total, before, event->score, before + event->score);
}

// A #rack line before a move stands for a rack that the move leaves out.
static void take_announced_rack(GcgRecord *record, GcgEvent *move) {
    if (move->rack.count == 0 && !move->odd_rack)
        move->rack = record->racks[move->player];
    record->racks[move->player] = (Rack){0};
}

static void add_event(GcgReader *reader, GcgEvent *event) {
    if (event->kind == GCG_MOVE) {
        take_announced_rack(reader->record, event);
        if (event->turn.move.kind == MOVE_PLAY)
            gcg_settle_blanks(reader, event);
        board_play(&reader->board, &event->turn.move);
    } else if (event->kind == GCG_WITHDRAWAL) {
        const GcgEvent *play = gcg_last_event(reader->record);
        settle_withdrawal(play, event);
        board_take_back(&reader->board, &play->turn.move);
    }
    check_scores(reader, event);
    g_array_append_val(reader->record->events, *event);
}

bool gcg_read_event(GcgReader *reader, char *text, GError **error) {
    GcgEvent event = {.line = reader->line};
    if (!read_nick(reader->record, &text, &event.player, error) ||
        !read_rack(reader, &text, &event, error) || !read_action(reader, &text, &event, error) ||
        !read_scores(reader, &text, &event, error)) {
        gcg_event_clear(&event);
        return false;
    }
    add_event(reader, &event);
    return true;
}
