#include "gcg/replay.h"

#include <string.h>

#include "game/game.h"
#include "notation/tiles.h"

typedef struct {
    const GcgRecord *record;
    GArray *warnings;
    View common; // holds only the tiles that both players have been shown
} Replayer;

static bool is_pass(const GcgEvent *event) {
    return event->kind == GCG_MOVE && event->turn.move.kind == MOVE_PASS;
}

// Writes into a play the ruling that the next event gives, and says whether that is all it gives.
// Some records show a lost challenge only by the same player's moving again.
static bool take_ruling(const Replayer *replayer, Turn *turn, const GcgEvent *play,
                        const GcgEvent *next) {
    if (turn->move.kind != MOVE_PLAY || !next)
        return false;
    bool is_own = next->player == play->player;
    bool moves_again = is_own && next->kind == GCG_MOVE;
    bool has_bonus = is_own && next->kind == GCG_CHALLENGE_BONUS;
    turn->withdrawn = next->kind == GCG_WITHDRAWAL;
    turn->costs_a_turn = moves_again || ((is_pass(next) || has_bonus) && next->note &&
                                         strstr(next->note, GCG_LOST_CHALLENGE));
    turn->upheld = turn->costs_a_turn || has_bonus;
    turn->bonus = has_bonus ? next->score : 0;
    if (turn->upheld)
        turn->rack = move_tiles(&turn->move);
    if (moves_again)
        gcg_warn(replayer->warnings, next->line,
                 "the same player moves again, so the other is taken to have lost a turn");
    return !moves_again && (turn->withdrawn || turn->upheld);
}

// A player who drew too many or too few tiles leaves the last of them shared out otherwise.
static void recount_racks(Replayer *replayer, const GcgEvent *event) {
    Position *position = &replayer->common.position;
    int mover = position->mover;
    int extra = max_int(event->rack.count, event->turn.move.count) - position->held[mover];
    if (extra <= 0 || extra >= position->held[!mover] || position_went_out(position))
        return;
    gcg_warn(replayer->warnings, event->line, "the rack has %d tiles, where the draws leave %d",
             position->held[mover] + extra, position->held[mover]);
    position->held[mover] += extra;
    position->held[!mover] -= extra;
    position->racks[!mover] = (Rack){0};
}

static void forget_racks(Position *position) {
    position->racks[0] = position->racks[1] = (Rack){0};
}

// What was seen of a rack earlier gives way to the tiles that are now played.
static Fault check_move(Position *position, const Rules *rules, const Turn *turn) {
    Rules lenient = *rules;
    lenient.exchange_minimum = 1;
    Fault fault = position_check(&lenient, position, turn);
    if (fault != FAULT_NOT_ON_RACK && fault != FAULT_TILES_ELSEWHERE)
        return fault;
    forget_racks(position);
    return position_check(&lenient, position, turn);
}

static bool admit_move(Replayer *replayer, const GcgEvent *event, const Turn *turn,
                       GError **error) {
    const Rules *rules = &replayer->common.rules;
    Position *position = &replayer->common.position;
    if ((event->player != gcg_event(replayer->record, 0)->player) != position->mover)
        return FAIL(error, ERROR_BAD_INPUT, "it is the other player's turn");
    if (position->scoreless_turns >= rules->scoreless_limit) {
        gcg_warn(replayer->warnings, event->line, "the game goes on after %d scoreless turns",
                 position->scoreless_turns);
        position->scoreless_turns = 0;
    }
    recount_racks(replayer, event);
    Fault fault = check_move(position, rules, turn);
    if (fault == FAULT_TILES_ELSEWHERE)
        gcg_warn(replayer->warnings, event->line,
                 "the move uses a tile of which the set has no more");
    else if (fault)
        return FAIL(error, ERROR_BAD_INPUT, "%s", fault_describe(fault));
    if (turn->move.kind == MOVE_EXCHANGE && !exchange_limit(rules, position->bag))
        gcg_warn(replayer->warnings, event->line, "an exchange with only %d in the bag",
                 position->bag);
    return true;
}

bool tiles_add_up(const View *view) {
    TileCounts unknown = position_unknown_tiles(&view->rules, &view->position);
    for (int kind = 0; kind < view->rules.alphabet->kinds; kind++)
        if (unknown.counts[kind] < 0)
            return false;
    return true;
}

