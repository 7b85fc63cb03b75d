#include "gcg/write.h"

#include <string.h>

#include "notation/moves.h"

typedef struct {
    GString *out;
    const GcgRecord *record;
    const Alphabet *alphabet;
    Board board;
} Writer;

static void write_pragma(GString *out, const char *pragma, const char *text) {
    if (text)
        g_string_append_printf(out, "#%s%s%s\n", pragma, *text ? " " : "", text);
}

// Each line gets a #note of its own, so that none can be taken for an event.
static void write_note(GString *out, const char *note) {
    for (const char *line = note; line;) {
        const char *end = strchr(line, '\n');
        g_autofree char *text = end ? g_strndup(line, (gsize)(end - line)) : g_strdup(line);
        write_pragma(out, "note", text);
        line = end ? end + 1 : NULL;
    }
}

static void write_header(GString *out, const GcgRecord *record) {
    write_pragma(out, "character-encoding", "UTF-8");
    for (int player = 0; player < 2; player++) {
        if (!record->nicks[player])
            continue;
        g_autofree char *both = g_strjoin(" ", record->nicks[player], record->names[player], NULL);
        write_pragma(out, player ? "player2" : "player1", g_strchomp(both));
    }
    write_pragma(out, "title", record->title);
    for (guint index = 0; index < record->other_pragmas->len; index++)
        write_pragma(out, record->other_pragmas->pdata[index], "");
    if (record->lexicon_is_described)
        g_string_append_printf(out, "#" GCG_DESCRIBED_LEXICON "%s\n", record->lexicon);
    else
        write_pragma(out, "lexicon", record->lexicon);
    write_pragma(out, "game-type", record->game_type);
    write_pragma(out, "tile-distribution", record->tiles);
    write_pragma(out, "board-layout", record->board);
    write_note(out, record->note);
}

static void write_rack(const Writer *writer, const Rack *rack, const char *odd) {
    if (odd)
        g_string_append(writer->out, odd);
    else
        rack_write(writer->out, writer->alphabet, rack);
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

static void write_move(Writer *writer, const Turn *turn) {
    const Move *move = &turn->move;
    if (move->kind == MOVE_PLAY) {
        write_play(writer, move);
        board_play(&writer->board, move);
    } else if (turn->tiles_hidden) {
        g_string_append_printf(writer->out, "-%d", move->count);
    } else {
        g_string_append_c(writer->out, '-');
        tiles_write(writer->out, writer->alphabet, move->tiles, move->count);
    }
}

static void write_action(Writer *writer, int index) {
    const GcgEvent *event = gcg_event(writer->record, index);
    if (event->kind == GCG_MOVE) {
        write_move(writer, &event->turn);
    } else if (event->kind == GCG_WITHDRAWAL) {
        g_string_append(writer->out, "--");
        board_take_back(&writer->board, &gcg_event(writer->record, index - 1)->turn.move);
    } else if (event->kind == GCG_TILES_LEFT) {
        g_string_append_c(writer->out, '(');
        write_rack(writer, &event->tiles_left, event->odd_tiles_left);
        g_string_append_c(writer->out, ')');
    } else {
        g_string_append(writer->out, event->kind == GCG_TIME_PENALTY ? "(time)" : "(challenge)");
    }
}

// Other readers tell events apart by the sign, so a loss of nothing must still read as a loss.
static char sign_of(const GcgEvent *event) {
    bool is_loss = event->kind == GCG_WITHDRAWAL || event->kind == GCG_TIME_PENALTY ||
                   (event->kind == GCG_TILES_LEFT && event->rack.count > 0);
    return event->score < 0 || (event->score == 0 && is_loss) ? '-' : '+';
}

static void write_event(Writer *writer, int index) {
    GString *out = writer->out;
    const GcgEvent *event = gcg_event(writer->record, index);
    g_string_append_printf(out, ">%s: ", writer->record->nicks[event->player]);
    write_rack(writer, &event->rack, event->odd_rack);
    // Without the space of an empty rack, MAGPIE takes (challenge) and (time) for tiles.
    if (event->rack.count > 0 || event->odd_rack || event->kind == GCG_CHALLENGE_BONUS ||
        event->kind == GCG_TIME_PENALTY)
        g_string_append_c(out, ' ');
    write_action(writer, index);
    g_string_append_printf(out, " %c%d", sign_of(event), ABS(event->score));
    if (!event->lacks_total)
        g_string_append_printf(out, " %d", event->total);
    g_string_append_c(out, '\n');
    write_note(out, event->note);
}

void gcg_write_record(GString *out, const GcgRecord *record, const Alphabet *alphabet) {
    Writer writer = {.out = out, .record = record, .alphabet = alphabet};
    write_header(out, record);
    for (int index = 0; gcg_event(record, index); index++)
        write_event(&writer, index);
    for (int player = 0; player < 2; player++) {
        if (record->racks[player].count == 0 || record->rack_is_implied[player])
            continue;
        g_string_append_printf(out, "#rack%d ", player + 1);
        rack_write(out, alphabet, &record->racks[player]);
        g_string_append_c(out, '\n');
    }
    write_pragma(out, "incomplete", record->incomplete);
}

void gcg_write(GString *out, const Game *game, const GcgLabels *labels) {
    g_autoptr(GcgRecord) record = gcg_record_of_game(game, labels);
    gcg_write_record(out, record, game_view(game)->rules.alphabet);
}
