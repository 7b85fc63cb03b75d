#include "gcg/write.h"

#include <string.h>

#include "data/data_path.h"
#include "notation/cgp.h"

typedef struct {
    GString *out;
    const GcgRecord *record;
    const Alphabet *alphabet;
    Board board;
} GcgWriter;

static void write_pragma(GString *out, const char *pragma, const char *text) {
    if (text)
        g_string_append_printf(out, "#%s%s%s\n", pragma, *text ? " " : "", text);
}

// Each line gets a #note of its own, so that none can be taken for an event.
static void write_note(GString *out, const char *pragma, const char *note) {
    for (const char *line = note; line;) {
        const char *end = strchr(line, '\n');
        g_autofree char *text = end ? g_strndup(line, (gsize)(end - line)) : g_strdup(line);
        write_pragma(out, pragma, text);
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
    write_pragma(out, "board-layout", record->board ? portable_board_name(record->board) : NULL);
    write_note(out, GCG_DESCRIBED_NOTE, record->note);
}

static void write_rack(const GcgWriter *writer, const Rack *rack, const char *odd) {
    if (odd)
        g_string_append(writer->out, odd);
    else
        rack_write(writer->out, writer->alphabet, rack);
}

static void write_play(const GcgWriter *writer, const Move *play) {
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

static void write_move(GcgWriter *writer, const Turn *turn) {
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

static void write_action(GcgWriter *writer, int index) {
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

static void write_event(GcgWriter *writer, int index) {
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
    write_note(out, "note", event->note);
}

void gcg_write_record(GString *out, const GcgRecord *record, const Alphabet *alphabet) {
    GcgWriter writer = {.out = out, .record = record, .alphabet = alphabet};
    if (record->start)
        writer.board = record->start->position.board;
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

static void name_players(GcgRecord *record, const GcgLabels *labels) {
    g_autofree char *first = g_strdelimit(gcg_clean_text(labels->names[0]), " :", '_');
    g_autofree char *second = g_strdelimit(gcg_clean_text(labels->names[1]), " :", '_');
    bool numbered = g_str_equal(first, second) || !*first || !*second;
    record->nicks[0] = g_strconcat(first, numbered ? "_1" : "", NULL);
    record->nicks[1] = g_strconcat(second, numbered ? "_2" : "", NULL);
    for (int seat = 0; seat < 2; seat++)
        record->names[seat] = gcg_clean_text(labels->names[seat]);
}

static GcgEvent *add_event(GcgRecord *record, GcgEventKind kind, int seat, const Rack *rack,
                           int score) {
    GcgEvent event = {
        .kind = kind,
        .player = seat,
        .rack = *rack,
        .turn.move = move_pass(),
        .score = score,
        .total = gcg_total(record, seat) + score,
    };
    g_array_append_val(record->events, event);
    return gcg_last_event(record);
}

// MAGPIE refuses a note before the first event.
static void add_note(GcgRecord *record, const char *text) {
    g_autofree char *line = gcg_clean_text(text);
    GcgEvent *last = gcg_last_event(record);
    if (last)
        gcg_note_add(&last->note, line);
    else
        g_ptr_array_add(record->other_pragmas, g_strchomp(g_strconcat("description ", line, NULL)));
}

static char *cgp_of(View view) {
    GString *text = g_string_new(NULL);
    view.rules.challenge = CHALLENGE_VOID; // a record shows its rulings, and never the rule
    cgp_write(text, &view);
    return g_string_free(text, FALSE);
}

static void add_opening(GcgRecord *record, const Game *game) {
    Rules standard = rules_standard(game->start.rules.alphabet, game->start.rules.layout);
    g_autofree char *usual = cgp_of(view_start(&standard));
    g_autofree char *start = cgp_of(game->start);
    if (!g_str_equal(start, usual)) {
        record->start = g_memdup2(&game->start, sizeof game->start);
        g_ptr_array_add(record->other_pragmas, g_strconcat(GCG_START, start, NULL));
    }
    if (game->given_turns > 0)
        g_ptr_array_add(record->other_pragmas,
                        g_strdup_printf(GCG_GIVEN_TURNS "%d", game->given_turns));
}

static void add_entry(GcgRecord *record, const GameTurn *entry, bool is_given) {
    const Turn *turn = &entry->turn;
    int seat = entry->seat;
    add_event(record, GCG_MOVE, seat, &entry->racks[seat], turn->move.score)->turn =
        (Turn){.move = turn->move, .tiles_hidden = turn->tiles_hidden};
    if (turn->withdrawn) {
        add_event(record, GCG_WITHDRAWAL, seat, &entry->racks[seat], -turn->move.score);
    } else if (turn->costs_a_turn && entry->refilled.count > 0) { // no pass follows the last play
        add_event(record, GCG_MOVE, !seat, &entry->racks[!seat], 0);
    } else if (turn->upheld && !is_given) {
        add_event(record, GCG_CHALLENGE_BONUS, seat, &entry->refilled, turn->bonus);
    }
    if (turn->costs_a_turn)
        add_note(record, GCG_LOST_CHALLENGE);
}

static void add_tiles_left(GcgRecord *record, const Game *game, int seat) {
    const Rack *racks = game->state.racks;
    bool went_out = racks[seat].count == 0;
    if (game->ending == (went_out ? ENDING_OUT : ENDING_SCORELESS))
        add_event(record, GCG_TILES_LEFT, seat, &racks[seat], game_rack_adjustment(game, seat))
            ->tiles_left = racks[went_out ? !seat : seat];
}

static void add_ending(GcgRecord *record, const Game *game) {
    for (int seat = 0; seat < 2; seat++)
        add_tiles_left(record, game, seat);
    for (int seat = 0; seat < 2; seat++) {
        int penalty = game_clock_penalty(&game->clocks[seat]);
        if (penalty > 0 && game->ending)
            add_event(record, GCG_TIME_PENALTY, seat, &game->state.racks[seat], -penalty);
    }
    if (game->ending == ENDING_CHALLENGE) {
        g_autofree char *note = g_strdup_printf("%s loses the challenge, and with it the game",
                                                record->nicks[game->loser]);
        add_note(record, note);
    }
}

void gcg_write(GString *out, const Game *game, const GcgLabels *labels) {
    const Rules *rules = &game_view(game)->rules;
    g_autoptr(GcgRecord) record = gcg_record_new();
    name_players(record, labels);
    record->title = labels->title ? gcg_clean_text(labels->title) : NULL;
    record->lexicon = gcg_clean_text(game->lexicon->name);
    record->lexicon_is_described = *record->lexicon && !known_lexicon_tiles(record->lexicon);
    record->tiles = gcg_clean_text(rules->alphabet->name);
    if (!g_str_equal(rules->layout->name, DEFAULT_BOARD))
        record->board = gcg_clean_text(rules->layout->name);
    add_opening(record, game);
    for (int index = 0; index < game_length(game); index++)
        add_entry(record, game_turn(game, index), index < game->given_turns);
    add_ending(record, game);
    if (labels->note)
        add_note(record, labels->note);
    if (labels->pragma)
        g_ptr_array_add(record->other_pragmas, g_strdup(labels->pragma));
    if (labels->shows_racks)
        memcpy(record->racks, game->state.racks, sizeof record->racks);
    gcg_write_record(out, record, rules->alphabet);
}
