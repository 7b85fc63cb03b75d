#include "play/typed_move.h"

#include <string.h>

#include "notation/moves.h"

// A word on its way to the protocol's spelling, in capitals.
typedef struct {
    const View *view;
    int lane;
    int first;
    int square; // the next
    GString *text;
    SquareSet small; // where the letter was typed in lower case
    bool has_capital;
} TypedWord;

static bool copy_dot(TypedWord *entered, GError **error) {
    if (entered->view->position.board.tiles[entered->lane][entered->square] != EMPTY) {
        g_string_append_c(entered->text, '.');
        return true;
    }
    g_autoptr(GString) square = g_string_new(NULL);
    coordinate_write(square, entered->lane, entered->square);
    return FAIL(error, ERROR_BAD_MOVE, "square %s has no tile to play through", square->str);
}

// As in a dictionary, Spanish CH is one tile.
static bool copy_letter(TypedWord *entered, const char **word, GError **error) {
    const Alphabet *alphabet = entered->view->rules.alphabet;
    bool is_small = g_unichar_islower(g_utf8_get_char(*word + (**word == '[')));
    Tile letter = BLANK;
    if (**word == '?')
        return FAIL(error, ERROR_BAD_MOVE, "write a blank as the letter that it stands for");
    if (!letter_read(alphabet, word, &letter))
        return tile_read(alphabet, word, &letter, error);
    tiles_write(entered->text, alphabet, &letter, 1);
    entered->small |= is_small ? bit(entered->square) : 0;
    entered->has_capital |= !is_small;
    return true;
}

static bool spell(TypedWord *entered, const char *word, GError **error) {
    while (*word) {
        if (*word == '(' || *word == ')') {
            g_string_append_c(entered->text, *word++);
            continue;
        }
        if (entered->square == entered->view->rules.layout->size)
            return FAIL(error, ERROR_BAD_MOVE, "the word runs off the board");
        bool is_dot = *word == '.';
        word += is_dot;
        if (!(is_dot ? copy_dot(entered, error) : copy_letter(entered, &word, error)))
            return false;
        entered->square++;
    }
    return true;
}

static Move with_blanks(const View *view, Move play, SlotSet blanks) {
    FOR_EACH_BIT (slot, blanks)
        play.tiles[slot] |= AS_BLANK;
    play.score = play_score(&view->rules, &view->position.board, &play);
    return play;
}

// The fewest blanks that include those asked for, and then the best score.
static bool place_blanks(const View *view, Move *play, SlotSet asked) {
    const Move plain = *play;
    int fewest = RACK_SIZE + 1;
    for (SlotSet blanks = 0; blanks < bit(plain.count); blanks++) {
        Move tried = with_blanks(view, plain, blanks);
        Rack used = move_tiles(&tried);
        int count = count_bits(blanks);
        if ((blanks & asked) == asked && rack_contains(view_rack(view), &used) &&
            (count < fewest || (count == fewest && tried.score >= play->score))) {
            fewest = count;
            *play = tried;
        }
    }
    return fewest <= RACK_SIZE;
}

static SlotSet blanks_asked_for(const TypedWord *entered) {
    SquareSet typed = (SquareSet)bits_below(entered->square) & ~bits_below(entered->first);
    SquareSet placed = typed & ~entered->view->position.board.occupied[entered->lane];
    SlotSet asked = 0;
    FOR_EACH_BIT (square, entered->has_capital ? placed & entered->small : 0)
        asked |= bit(count_bits(placed & bits_below(square)));
    return asked;
}

static bool fail_for_lack(const View *view, const Rack *needed, bool blanks_help, GError **error) {
    Rack missing = rack_without(needed, view_rack(view));
    g_autoptr(GString) lacks = g_string_new(NULL);
    for (int slot = 0; slot < missing.count; slot += rack_count_of(&missing, missing.tiles[slot])) {
        int held = rack_count_of(view_rack(view), missing.tiles[slot]);
        g_string_append(lacks, slot ? ", " : "");
        g_string_append_printf(lacks, held ? "only %d " : "no ", held);
        g_string_append(lacks, view->rules.alphabet->labels[missing.tiles[slot]]);
    }
    bool has_blank = blanks_help && rack_count_of(view_rack(view), BLANK) > 0;
    return FAIL(error, ERROR_BAD_MOVE, "your rack has %s%s", lacks->str,
                has_blank ? ", and too few blanks" : "");
}

bool typed_play_parse(const View *view, const char *square, const char *word, Move *play,
                      GError **error) {
    g_autoptr(GString) text = g_string_append_c(g_string_new(square), '.');
    TypedWord entered = {.view = view, .text = text};
    if (!coordinate_parse(view->rules.layout, square, &entered.lane, &entered.first, error))
        return false;
    entered.square = entered.first;
    if (!*word)
        return FAIL(error, ERROR_BAD_MOVE, "a word must follow the square, as in 8D WORD");
    if (!spell(&entered, word, error))
        return false;
    Turn turn;
    g_autoptr(GError) failure = NULL;
    if (!turn_parse(&view->rules, &view->position.board, text->str, &turn, &failure))
        return FAIL(error, ERROR_BAD_MOVE, "%s", failure->message + text->len + strlen(": "));
    *play = turn.move;
    Rack letters = move_tiles(play);
    return place_blanks(view, play, blanks_asked_for(&entered)) || place_blanks(view, play, 0) ||
           fail_for_lack(view, &letters, true, error);
}

bool typed_exchange_parse(const View *view, const char *tiles, Move *exchange, GError **error) {
    Rack given;
    if (exchange_limit(&view->rules, view->position.bag) == 0)
        return FAIL(error, ERROR_BAD_MOVE, "an exchange needs %d tiles in the bag, and it holds %d",
                    view->rules.exchange_minimum, view->position.bag);
    if (!*tiles)
        return FAIL(error, ERROR_BAD_MOVE, "name the tiles, as in exchange QVU");
    if (!rack_parse(view->rules.alphabet, tiles, &given, error))
        return false;
    *exchange = move_exchange(&given);
    return rack_contains(view_rack(view), &given) || fail_for_lack(view, &given, false, error);
}

char *typed_move_of(const char *protocol_move) {
    if (g_str_has_prefix(protocol_move, "ex."))
        return g_strconcat("exchange ", protocol_move + strlen("ex."), NULL);
    return g_strdelimit(g_strdup(protocol_move), ".", ' ');
}

char *typed_move_at(const Game *game, int index, int viewer) {
    const GameTurn *entry = game_turn(game, index);
    g_autoptr(GString) text = g_string_new(NULL);
    if (entry->turn.move.kind == MOVE_EXCHANGE && entry->seat != viewer)
        g_string_printf(text, "ex.%d", entry->turn.move.count);
    else
        game_write_move(text, game, index);
    return typed_move_of(text->str);
}
