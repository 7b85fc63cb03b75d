// Static equity: what a move is worth beyond its score, judged without looking ahead.
// Each function sets a hand's rack, bonuses and exchange limit.
#pragma once

#include "eval/leaves.h"
#include "movegen/hand.h"

enum { NOT_OUT_PENALTY = 10 };

// While there are tiles to draw: the value of the leave. A pass ranks below every other move.
void hand_value_leaves(Hand *hand, const Leaves *leaves, const Rack *rack, int exchange_limit);

// With an empty bag: twice the other rack for going out, or else less 10 and twice the tiles kept.
void hand_value_endgame(Hand *hand, const Alphabet *alphabet, const Rack *rack, int other_points);

// Nothing but the score counts.
void hand_value_nothing(Hand *hand, const Rack *rack, int exchange_limit);
