#include "gcg/event.h"

#include "notation/moves.h"
#include "protocol/command.h"

// Moves go through the protocol's notation, which differs only in its punctuation.

#define UNKNOWN_TILE '_'

static const char *long_label_at(const GcgReader *reader, const char *text) {
    const char *longest = "";
    for (guint index = 0; index < reader->long_labels->len; index++) {
        const char *label = reader->long_labels->pdata[index];
        if (strlen(label) > strlen(longest) && strncmp(text, label, strlen(label)) == 0)
            longest = label;
    }
    return longest;
}

// Puts brackets round the tiles that the record has declared, unless it uses brackets itself.
static char *bracketed(const GcgReader *reader, const char *text) {
    if (strchr(text, '['))
        return g_strdup(text);
    GString *out = g_string_new(NULL);
    while (*text) {
        const char *label = long_label_at(reader, text);
        if (*label)
            g_string_append_printf(out, "[%s]", label);
        else
            g_string_append_c(out, *text);
        text += *label ? strlen(label) : 1;
    }
    return g_string_free(out, FALSE);
}

// `count` takes in the tiles that are unknown, and those for which the rack has no room.
static bool read_tiles(const GcgReader *reader, const char *text, Rack *rack, int *count,
                       GError **error) {
    g_autofree char *tiles = bracketed(reader, text);
    *rack = (Rack){0};
    *count = 0;
    for (const char *next = tiles; *next; ++*count) {
        Tile tile = BLANK;
        if (*next == UNKNOWN_TILE)
            next++;
        else if (!tile_read(reader->rules->alphabet, &next, &tile, error))
            return false;
        else if (rack->count < RACK_SIZE)
            rack_add(rack, tile_letter(tile));
    }
    return true;
}

bool gcg_read_rack(const GcgReader *reader, const char *text, Rack *rack, char **odd,
                   GError **error) {
    int count = 0;
    bool is_unknown = is_keyword(text, "UNKNOWN");
    if (!read_tiles(reader, is_unknown ? "" : text, rack, &count, error))
        return false;
    if (count > RACK_SIZE) {
        *rack = (Rack){0};
        gcg_warn(reader->record->warnings, reader->line,
                 "the rack has %d tiles, so it is taken as unknown", count);
    }
    if (is_unknown || count != rack->count)
        *odd = is_unknown ? g_strdup("UNKNOWN") : bracketed(reader, text);
    return true;
}

// The text follows the hyphen, and is empty for a pass.
static bool read_exchange(const GcgReader *reader, const char *text, Turn *turn, GError **error) {
    Rack tiles = {0};
    int count = 0;
    if (g_ascii_isdigit(*text) ? !parse_int(text, "the tile count", 0, RACK_SIZE, &count, error)
                               : !read_tiles(reader, text, &tiles, &count, error))
        return false;
    if (count > RACK_SIZE)
        return FAIL(error, ERROR_BAD_INPUT, "an exchange is of at most %d tiles", RACK_SIZE);
    if (count > tiles.count)
        *turn = (Turn){{.kind = MOVE_EXCHANGE, .count = (uint8_t)count}, .tiles_hidden = true};
    else
        *turn = (Turn){.move = count ? move_exchange(&tiles) : move_pass()};
    return true;
}

// In the protocol a dot over an empty square would end the word.
static bool check_dots(const GcgReader *reader, const char *coordinate, const char *word,
                       GError **error) {
    int lane = 0;
    int square = 0;
    if (!coordinate_parse(reader->rules->layout, coordinate, &lane, &square, error))
        return false;
    for (const char *next = word; *(next += strspn(next, "()")); square++) {
        Tile tile = BLANK;
        if (square == reader->rules->layout->size)
            return FAIL(error, ERROR_BAD_INPUT, "%s %s runs off the board", coordinate, word);
        if (*next == '.' && reader->board.tiles[lane][square] == EMPTY)
            return FAIL(error, ERROR_BAD_INPUT, "%s %s has a dot where the board has no tile",
                        coordinate, word);
        if (*next == '.')
            next++;
        else if (!tile_read(reader->rules->alphabet, &next, &tile, error))
            return false;
    }
    return true;
}

