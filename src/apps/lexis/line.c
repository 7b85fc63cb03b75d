#include "lexis/line.h"

#include <string.h>

#include "notation/tiles.h"
#include "protocol/lexis.h"
#include "protocol/message.h"
#include "render/screen.h"

enum { CONTEXT = 30 }; // characters shown on each side of a fault

static bool is_unseen(const char *text) {
    gunichar character = g_utf8_get_char(text);
    return g_unichar_isspace(character) || g_unichar_type(character) == G_UNICODE_FORMAT;
}

static char *without_spaces(const char *line, bool in_capitals) {
    GString *text = g_string_new(NULL);
    for (; *line; line = g_utf8_next_char(line)) {
        gunichar character = g_utf8_get_char(line);
        if (!is_unseen(line))
            g_string_append_unichar(text, in_capitals ? g_unichar_toupper(character) : character);
    }
    return g_string_free(text, FALSE);
}

// Where the line has the character that comes after `count` others, spaces aside.
static const char *place_in(const char *line, glong count) {
    while (*line && (is_unseen(line) || count-- > 0))
        line = g_utf8_next_char(line);
    return line;
}

// These two leave the text at the fault, if there is one.
static bool read_letters(const Alphabet *alphabet, const char **text, LexisRound *round,
                         GError **error) {
    for (round->tile_count = 0; **text && !strchr("0123456789@#-", **text); round->tile_count++) {
        Tile tile = BLANK;
        if (round->tile_count == LEXIS_MAX_TILES)
            return FAIL(error, ERROR_BAD_INPUT, "there are more than %d letters", LEXIS_MAX_TILES);
        if (!tile_read(alphabet, text, &tile, error))
            return false;
        round->tiles[round->tile_count] = tile_letter(tile);
    }
    return round->tile_count > 0 || !**text ||
           FAIL(error, ERROR_BAD_INPUT, "the letters come first, as in nedwize11@11#1");
}

static bool read_squares(const char **text, LexisRound *round, GError **error) {
    const char *first = *text;
    if (lexis_parse_squares(first, round, error))
        return true;
    for (;; *text = g_utf8_next_char(*text)) {
        g_autofree char *so_far = g_strndup(first, (gsize)(g_utf8_next_char(*text) - first));
        if (!lexis_parse_squares(so_far, round, NULL))
            return false;
    }
}

static bool read_round(const Alphabet *alphabet, const char **text, LexisRound *round,
                       GError **error) {
    return read_letters(alphabet, text, round, error) && read_squares(text, round, error);
}

// A tile of several characters may be typed in mixed case, as Catalan Ny.
static bool read_in_capitals(const Alphabet *alphabet, const char *line, LexisRound *round) {
    g_autofree char *packed = without_spaces(line, true);
    return read_round(alphabet, &(const char *){packed}, round, NULL);
}

bool lexis_line_parse(const Alphabet *alphabet, const char *line, LexisRound *round,
                      const char **fault, GError **error) {
    g_autofree char *packed = without_spaces(line, false);
    const char *next = packed;
    g_autoptr(GError) failure = NULL;
    if (read_round(alphabet, &next, round, &failure) || read_in_capitals(alphabet, line, round))
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    *fault = place_in(line, g_utf8_pointer_to_offset(packed, next));
    return false;
}

static void write_part(GString *out, const char *line, glong first, glong end) {
    g_autofree char *part = g_utf8_substring(line, first, end);
    write_safely(out, g_strdelimit(part, "\t", ' '));
}

void lexis_line_point(GString *out, const char *line, const char *fault, const char *message) {
    glong place = g_utf8_pointer_to_offset(line, fault);
    glong length = g_utf8_strlen(line, -1);
    g_autoptr(GString) before = g_string_new(place > CONTEXT ? "  ..." : "  ");
    write_part(before, line, MAX(0, place - CONTEXT), place);
    g_string_append(out, before->str);
    write_part(out, line, place, MIN(length, place + CONTEXT));
    g_string_append(out, length > place + CONTEXT ? "...\n" : "\n");
    write_spaces(out, text_width(before->str));
    g_string_append(out, "^ ");
    write_message(out, message);
    g_string_append_c(out, '\n');
}

void lexis_write_squares(GString *out, const LexisRound *round) {
    for (int square = 0; square < round->square_count; square++) {
        if (round->word_premiums[square] > 1)
            g_string_append_c(out, round->word_premiums[square] == 2 ? '@' : '#');
        else
            g_string_append_c(out, (char)('0' + round->letter_premiums[square]));
    }
}
