#include "notation/moves.h"

#include <string.h>

#include "util/text.h"

enum { MAX_CHALLENGE_BONUS = 1000 };

static bool read_coordinate(const Layout *layout, const char *text, int length, int *lane,
                            int *square, GError **error) {
    bool down = g_ascii_isalpha(*text);
    const char *number = text + down;
    int digits = 0;
    int row = 0;
    for (; digits < 2 && g_ascii_isdigit(number[digits]); digits++)
        row = 10 * row + (number[digits] - '0');
    const char *letter = down ? text : number + digits;
    if (digits == 0 || !g_ascii_isalpha(*letter) || length != digits + 1)
        return FAIL(error, ERROR_BAD_MOVE,
                    "\"%.*s\" is not a square such as 8D (across) or D8 (down)", length, text);
    int column = g_ascii_toupper(*letter) - 'A';
    if (--row < 0 || row >= layout->size || column >= layout->size)
        return FAIL(error, ERROR_BAD_MOVE, "square %.*s is off the board", length, text);
    *lane = down ? column_lane(column) : row_lane(row);
    *square = down ? row : column;
    return true;
}

bool coordinate_parse(const Layout *layout, const char *text, int *lane, int *square,
                      GError **error) {
    return read_coordinate(layout, text, (int)strlen(text), lane, square, error);
}

void coordinate_write(GString *out, int lane, int square) {
    if (lane_is_down(lane))
        text_append_number(g_string_append_c(out, (char)('A' + lane_index(lane))), square + 1);
    else
        g_string_append_c(text_append_number(out, lane_index(lane) + 1), (char)('A' + square));
}

typedef struct {
    const Rules *rules;
    const Board *board;
    const char *text;
    int square;
    Move *play;
} PlayReader;

static Tile tile_under(const PlayReader *reader) {
    bool on_board = reader->square < reader->rules->layout->size;
    return on_board ? reader->board->tiles[reader->play->lane][reader->square] : EMPTY;
}

static bool fail_at_square(const PlayReader *reader, const char *problem, GError **error) {
    g_autoptr(GString) square = g_string_new(NULL);
    coordinate_write(square, reader->play->lane, reader->square);
    return FAIL(error, ERROR_BAD_MOVE, "square %s %s", square->str, problem);
}

static bool read_letter(PlayReader *reader, bool must_be_on_board, GError **error) {
    Move *play = reader->play;
    Tile tile = BLANK;
    if (!tile_read(reader->rules->alphabet, &reader->text, &tile, error))
        return false;
    if (tile == BLANK)
        return FAIL(error, ERROR_BAD_MOVE, "a played blank is written as its letter in lower case");
    if (reader->square >= reader->rules->layout->size)
        return FAIL(error, ERROR_BAD_MOVE, "the word runs off the board");
    Tile under = tile_under(reader);
    if (under != EMPTY && tile_letter(under) != tile_letter(tile))
        return fail_at_square(reader, "already holds another letter", error);
    if (under == EMPTY && must_be_on_board)
        return fail_at_square(reader, "has no tile to play through", error);
    if (under == EMPTY && play->count == RACK_SIZE)
        return FAIL(error, ERROR_BAD_MOVE, "the play places more than %d tiles", RACK_SIZE);
    if (under == EMPTY) {
        play->squares |= bit(reader->square);
        play->tiles[play->count++] = tile;
    }
    reader->square++;
    return true;
}

// A dot over a tile plays through it; any other dot ends the word.
static bool read_word(PlayReader *reader, GError **error) {
    bool in_parentheses = false;
    while (*reader->text && (*reader->text != '.' || tile_under(reader) != EMPTY)) {
        if (*reader->text == (in_parentheses ? ')' : '(')) {
            in_parentheses = !in_parentheses;
            reader->text++;
        } else if (*reader->text == '.') {
            reader->square++;
            reader->text++;
        } else if (!read_letter(reader, in_parentheses, error)) {
            return false;
        }
    }
    if (in_parentheses)
        return FAIL(error, ERROR_BAD_MOVE, "a parenthesis is not closed");
    return reader->play->count > 0 || FAIL(error, ERROR_BAD_MOVE, "the play places no tile");
}

