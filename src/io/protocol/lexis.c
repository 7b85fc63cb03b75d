#include "protocol/lexis.h"

#include <inttypes.h>
#include <limits.h>

#include "notation/tiles.h"
#include "protocol/command.h"

bool lexis_parse_letters(const Alphabet *alphabet, const char *text, LexisRound *round,
                         GError **error) {
    for (round->tile_count = 0; *text; round->tile_count++) {
        Tile tile = BLANK;
        if (round->tile_count == LEXIS_MAX_TILES)
            return FAIL(error, ERROR_BAD_INPUT, "there are more than %d letters", LEXIS_MAX_TILES);
        if (!tile_read(alphabet, &text, &tile, error)) {
            error_locate(error, ERROR_BAD_INPUT, "letter %d: ", round->tile_count + 1);
            return false;
        }
        round->tiles[round->tile_count] = tile_letter(tile);
    }
    return true;
}

static bool check_squares(const char *text, int *count, GError **error) {
    const char *hyphen = strchr(text, '-');
    for (const char *next = text; *next; next++) {
        int place = (int)(next - text) + 1;
        if (!strchr("123@#-", *next))
            return FAIL(error, ERROR_BAD_INPUT, "square %d: \"%.*s\" is none of 1 2 3 @ # -", place,
                        (int)(g_utf8_next_char(next) - next), next);
        if (*next == '-' && next != hyphen)
            return FAIL(error, ERROR_BAD_INPUT, "square %d: there is a second hyphen", place);
        if (*next != '-' && ++*count > LEXIS_MAX_SQUARES)
            return FAIL(error, ERROR_BAD_INPUT, "square %d: there are more than %d squares", place,
                        LEXIS_MAX_SQUARES);
    }
    return true;
}

bool lexis_parse_squares(const char *text, LexisRound *round, GError **error) {
    int typed = 0;
    if (!check_squares(text, &typed, error))
        return false;
    round->square_count = max_int(typed, LEXIS_USUAL_SQUARES);
    memset(round->letter_premiums, 1, sizeof round->letter_premiums);
    memset(round->word_premiums, 1, sizeof round->word_premiums);
    for (int square = 0; *text; text++) {
        if (*text == '-')
            square += round->square_count - typed;
        else if (g_ascii_isdigit(*text))
            round->letter_premiums[square++] = (uint8_t)g_ascii_digit_value(*text);
        else
            round->word_premiums[square++] = *text == '@' ? 2 : 3;
    }
    return true;
}

static bool parse_top(const char *text, int *top, GError **error) {
    *top = INT_MAX;
    return is_keyword(text, "all") || parse_int(text ? text : "", "top", 1, INT_MAX, top, error);
}

static bool parse_switches(char *const *words, LexisQuery *query, GError **error) {
    for (; *words; words++) {
        if (is_keyword(*words, "nobonus"))
            query->round.speed_bonus = false;
        else if (!is_keyword(*words, "top"))
            return FAIL(error, ERROR_BAD_INPUT, "\"%s\" is neither top nor nobonus", *words);
        else if (!parse_top(*++words, &query->top, error))
            return false;
    }
    return true;
}

bool lexis_parse(const Alphabet *alphabet, char *const *words, LexisQuery *query, GError **error) {
    *query = (LexisQuery){.round.speed_bonus = true};
    if (!words[0])
        return FAIL(error, ERROR_BAD_INPUT, "write lexis <letters> [<squares>] [top N] [nobonus]");
    bool has_squares = words[1] && !is_keyword(words[1], "top") && !is_keyword(words[1], "nobonus");
    return lexis_parse_letters(alphabet, words[0], &query->round, error) &&
           lexis_parse_squares(has_squares ? words[1] : "", &query->round, error) &&
           parse_switches(words + 1 + has_squares, query, error);
}

static void write_word(GString *out, const char *start, const Alphabet *alphabet,
                       const LexisRound *round, const LexisWord *word) {
    int order[LEXIS_MAX_SQUARES];
    lexis_click_order(round, word, order);
    g_string_append(out, start);
    tiles_write(out, alphabet, word->tiles, word->length);
    g_string_append_printf(out, " score %" PRId64 " order", word->score);
    for (int i = 0; i < word->length; i++)
        g_string_append_printf(out, "%c%d", i ? ',' : ' ', order[i]);
    g_string_append_c(out, '\n');
}

void write_lexis_answer(GString *out, const Alphabet *alphabet, const LexisQuery *query,
                        const LexisWord *words, int count) {
    for (int i = 0; i < min_int(count, query->top); i++)
        write_word(out, "info lexis word ", alphabet, &query->round, &words[i]);
    if (count > 0)
        write_word(out, "bestword ", alphabet, &query->round, &words[0]);
    else
        g_string_append(out, "bestword none\n");
}
