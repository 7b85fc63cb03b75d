// A refereed game as a GCG record.
#include "gcg/write.h"

#include "data/data_path.h"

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

static void add_entry(GcgRecord *record, const GameTurn *entry) {
    const Turn *turn = &entry->turn;
    int seat = entry->seat;
    add_event(record, GCG_MOVE, seat, &entry->racks[seat], turn->move.score)->turn =
        (Turn){.move = turn->move, .tiles_hidden = turn->tiles_hidden};
    if (turn->withdrawn) {
        add_event(record, GCG_WITHDRAWAL, seat, &entry->racks[seat], -turn->move.score);
    } else if (turn->costs_a_turn && entry->refilled.count > 0) { // no pass follows the last play
        add_event(record, GCG_MOVE, !seat, &entry->racks[!seat], 0);
    } else if (turn->upheld) {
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
        if (penalty > 0)
            add_event(record, GCG_TIME_PENALTY, seat, &game->state.racks[seat], -penalty);
    }
    if (game->ending == ENDING_CHALLENGE) {
        g_autofree char *note = g_strdup_printf("%s loses the challenge, and with it the game",
                                                record->nicks[game->loser]);
        add_note(record, note);
    }
}

GcgRecord *gcg_record_of_game(const Game *game, const GcgLabels *labels) {
    const Rules *rules = &game_view(game)->rules;
    GcgRecord *record = gcg_record_new();
    name_players(record, labels);
    record->title = labels->title ? gcg_clean_text(labels->title) : NULL;
    record->lexicon = gcg_clean_text(game->lexicon->name);
    record->lexicon_is_described = *record->lexicon && !known_lexicon_tiles(record->lexicon);
    record->tiles = gcg_clean_text(rules->alphabet->name);
    if (!g_str_equal(rules->layout->name, DEFAULT_BOARD))
        record->board = gcg_clean_text(rules->layout->name);
    for (int index = 0; index < game_length(game); index++)
        add_entry(record, game_turn(game, index));
    add_ending(record, game);
    if (labels->note)
        add_note(record, labels->note);
    return record;
}
