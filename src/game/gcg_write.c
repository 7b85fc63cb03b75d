#include "game/gcg_write.h"

#include "format/notation.h"

typedef struct {
    GString *out;
    const Alphabet *alphabet;
    char *nicks[2];
    int totals[2];
    Board board;
} Writer;

static bool breaks_a_line(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static bool breaks_a_nick(gunichar character) {
    return breaks_a_line(character) || g_unichar_isspace(character) || character == ':';
}

static char *replace_characters(const char *text, bool (*unfit)(gunichar), char stand_in) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *fit = g_string_new(NULL);
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        g_string_append_unichar(fit, unfit(character) ? (gunichar)stand_in : character);
    }
    return g_string_free(fit, FALSE);
}

static void choose_nicks(Writer *writer, const GcgLabels *labels) {
    g_autofree char *first = replace_characters(labels->names[0], breaks_a_nick, '_');
    g_autofree char *second = replace_characters(labels->names[1], breaks_a_nick, '_');
    bool numbered = g_str_equal(first, second) || !*first || !*second;
    writer->nicks[0] = g_strconcat(first, numbered ? "_1" : "", NULL);
    writer->nicks[1] = g_strconcat(second, numbered ? "_2" : "", NULL);
}

static void write_pragma(GString *out, const char *pragma, const char *text) {
    if (!text)
        return;
    g_autofree char *line = replace_characters(text, breaks_a_line, ' ');
    g_string_append_printf(out, "#%s %s\n", pragma, line);
}

static void write_header(const Writer *writer, const Game *game, const GcgLabels *labels) {
    write_pragma(writer->out, "character-encoding", "UTF-8");
    for (int seat = 0; seat < 2; seat++) {
        g_autofree char *player = g_strjoin(" ", writer->nicks[seat], labels->names[seat], NULL);
        write_pragma(writer->out, seat ? "player2" : "player1", player);
    }
    write_pragma(writer->out, "title", labels->title);
    write_pragma(writer->out, "lexicon", game->lexicon->name);
    write_pragma(writer->out, "tile-distribution", writer->alphabet->name);
}

static void begin_event(const Writer *writer, int seat, const Rack *rack) {
    g_string_append_printf(writer->out, ">%s: ", writer->nicks[seat]);
    rack_write(writer->out, writer->alphabet, rack);
    if (rack->count > 0)
        g_string_append_c(writer->out, ' ');
}

// The sign is apart from the points, so that a loss of nothing still reads as a loss.
static void end_event(Writer *writer, int seat, char sign, int points) {
    writer->totals[seat] += sign == '-' ? -points : points;
    g_string_append_printf(writer->out, " %c%d %d\n", sign, points, writer->totals[seat]);
}

static void write_event(Writer *writer, int seat, const Rack *rack, const char *what, char sign,
                        int points) {
    begin_event(writer, seat, rack);
    g_string_append(writer->out, what);
    end_event(writer, seat, sign, points);
}

static void write_play(const Writer *writer, const Move *play) {
    Run word = board_main_word(&writer->board, play);
    coordinate_write(writer->out, play->lane, word.first);
    g_string_append_c(writer->out, ' ');
    const Tile *placed = play->tiles;
    for (int square = word.first; square < word.end; square++) {
        if (has_bit(play->squares, square))
            tiles_write(writer->out, writer->alphabet, placed++, 1);
        else
            g_string_append_c(writer->out, '.');
    }
}

static void write_ruling(Writer *writer, const Entry *entry) {
    const Turn *turn = &entry->turn;
    int seat = entry->seat;
    if (turn->withdrawn) {
        write_event(writer, seat, &entry->racks[seat], "--", '-', turn->move.score);
    } else if (turn->costs_a_turn) {
        write_event(writer, !seat, &entry->racks[!seat], "-", '+', 0);
        write_pragma(writer->out, "note", "#unsuccessful-challenge");
    } else if (turn->upheld) {
        write_event(writer, seat, &entry->refilled, "(challenge)", '+', turn->bonus);
    }
}

static void write_entry(Writer *writer, const Entry *entry) {
    const Move *move = &entry->turn.move;
    begin_event(writer, entry->seat, &entry->racks[entry->seat]);
    if (move->kind == MOVE_PLAY) {
        write_play(writer, move);
    } else {
        g_string_append_c(writer->out, '-');
        tiles_write(writer->out, writer->alphabet, move->tiles, move->count);
    }
    end_event(writer, entry->seat, '+', move->score);
    write_ruling(writer, entry);
    if (!entry->turn.withdrawn)
        board_play(&writer->board, move);
}

static void write_tiles_left(Writer *writer, const Game *game, int seat) {
    const Rack *racks = game->table.racks;
    bool went_out = racks[seat].count == 0;
    if (game->ending != (went_out ? ENDING_OUT : ENDING_SCORELESS))
        return;
    begin_event(writer, seat, &racks[seat]);
    g_string_append_c(writer->out, '(');
    rack_write(writer->out, writer->alphabet, &racks[went_out ? !seat : seat]);
    g_string_append_c(writer->out, ')');
    end_event(writer, seat, went_out ? '+' : '-', ABS(game_rack_adjustment(game, seat)));
}

static void write_ending(Writer *writer, const Game *game) {
    for (int seat = 0; seat < 2; seat++)
        write_tiles_left(writer, game, seat);
    for (int seat = 0; seat < 2; seat++) {
        int penalty = game_clock_penalty(&game->clocks[seat]);
        if (penalty > 0)
            write_event(writer, seat, &game->table.racks[seat], "(time)", '-', penalty);
    }
    if (game->ending == ENDING_CHALLENGE)
        g_string_append_printf(writer->out, "#note %s loses the challenge, and with it the game\n",
                               writer->nicks[game->loser]);
}

void gcg_write(GString *out, const Game *game, const GcgLabels *labels) {
    Writer writer = {.out = out, .alphabet = game_view(game)->rules.alphabet};
    choose_nicks(&writer, labels);
    write_header(&writer, game, labels);
    for (int index = 0; index < game_length(game); index++)
        write_entry(&writer, game_entry(game, index));
    write_ending(&writer, game);
    write_pragma(out, "note", labels->note);
    g_free(writer.nicks[0]);
    g_free(writer.nicks[1]);
}