// Returns why the rack cannot be right, if it cannot.
static const char *give_rack(View *view, const GcgEvent *event) {
    Rack used = event->turn.tiles_hidden ? (Rack){0} : move_tiles(&event->turn.move);
    if (!rack_contains(&event->rack, &used))
        return "lacks tiles that the move uses";
    if (position_set_rack(&view->rules, &view->position, &event->rack) == FAULT_NONE)
        return NULL;
    forget_racks(&view->position);
    if (position_set_rack(&view->rules, &view->position, &event->rack) == FAULT_NONE)
        return NULL;
    return "has tiles that the board does not leave";
}

static View show_mover(const Replayer *replayer, const GcgEvent *event) {
    View view = replayer->common;
    if (!tiles_add_up(&view))
        forget_racks(&view.position);
    if (!tiles_add_up(&view))
        return view;
    const char *doubt = event->rack.count > 0 ? give_rack(&view, event) : NULL;
    if (doubt) {
        gcg_warn(replayer->warnings, event->line, "the rack %s, so it is taken as unknown", doubt);
        forget_racks(&view.position);
    }
    position_deduce_racks(&view.rules, &view.position);
    return view;
}

// Returns how many events the turn takes up, or 0 if it is refused.
static int replay_turn(Replayer *replayer, int index, GArray *turns, GError **error) {
    const GcgEvent *event = gcg_event(replayer->record, index);
    if (event->kind != GCG_MOVE ||
        (is_pass(event) && position_went_out(&replayer->common.position)))
        return 1;
    ReplayedTurn replayed = {.turn = event->turn, .event = index};
    if (!admit_move(replayer, event, &replayed.turn, error)) {
        error_locate(error, ERROR_BAD_INPUT, "line %d: ", event->line);
        return 0;
    }
    bool has_ruling =
        take_ruling(replayer, &replayed.turn, event, gcg_event(replayer->record, index + 1));
    replayed.view = show_mover(replayer, event);
    g_array_append_val(turns, replayed);
    Turn shown = turn_in_public(&replayed.turn);
    view_apply(&replayer->common, &shown);
    return 1 + has_ruling;
}

// Once a player is out, the tiles that are not on the board are exactly the ones left.
static void check_tiles_left(const Replayer *replayer, const GcgEvent *event) {
    View view = replayer->common;
    forget_racks(&view.position);
    if (event->odd_tiles_left || !tiles_add_up(&view))
        return;
    TileCounts off_board = position_unknown_tiles(&view.rules, &view.position);
    Tile tiles[MAX_TILES];
    int count = counts_list(&off_board, tiles);
    bool are_all_left = position_went_out(&view.position);
    bool fits = !are_all_left || event->tiles_left.count == count;
    for (int i = 0; i < event->tiles_left.count; i++)
        fits &= off_board.counts[event->tiles_left.tiles[i]]-- > 0;
    if (fits)
        return;
    g_autoptr(GString) left = g_string_new(NULL);
    tiles_write(left, view.rules.alphabet, tiles, are_all_left ? count : 0);
    gcg_warn(replayer->warnings, event->line, "these cannot be the tiles left: the board %s%s",
             are_all_left ? "leaves " : "does not leave them", left->str);
}

static void check_ending(const Replayer *replayer) {
    const GcgRecord *record = replayer->record;
    for (int index = 0; gcg_event(record, index); index++)
        if (gcg_event(record, index)->kind == GCG_TILES_LEFT)
            check_tiles_left(replayer, gcg_event(record, index));
    if (!position_is_over(&replayer->common.rules, &replayer->common.position) ||
        gcg_counts_tiles_left(record))
        return;
    gcg_warn(replayer->warnings, gcg_last_event(record)->line,
             "the game is over, but no line scores the tiles left");
}

Replay gcg_replay_partly(const GcgRecord *record, const Rules *rules, GArray *warnings,
                         GError **damage) {
    Replayer replayer = {record, warnings, gcg_start(record, rules)};
    forget_racks(&replayer.common.position);
    Replay replay = {.turns = g_array_new(FALSE, FALSE, sizeof(ReplayedTurn))};
    int taken = 1;
    while (taken > 0 && gcg_event(record, replay.events)) {
        taken = replay_turn(&replayer, replay.events, replay.turns, damage);
        replay.events += taken;
    }
    if (taken > 0)
        check_ending(&replayer);
    replay.end = replayer.common;
    if (!tiles_add_up(&replay.end))
        forget_racks(&replay.end.position);
    return replay;
}

GArray *gcg_replay(const GcgRecord *record, const Rules *rules, GError **error) {
    Replay replay = gcg_replay_partly(record, rules, NULL, error);
    if (!gcg_event(record, replay.events))
        return replay.turns;
    g_array_unref(replay.turns);
    return NULL;
}
