#include "protocol/query.h"

#include "formats/equipment.h"
#include "notation/cgp.h"
#include "protocol/command.h"
#include "protocol/message.h"

// In upper case, as a dictionary has them.
static void write_words(GString *out, const Alphabet *alphabet, const Word *words, int count) {
    if (count == 0)
        g_string_append_c(out, '-');
    for (int i = 0; i < count; i++) {
        if (i > 0)
            g_string_append_c(out, ',');
        for (int place = 0; place < words[i].length; place++)
            tiles_write(out, alphabet, &(Tile){tile_letter(words[i].tiles[place])}, 1);
    }
}

bool turn_parse_allowed(const View *view, const Lexicon *lexicon, const char *text, Turn *turn,
                        GError **error) {
    if (!turn_parse_legal(view, text, turn, error))
        return false;
    const Board *board = &view->position.board;
    if (view->rules.challenge != CHALLENGE_VOID || !move_is_phony(lexicon, board, &turn->move))
        return true;
    Word phonies[MAX_WORDS_PER_PLAY];
    int count = lexicon_phonies(lexicon, board, &turn->move, phonies);
    g_autoptr(GString) words = g_string_new(NULL);
    write_words(words, view->rules.alphabet, phonies, count);
    return FAIL(error, ERROR_BAD_MOVE, "%s: %s %s not in %s", text, words->str,
                count == 1 ? "is" : "are", lexicon->name);
}

void write_judgement(GString *out, const Alphabet *alphabet, const Lexicon *lexicon,
                     char *const *words) {
    g_autoptr(GString) invalid = g_string_new(NULL);
    for (; *words; words++) {
        Word word;
        bool has_tiles = word_parse(alphabet, *words, &word);
        if (has_tiles && lexicon_has_word(lexicon, word.tiles, word.length))
            continue;
        g_string_append_c(invalid, ' ');
        if (has_tiles)
            write_words(invalid, alphabet, &word, 1);
        else
            write_safely(invalid, *words);
    }
    g_string_append_printf(out, "judgement %s%s\n", invalid->len ? "invalid" : "valid",
                           invalid->str);
}

static bool parse_answer(const View *view, const Lexicon *lexicon, const char *text, Turn *turn,
                         GError **error) {
    if (!is_keyword(text, "challenge"))
        return turn_parse_allowed(view, lexicon, text, turn, error);
    *turn = (Turn){.move.kind = MOVE_CHALLENGE};
    return view_may_challenge(view) ||
           FAIL(error, ERROR_BAD_MOVE, "%s: no play is open to a challenge", text);
}

static void write_legal(GString *out, const View *view, const Lexicon *lexicon, const Turn *turn) {
    const Alphabet *alphabet = view->rules.alphabet;
    const Board *board = &view->position.board;
    const Move *move = &turn->move;
    bool is_play = move->kind == MOVE_PLAY;
    Word words[MAX_WORDS_PER_PLAY];
    g_string_append(out, "validity legal move ");
    turn_write(out, alphabet, board, &(Turn){.move = *move, .tiles_hidden = turn->tiles_hidden});
    g_string_append_printf(out, " score %d words ", move->score);
    write_words(out, alphabet, words, is_play ? play_words(board, move, words) : 0);
    g_string_append(out, " phonies ");
    write_words(out, alphabet, words, is_play ? lexicon_phonies(lexicon, board, move, words) : 0);
}

void write_validity(GString *out, const View *view, const Lexicon *lexicon, const char *move) {
    g_autoptr(GError) error = NULL;
    Turn turn;
    if (parse_answer(view, lexicon, move, &turn, &error)) {
        write_legal(out, view, lexicon, &turn);
    } else {
        g_string_append(out, "validity illegal ");
        write_message(out, error->message);
    }
    g_string_append_c(out, '\n');
}

#define LINE_START "info string "

static void write_column_names(GString *out, const Layout *layout) {
    g_string_append(out, LINE_START "  ");
    for (int column = 0; column < layout->size; column++)
        g_string_append_printf(out, " %c", 'A' + column);
    g_string_append_c(out, '\n');
}

// A board file leaves a plain square as a space, which a reader that splits words would lose.
static char empty_square(const Layout *layout, int row, int column) {
    char symbol = layout_square_symbol(layout, row, column);
    if (symbol == ' ')
        return '.';
    return symbol;
}

static void write_row(GString *out, const View *view, int row) {
    g_string_append_printf(out, LINE_START "%2d", row + 1);
    for (int column = 0; column < view->rules.layout->size; column++) {
        Tile tile = board_tile(&view->position.board, row, column);
        g_string_append_c(out, ' ');
        if (tile == EMPTY)
            g_string_append_c(out, empty_square(view->rules.layout, row, column));
        else
            tiles_write(out, view->rules.alphabet, &tile, 1);
    }
    g_string_append_c(out, '\n');
}

static void write_unseen(GString *out, const View *view) {
    TileCounts unseen = view_unseen(view);
    Tile tiles[MAX_TILES];
    int count = counts_list(&unseen, tiles);
    g_string_append_printf(out, LINE_START "bag %d unseen %s", view->position.bag,
                           count ? "" : "-");
    tiles_write(out, view->rules.alphabet, tiles, count);
    g_string_append_c(out, '\n');
}

void write_diagram(GString *out, const View *view, const Lexicon *lexicon) {
    write_column_names(out, view->rules.layout);
    for (int row = 0; row < view->rules.layout->size; row++)
        write_row(out, view, row);
    write_unseen(out, view);
    g_string_append(out, LINE_START "cgp ");
    cgp_write_whole(out, view, lexicon->name);
    g_string_append_c(out, '\n');
}