static bool read_play(const GcgReader *reader, const char *coordinate, const char *word, Turn *turn,
                      GError **error) {
    g_autofree char *tiles = bracketed(reader, word);
    g_autofree char *text = g_strjoin(".", coordinate, tiles, NULL);
    return check_dots(reader, coordinate, tiles, error) &&
           turn_parse(reader->rules, &reader->board, text, turn, error);
}

static Move with_blanks(const GcgReader *reader, Move play, unsigned blanks) {
    for (int i = 0; i < play.count; i++)
        play.tiles[i] = tile_letter(play.tiles[i]) | (has_bit(blanks, i) ? AS_BLANK : 0);
    play.score = play_score(reader->rules, &reader->board, &play);
    return play;
}

static bool fits_rack(const Move *play, const Rack *rack) {
    Rack used = move_tiles(play);
    return rack_contains(rack, &used);
}

// The reading with the fewest blanks that has the recorded score, and fits any rack given.
static bool find_blanks(const GcgReader *reader, const GcgEvent *play, Move *found) {
    int fewest = RACK_SIZE + 1;
    for (unsigned blanks = 0; blanks < bit(play->turn.move.count); blanks++) {
        Move reading = with_blanks(reader, play->turn.move, blanks);
        if (count_bits(blanks) < fewest && reading.score == play->score &&
            (play->rack.count == 0 || fits_rack(&reading, &play->rack))) {
            fewest = count_bits(blanks);
            *found = reading;
        }
    }
    return fewest <= RACK_SIZE;
}

static int blanks_in(const Move *play) {
    Rack used = move_tiles(play);
    return rack_count_of(&used, BLANK);
}

static void warn_of_blanks(const GcgReader *reader, const Move *play) {
    g_autoptr(GString) text = g_string_new(NULL);
    move_write(text, reader->rules->alphabet, &reader->board, play);
    gcg_warn(reader->record->warnings, reader->line,
             "the letters' case does not fit the rack, so the play is taken as %s", text->str);
}

// Where a play is written all in one case that does not fit its rack, lets the rack and the
// recorded score say which of its letters are blanks.
static void settle_blanks(const GcgReader *reader, GcgEvent *play) {
    Move *move = &play->turn.move;
    bool is_all_lower = blanks_in(move) == move->count;
    bool is_in_doubt = play->rack.count ? !fits_rack(move, &play->rack)
                                        : is_all_lower && move->score != play->score;
    if (!is_in_doubt || (blanks_in(move) > 0 && !is_all_lower))
        return;
    Move reading = with_blanks(reader, *move, 0);
    if (!find_blanks(reader, play, &reading) && !(is_all_lower && fits_rack(&reading, &play->rack)))
        return;
    *move = reading;
    if (blanks_in(move) > 0)
        warn_of_blanks(reader, move);
}

enum { MOST_POINTS = 100 * 1000 };

typedef int NickComparison(const char *a, const char *b, gsize length);

static int compare_exactly(const char *a, const char *b, gsize length) {
    return strncmp(a, b, length);
}

// The longer nick wins, since a nick may hold a colon itself.
static int take_nick(const GcgRecord *record, char **text, NickComparison *compare) {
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
    return is_keyword(inside, "time") && points <= 0 &&
           (points % 10 == 0 || g_str_equal(inside, "time"));
}

static bool read_adjustment(const GcgReader *reader, const char *field, const char *rest,
                            GcgEvent *event, GError **error) {
    if (!g_str_has_suffix(field, ")"))
        return FAIL(error, ERROR_BAD_INPUT, "the parenthesis in %s is not closed", field);
    g_autofree char *inside = g_strndup(field + 1, strlen(field) - 2);
    event->kind = is_keyword(inside, "challenge") ? GCG_CHALLENGE_BONUS
                  : is_time_penalty(inside, rest) ? GCG_TIME_PENALTY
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
        return read_exchange(reader, field + 1, &event->turn, error);
    if (!*field)
        return FAIL(error, ERROR_BAD_INPUT, "the event has no move");
    return read_play(reader, field, gcg_take_word(text), &event->turn, error);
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
            settle_blanks(reader, event);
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
