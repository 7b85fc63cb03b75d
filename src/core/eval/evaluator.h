// Where the searches get their values from. A search is handed an evaluator and asks nothing else,
// so the trained tables, a network or a test's fake can stand behind it.
#pragma once

#include "eval/knowledge.h"
#include "movegen/hand.h"
#include "rules/view.h"

// A position just after a move that leaves tiles in the bag, as the player who made it sees it.
typedef struct {
    const Grid *grid; // before the move
    const Move *move;
    Equity lead; // counting the move's score, and the values of both players' leaves
    int bag;     // after the draw
} Afterstate;

typedef struct {
    int32_t win; // out of CERTAIN
    Equity lead; // what the lead is worth
} Valuation;

typedef struct Evaluator Evaluator;

// Threads share it, so neither function may change anything but its output.
struct Evaluator {
    const Knowledge *knowledge;
    // Sets a hand's rack, bonuses and exchange limit, while there are tiles to draw.
    void (*value_leaves)(const Evaluator *evaluator, Hand *hand, const Rack *rack,
                         int exchange_limit);
    Valuation (*value_afterstate)(const Evaluator *evaluator, const Afterstate *state);
};

// By the tables of leaves and of win chances.
Evaluator table_evaluator(const Knowledge *knowledge);

// The evaluator's leaves or the endgame's values, as the position asks.
void hand_value_view(Hand *hand, const Evaluator *evaluator, const View *view);
