// The opponent's best replies in an endgame, and the squares on which a tile would disturb each.
#pragma once

#include "search/endgame/state.h"

// Bit n stands for threat n. The plays that go out come first, and each kind is best first.
typedef uint32_t ThreatSet;

enum { MAX_WAYS_OUT = 24, MAX_OTHER_THREATS = 6, MAX_THREATS = MAX_WAYS_OUT + MAX_OTHER_THREATS };

#define WAYS_OUT ((ThreatSet)bits_below(MAX_WAYS_OUT))

typedef struct {
    ThreatSet all;
    int values[MAX_THREATS]; // the score, less twice the tiles that the play leaves
    ThreatSet disturbed[MAX_SIZE * MAX_SIZE]; // by square_number()
} Threats;

// Those of the side that is not on move.
void threats_find(Threats *threats, Duel *duel);

// The threats that are certainly still there after the move.
static inline ThreatSet threats_standing(const Threats *threats, const Move *move) {
    ThreatSet standing = threats->all;
    FOR_EACH_BIT (square, move->squares)
        standing &= ~threats->disturbed[square_number(move->lane, square)];
    return standing;
}

// Roughly what the opponent loses by being left with only these, none of which goes out.
static inline int threats_relief(const Threats *threats, ThreatSet standing) {
    ThreatSet others = threats->all & ~WAYS_OUT;
    if (!others)
        return 0;
    int fallback = standing ? lowest_bit(standing) : highest_bit(others);
    return threats->values[lowest_bit(others)] - threats->values[fallback];
}