static bool check_whole_word(const PlayReader *reader, int first, GError **error) {
    Run run = board_main_word(reader->board, reader->play);
    if (run.first == first && run.end == reader->square)
        return true;
    Word words[MAX_WORDS_PER_PLAY];
    play_words(reader->board, reader->play, words);
    g_autoptr(GString) word = g_string_new(NULL);
    tiles_write(word, reader->rules->alphabet, words[0].tiles, words[0].length);
    return FAIL(error, ERROR_BAD_MOVE, "the word on the board would be %s", word->str);
}

static bool parse_shown_rack(const Alphabet *alphabet, const char *text, Turn *turn,
                             GError **error) {
    if (!rack_parse(alphabet, text, &turn->rack, error))
        return false;
    Rack used = move_tiles(&turn->move);
    return turn->rack.count == 0 || turn->tiles_hidden || rack_contains(&turn->rack, &used) ||
           FAIL(error, ERROR_BAD_MOVE, "the move uses tiles that are not in its rack, %s", text);
}

// The fields after the word: rack, challenge points, turn lost.
static bool parse_play_fields(const Alphabet *alphabet, const char *text, Turn *turn,
                              GError **error) {
    g_auto(GStrv) fields = g_strsplit(text, ".", -1);
    guint count = g_strv_length(fields);
    int turn_lost = 0;
    if (count > 3)
        return FAIL(error, ERROR_BAD_MOVE, "the move has too many fields");
    if (count > 0 && !parse_shown_rack(alphabet, fields[0], turn, error))
        return false;
    if (count > 1 &&
        !parse_int(fields[1], "the challenge points", 0, MAX_CHALLENGE_BONUS, &turn->bonus, error))
        return false;
    if (count > 2 && !parse_int(fields[2], "the turn-lost field", 0, 1, &turn_lost, error))
        return false;
    turn->upheld = count > 1 && !turn->withdrawn;
    turn->costs_a_turn = turn_lost;
    return !turn->withdrawn || (!turn->bonus && !turn_lost) ||
           FAIL(error, ERROR_BAD_MOVE, "a phony gains nothing from its challenge");
}

static bool parse_play(const Rules *rules, const Board *board, const char *text, Turn *turn,
                       GError **error) {
    const char *dot = strchr(text, '.');
    if (!dot)
        return FAIL(error, ERROR_BAD_MOVE, "a move is written like 8D.WORD, ex.ABC or pass");
    int lane = 0;
    int first = 0;
    if (!read_coordinate(rules->layout, text, (int)(dot - text), &lane, &first, error))
        return false;
    turn->move = (Move){.kind = MOVE_PLAY, .lane = (uint8_t)lane};
    PlayReader reader = {rules, board, dot + 1, first, &turn->move};
    if (!read_word(&reader, error) || !check_whole_word(&reader, first, error))
        return false;
    play_normalise(board, &turn->move);
    turn->move.score = play_score(rules, board, &turn->move);
    return !*reader.text || parse_play_fields(rules->alphabet, reader.text + 1, turn, error);
}

static bool parse_exchange(const Alphabet *alphabet, const char *text, Turn *turn, GError **error) {
    g_auto(GStrv) fields = g_strsplit(text, ".", 2);
    if (!fields[0] || !*fields[0])
        return FAIL(error, ERROR_BAD_MOVE, "the exchange names no tiles");
    Rack tiles = {0};
    int count = 0;
    turn->tiles_hidden = g_ascii_isdigit(*fields[0]);
    if (turn->tiles_hidden ? !parse_int(fields[0], "the tile count", 1, RACK_SIZE, &count, error)
                           : !rack_parse(alphabet, fields[0], &tiles, error))
        return false;
    turn->move = move_exchange(&tiles);
    if (turn->tiles_hidden)
        turn->move.count = (uint8_t)count;
    return !fields[1] || parse_shown_rack(alphabet, fields[1], turn, error);
}

