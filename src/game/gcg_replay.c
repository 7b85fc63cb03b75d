#include "game/gcg_replay.h"

#include <string.h>

#include "game/game.h"

static bool is_lost_turn(const GcgEvent *event) {
    return event->kind == GCG_MOVE && event->turn.move.kind == MOVE_PASS && event->note &&
           strstr(event->note, "#unsuccessful-challenge");
}

// Writes into a play the ruling that the next event gives, if it gives one.
static bool take_ruling(Turn *turn, const GcgEvent *next) {
    if (turn->move.kind != MOVE_PLAY || !next)
        return false;
    turn->withdrawn = next->kind == GCG_WITHDRAWAL;
    turn->costs_a_turn = is_lost_turn(next);
    turn->upheld = turn->costs_a_turn || next->kind == GCG_CHALLENGE_BONUS;
    if (turn->upheld) {
        turn->rack = move_tiles(&turn->move);
        turn->bonus = next->score;
    }
    return turn->withdrawn || turn->upheld;
}

// `common` holds only the tiles that both players have been shown.
static bool show_mover(const View *common, const GcgEvent *event, int first_player,
                       ReplayedTurn *replayed, GError **error) {
    const Rules *rules = &common->rules;
    Position *position = &replayed->view.position;
    replayed->view = *common;
    if ((event->player != first_player) != position->mover)
        return FAIL(error, ERROR_BAD_INPUT, "it is the other player's turn");
    Fault fault = event->rack.count ? position_set_rack(rules, position, &event->rack) : FAULT_NONE;
    if (!fault)
        fault = position_check(rules, position, &replayed->turn);
    if (fault)
        return FAIL(error, ERROR_BAD_INPUT, "%s", fault_describe(fault));
    position_deduce_racks(rules, position);
    return true;
}

GArray *gcg_replay(const GcgRecord *record, const Rules *rules, GError **error) {
    g_autoptr(GArray) turns = g_array_new(FALSE, FALSE, sizeof(ReplayedTurn));
    View common = view_start(rules);
    const GcgEvent *event;
    for (int index = 0; (event = gcg_event(record, index)); index++) {
        if (event->kind != GCG_MOVE)
            continue;
        ReplayedTurn replayed = {.turn = event->turn, .event = index};
        index += take_ruling(&replayed.turn, gcg_event(record, index + 1));
        if (!show_mover(&common, event, gcg_event(record, 0)->player, &replayed, error)) {
            error_locate(error, ERROR_BAD_INPUT, "line %d: ", event->line);
            return NULL;
        }
        g_array_append_val(turns, replayed);
        Turn shown = turn_in_public(&replayed.turn);
        view_apply(&common, &shown);
    }
    return g_steal_pointer(&turns);
}
