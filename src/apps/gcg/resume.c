#include "gcg/resume.h"

#include <string.h>

#include "gcg/replay.h"

// The tiles of the move, and as many more of the recorded rack as there is room for.
static Rack rack_for(const ReplayedTurn *replayed) {
    Rack used = replayed->turn.tiles_hidden ? (Rack){0} : move_tiles(&replayed->turn.move);
    return rack_union(&used, view_rack(&replayed->view));
}

// A waiting player already holds the rack of their next turn, so the racks are found backwards.
static GameTurn *entries_of(const GArray *turns, const Rack last_racks[2]) {
    GameTurn *entries = g_new0(GameTurn, turns->len + 1);
    memcpy(entries[turns->len].racks, last_racks, sizeof entries->racks);
    for (int index = (int)turns->len - 1; index >= 0; index--) {
        const ReplayedTurn *replayed = &g_array_index(turns, ReplayedTurn, index);
        GameTurn *entry = &entries[index];
        entry->turn = replayed->turn;
        entry->seat = replayed->view.position.mover;
        entry->racks[entry->seat] = rack_for(replayed);
        entry->racks[!entry->seat] = entry[1].racks[!entry->seat];
    }
    return entries;
}

// Where the recorded racks cannot both be right, only the move's own tiles are believed.
static void deal_for(Game *game, const GameTurn *entry) {
    if (game_arrange_racks(game, entry->racks) || entry->turn.tiles_hidden)
        return;
    Rack needed[2] = {0};
    needed[entry->seat] = move_tiles(&entry->turn.move);
    game_arrange_racks(game, needed);
}

static bool repeat_entry(Game *game, const GameTurn *entry, GError **error) {
    if (entry->seat != game_mover(game))
        return FAIL(error, ERROR_BAD_INPUT, "it is the other player's turn");
    deal_for(game, entry);
    Turn turn = entry->turn;
    if (turn.tiles_hidden) {
        Rack any = rack_subset(view_rack(game_view(game)), (SlotSet)bits_below(turn.move.count));
        turn = (Turn){.move = move_exchange(&any)};
    }
    if (!game_repeat_turn(game, &turn, error))
        return false;
    // Tiles that were dealt only to fill a rack are no part of the mover's history.
    GameTurn *made = &g_array_index(game->turns, GameTurn, game_length(game) - 1);
    made->racks[entry->seat] = entry->racks[entry->seat];
    if (entry->turn.tiles_hidden)
        made->turn = entry->turn;
    return true;
}

static bool give_turns(Game *game, const GameTurn *entries, int count, GError **error) {
    for (int index = 0; index < count; index++)
        if (!game_give_turn(game, &entries[index].turn, error))
            return false;
    return true;
}

// The lines that follow a player's last move may name the rack that it left them with.
static void find_last_racks(const GcgRecord *record, Rack racks[2]) {
    const GcgEvent *event;
    for (int index = 0; (event = gcg_event(record, index)); index++) {
        Rack *rack = &racks[event->player != resume_first_player(record)];
        *rack = event->kind == GCG_MOVE ? (Rack){0} : event->rack;
    }
    for (int player = 0; player < 2; player++)
        if (record->racks[player].count > 0)
            racks[player != resume_first_player(record)] = record->racks[player];
}

bool game_resume(Game *game, const Rules *rules, const Lexicon *lexicon, const GcgRecord *record,
                 uint64_t seed, GError **error) {
    g_autoptr(GArray) turns = gcg_replay(record, rules, error);
    if (!turns)
        return false;
    Rack last_racks[2] = {0};
    find_last_racks(record, last_racks);
    g_autofree GameTurn *entries = entries_of(turns, last_racks);
    View start = gcg_start(record, rules);
    int given = min_int(record->given_turns, (int)turns->len);
    game_set_up(game, &start, lexicon);
    bool is_sound = give_turns(game, entries, given, error);
    if (is_sound) {
        Bag bag = game_shuffle(game, seed);
        game_deal(game, &bag);
    }
    while (is_sound && game_length(game) < (int)turns->len)
        is_sound = repeat_entry(game, &entries[game_length(game)], error);
    if (!is_sound) {
        int event = g_array_index(turns, ReplayedTurn, game_length(game)).event;
        error_locate(error, ERROR_BAD_INPUT, "line %d: ", gcg_event(record, event)->line);
        return false;
    }
    game_arrange_racks(game, last_racks);
    if (game_awaits_last_word(game) && gcg_counts_tiles_left(record))
        game->ending = ENDING_OUT;
    return true;
}

void game_undo(Game *game, int length) {
    Game before = *game;
    g_autoptr(GArray) entries = g_array_copy(game->turns);
    before.turns = entries;
    game_set_up(game, &before.start, before.lexicon);
    give_turns(game, (const GameTurn *)entries->data, before.given_turns, NULL);
    game_deal(game, &before.first_bag);
    memcpy(game->clocks, before.clocks, sizeof game->clocks);
    length = max_int(length, before.given_turns);
    for (int index = before.given_turns; index < min_int(length, game_length(&before)); index++)
        repeat_entry(game, game_turn(&before, index), NULL);
    game_arrange_racks(game, game_racks_before(&before, length));
}