static bool skip_prefix(const char **text, const char *prefix) {
    bool found = text_has_prefix(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

bool turn_parse(const Rules *rules, const Board *board, const char *text, Turn *turn,
                GError **error) {
    *turn = (Turn){.move = move_pass()};
    const char *rest = text;
    bool parsed = true;
    if (text[0] && (g_ascii_isdigit(text[0]) | g_ascii_isdigit(text[1]))) {
        parsed = parse_play(rules, board, text, turn, error);
    } else if (g_ascii_strcasecmp(text, "challenge") == 0) {
        turn->move.kind = MOVE_CHALLENGE;
    } else if (skip_prefix(&rest, "ex.") || skip_prefix(&rest, "exch.")) {
        parsed = parse_exchange(rules->alphabet, rest, turn, error);
    } else if (g_ascii_strcasecmp(text, "pass") != 0) {
        turn->withdrawn = skip_prefix(&rest, "phony.");
        parsed = parse_play(rules, board, rest, turn, error);
    }
    if (!parsed)
        error_locate(error, ERROR_BAD_MOVE, "%s: ", text);
    return parsed;
}

bool turn_parse_legal(const View *view, const char *text, Turn *turn, GError **error) {
    if (!turn_parse(&view->rules, &view->position.board, text, turn, error))
        return false;
    if (turn->move.kind == MOVE_CHALLENGE)
        return FAIL(error, ERROR_BAD_MOVE, "%s: a challenge is written into the play that it is of",
                    text);
    Fault fault = position_check(&view->rules, &view->position, turn);
    return !fault || FAIL(error, ERROR_BAD_MOVE, "%s: %s", text, fault_describe(fault));
}

void move_write(GString *out, const Alphabet *alphabet, const Board *board, const Move *move) {
    if (move->kind == MOVE_PASS || move->kind == MOVE_CHALLENGE) {
        g_string_append(out, move->kind == MOVE_PASS ? "pass" : "challenge");
    } else if (move->kind == MOVE_EXCHANGE) {
        g_string_append(out, "ex.");
        tiles_write(out, alphabet, move->tiles, move->count);
    } else {
        Run run = board_main_word(board, move);
        coordinate_write(out, move->lane, run.first);
        g_string_append_c(out, '.');
        const Tile *placed = move->tiles;
        for (int square = run.first; square < run.end; square++)
            tiles_write(
                out, alphabet,
                has_bit(move->squares, square) ? placed++ : &board->tiles[move->lane][square], 1);
    }
}

void turn_write(GString *out, const Alphabet *alphabet, const Board *board, const Turn *turn) {
    if (turn->withdrawn)
        g_string_append(out, "phony.");
    if (turn->tiles_hidden)
        g_string_append_printf(out, "ex.%d", turn->move.count);
    else
        move_write(out, alphabet, board, &turn->move);
    if ((turn->rack.count > 0 || turn->upheld) && turn->move.kind != MOVE_PASS) {
        g_string_append_c(out, '.');
        rack_write(out, alphabet, &turn->rack);
    }
    if (turn->upheld)
        g_string_append_printf(out, ".%d.%d", turn->bonus, turn->costs_a_turn);
}

static const char *const rule_names[CHALLENGE_RULES][2] = {
    [CHALLENGE_VOID] = {"void", "void"},
    [CHALLENGE_SINGLE] = {"single", "single"},
    [CHALLENGE_DOUBLE] = {"double", "double"},
    [CHALLENGE_TRIPLE] = {"triple", "triple"},
    [CHALLENGE_FIVE_POINT] = {"five_point", "5pt"},
    [CHALLENGE_TEN_POINT] = {"ten_point", "10pt"},
};

const char *challenge_rule_name(ChallengeRule rule) {
    return rule_names[rule][0];
}

const char *challenge_rule_cgp_name(ChallengeRule rule) {
    return rule_names[rule][1];
}

bool challenge_rule_parse(const char *text, ChallengeRule *rule, GError **error) {
    for (int known = 0; known < CHALLENGE_RULES; known++) {
        if (g_ascii_strcasecmp(text, rule_names[known][0]) == 0 ||
            g_ascii_strcasecmp(text, rule_names[known][1]) == 0) {
            *rule = (ChallengeRule)known;
            return true;
        }
    }
    return FAIL(error, ERROR_BAD_INPUT,
                "\"%s\" is not a challenge rule: void, single, double, triple, five_point or "
                "ten_point",
                text);
}
