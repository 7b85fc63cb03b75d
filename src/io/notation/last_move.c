#include "notation/last_move.h"

#include <string.h>

#define NOTHING_MARKED "()"

static int flood(const Board *board, int row, int column, SquareSet reached[MAX_SIZE]) {
    if (row < 0 || row >= MAX_SIZE || column < 0 ||
        !has_bit(board->occupied[row_lane(row)] & ~reached[row], column))
        return 0;
    reached[row] |= bit(column);
    return 1 + flood(board, row - 1, column, reached) + flood(board, row + 1, column, reached) +
           flood(board, row, column - 1, reached) + flood(board, row, column + 1, reached);
}

static bool is_in_one_piece_without(const Layout *layout, Board board, int lane,
                                    SquareSet squares) {
    board_take_back(&board, &(Move){.lane = (uint8_t)lane, .squares = squares});
    SquareSet reached[MAX_SIZE] = {0};
    return flood(&board, layout->start_row, layout->start_column, reached) == board.tile_count;
}

static SquareSet likely_placed(const Layout *layout, const Board *board, int lane, Run word) {
    SquareSet placed = 0;
    FOR_EACH_BIT (square, run_squares(word))
        if (run_length(board_cross_word(board, lane, square)) == 1)
            placed |= bit(square);
    FOR_EACH_BIT (square, run_squares(word) & ~placed)
        if (is_in_one_piece_without(layout, *board, lane, placed | bit(square)))
            placed |= bit(square);
    return placed;
}

// Reads the text as a play on the board without these squares, and checks that it puts them back.
static bool replays_as(const char *text, View *view, int lane, SquareSet placed) {
    const Board *board = &view->position.board;
    Board before = *board;
    board_take_back(&before, &(Move){.lane = (uint8_t)lane, .squares = placed});
    Turn turn;
    if (!turn_parse(&view->rules, &before, text, &turn, NULL) ||
        turn.move.count != count_bits(placed))
        return false;
    Tile *tile = turn.move.tiles;
    FOR_EACH_BIT (square, turn.move.squares) {
        if (tile_letter(*tile) != tile_letter(board->tiles[turn.move.lane][square]))
            return false;
        *tile++ = board->tiles[turn.move.lane][square];
    }
    turn.move.score = play_score(&view->rules, &before, &turn.move);
    view->last_turn = turn;
    view->has_last_turn = true;
    return true;
}

// The squares that the text marks as played through, with a dot or parentheses.
static SquareSet marked_through(const Alphabet *alphabet, const char *text, Run word) {
    SquareSet through = 0;
    bool in_parentheses = false;
    for (int square = word.first; square < word.end && *text;) {
        if (*text == '(' || *text == ')') {
            in_parentheses = *text++ == '(';
            continue;
        }
        through |= (SquareSet)(in_parentheses || *text == '.') << square++;
        if (*text == '.')
            text++;
        else if (!tile_read(alphabet, &text, &(Tile){BLANK}, NULL))
            break;
    }
    return through;
}

static bool read_play(const char *text, View *view, GError **error) {
    const Board *board = &view->position.board;
    g_auto(GStrv) fields = g_strsplit(text, ".", 2);
    int lane = 0;
    int first = 0;
    if (!coordinate_parse(view->rules.layout, fields[0], &lane, &first, error))
        return false;
    Run word = run_through(board->occupied[lane], first);
    SquareSet through = fields[1] ? marked_through(view->rules.alphabet, fields[1], word) : 0;
    SquareSet placed = through || strstr(text, NOTHING_MARKED)
                           ? run_squares(word) & ~through
                           : likely_placed(view->rules.layout, board, lane, word);
    if (!placed)
        placed = (SquareSet)bit(word.end - 1);
    while (count_bits(placed) > RACK_SIZE)
        placed &= placed - 1;
    return (has_bit(board->occupied[lane], first) && replays_as(text, view, lane, placed)) ||
           FAIL(error, ERROR_BAD_POSITION, "%s is not on the board", text);
}

// The tiles of a phony went back to its player's rack in plain sight.
static bool reveal_phony(View *view, GError **error) {
    Position replay = view->position;
    replay.mover = !replay.mover;
    replay.scoreless_turns = 0;
    Fault fault = position_check(&view->rules, &replay, &view->last_turn);
    if (fault)
        return FAIL(error, ERROR_BAD_POSITION, "%s", fault_describe(fault));
    position_apply(&replay, &view->last_turn);
    memcpy(view->position.racks, replay.racks, sizeof replay.racks);
    return true;
}

bool last_move_read(const char *text, View *view, GError **error) {
    if (g_ascii_isdigit(text[g_ascii_isalpha(*text) ? 1 : 0]))
        return read_play(text, view, error);
    // -ABC and -4 are the old spellings of an exchange.
    g_autofree char *current = *text == '-' ? g_strconcat("ex.", text + 1, NULL) : g_strdup(text);
    Turn *turn = &view->last_turn;
    if (!turn_parse(&view->rules, &view->position.board, current, turn, error))
        return false;
    if (turn->move.kind == MOVE_CHALLENGE)
        *turn = (Turn){.move = move_pass()};
    view->has_last_turn = true;
    return !turn->withdrawn || reveal_phony(view, error);
}

void last_move_write_marked(GString *out, const View *view) {
    const Turn *turn = &view->last_turn;
    const Move *play = &turn->move;
    const Alphabet *alphabet = view->rules.alphabet;
    Run word = board_main_word(&view->position.board, play);
    coordinate_write(out, play->lane, word.first);
    g_string_append(out, run_length(word) == play->count ? "." NOTHING_MARKED : ".");
    for (int square = word.first; square < word.end; square++) {
        bool is_through = !has_bit(play->squares, square);
        if (is_through && (square == word.first || has_bit(play->squares, square - 1)))
            g_string_append_c(out, '(');
        tiles_write(out, alphabet, &view->position.board.tiles[play->lane][square], 1);
        if (is_through && (square + 1 == word.end || has_bit(play->squares, square + 1)))
            g_string_append_c(out, ')');
    }
    if (!turn->upheld)
        return;
    rack_write(g_string_append_c(out, '.'), alphabet, &turn->rack);
    g_string_append_printf(out, ".%d.%d", turn->bonus, turn->costs_a_turn);
}
