#include "eval/evaluator.h"

#include "eval/equity.h"

static void leaves_by_table(const Evaluator *evaluator, Hand *hand, const Rack *rack,
                            int exchange_limit) {
    hand_value_leaves(hand, evaluator->knowledge->leaves, rack, exchange_limit);
}

static void afterstates_by_table(const Evaluator *evaluator, const Grid *grid, Grid *spare,
                                 const Afterstate *states, int count, Valuation *values) {
    (void)grid, (void)spare;
    for (int i = 0; i < count; i++) {
        int loss =
            win_chance(evaluator->knowledge->wins, -states[i].lead, states[i].bag + RACK_SIZE);
        values[i] = (Valuation){CERTAIN - loss, states[i].lead};
    }
}

Evaluator table_evaluator(const Knowledge *knowledge) {
    return (Evaluator){knowledge, leaves_by_table, afterstates_by_table, NULL, false};
}

Equity expected_other_leave(const Evaluator *evaluator, const View *view) {
    const Turn *last = &view->last_turn;
    if (!evaluator->usual_leaves || !view->has_last_turn || last->withdrawn || last->costs_a_turn)
        return 0;
    return evaluator->usual_leaves[RACK_SIZE - last->move.count];
}

Afterstate afterstate_of(const Evaluator *evaluator, const View *view, const Move *move) {
    const Position *position = &view->position;
    Rack leave = move_leave(move, view_rack(view));
    Equity lead = (position_spread(position) + move->score) * EQUITY_PER_POINT +
                  leave_value(evaluator->knowledge->leaves, &leave) -
                  expected_other_leave(evaluator, view);
    return (Afterstate){move, leave, lead,
                        max_int(0, position->bag - (move->kind == MOVE_PLAY ? move->count : 0))};
}

void hand_value_view(Hand *hand, const Evaluator *evaluator, const View *view) {
    const Position *position = &view->position;
    const Alphabet *alphabet = view->rules.alphabet;
    const Rack *rack = view_rack(view);
    if (position->bag > 0) {
        evaluator->value_leaves(evaluator, hand, rack, exchange_limit(&view->rules, position->bag));
        return;
    }
    hand_value_endgame(hand, alphabet, rack, rack_points(view_other_rack(view), alphabet));
    if (!position_rack_known(position, position->mover)) // then no play is known to go out
        hand->bonus[rack_slots(rack)] = -NOT_OUT_PENALTY * EQUITY_PER_POINT;
}
