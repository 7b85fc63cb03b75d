// The racks and moves of a record. Moves go through the protocol's notation, which differs only in
// its punctuation.
#include "gcg/reader.h"
#include "notation/moves.h"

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
    bool is_unknown = gcg_is_keyword(text, "UNKNOWN");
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

bool gcg_read_exchange(const GcgReader *reader, const char *text, Turn *turn, GError **error) {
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

bool gcg_read_play(const GcgReader *reader, const char *coordinate, const char *word, Turn *turn,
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

void gcg_settle_blanks(const GcgReader *reader, GcgEvent *play) {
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
