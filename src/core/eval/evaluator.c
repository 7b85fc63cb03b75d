#include "eval/evaluator.h"

#include "eval/equity.h"

static void leaves_by_table(const Evaluator *evaluator, Hand *hand, const Rack *rack,
                            int exchange_limit) {
    hand_value_leaves(hand, evaluator->knowledge->leaves, rack, exchange_limit);
}

static Valuation afterstate_by_table(const Evaluator *evaluator, const Afterstate *state) {
    int loss = win_chance(evaluator->knowledge->wins, -state->lead, state->bag + RACK_SIZE);
    return (Valuation){CERTAIN - loss, state->lead};
}

Evaluator table_evaluator(const Knowledge *knowledge) {
    return (Evaluator){knowledge, leaves_by_table, afterstate_by_table};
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
