// Where the searches get their values from. A search is handed an evaluator and asks nothing else,
// so the trained tables, a network or a test's fake can stand behind it.
#pragma once

#include "eval/knowledge.h"
#include "movegen/hand.h"
#include "rules/view.h"

// A position just after a move from a bag that was not empty, as the player who made it sees it.
typedef struct {
    const Move *move;
    Rack leave;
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
    // The states follow moves from one rack on the grid. `spare` is overwritten.
    void (*value_afterstates)(const Evaluator *evaluator, const Grid *grid, Grid *spare,
                              const Afterstate *states, int count, Valuation *values);
    // By the tiles kept: what to count for an opponent's leave that is not known. NULL for nothing.
    const int16_t *usual_leaves;
    bool sees_board; // and so may rank moves otherwise than score plus leave does
};

// By the tables of leaves and of win chances.
Evaluator table_evaluator(const Knowledge *knowledge);

// What the mover expects the opponent's leave to be worth.
Equity expected_other_leave(const Evaluator *evaluator, const View *view);

Afterstate afterstate_of(const Evaluator *evaluator, const View *view, const Move *move);

// The evaluator's leaves or the endgame's values, as the position asks.
void hand_value_view(Hand *hand, const Evaluator *evaluator, const View *view);
