// Proving who wins after a move, on one split of the unseen tiles.
//
// Once the bag is empty each side knows the other's rack, and the solver answers. Until then nobody
// may choose by a tile that they cannot see:
//
// - The opponent has one reply for each rack that they may hold, whatever the order of the bag. It
//   is the one that is worst for us, so a result holds against anyone who does not cheat.
// - We make the move that wins most over all the ways that the tiles unseen by then can lie.
//
// Between moves that do equally well, both take the higher score, and then go by move_compare().
#pragma once

#include "search/preendgame/playout.h"

// What is proven of the sum of each draw's Outcome times its weight.
typedef struct {
    int least;
    int most;
    uint64_t outcomes; // two bits for each draw, once the bounds meet
} Proof;

static inline Outcome proof_outcome(const Proof *proof, int draw) {
    return (Outcome)(proof->outcomes >> 2 * draw & 3);
}

static inline Outcome outcome_of(int spread) {
    return (Outcome)(OUTCOME_TIE + (spread > 0) - (spread < 0));
}

// A move by player 0, and the board that it leaves.
typedef struct {
    const Outlook *outlook;
    const Move *move;
    Scene scene;
} Trial;

// It goes as far as the playout's limits allow. `expects_win` only says which question to ask
// first.
Proof prove_split(Playout *playout, const Trial *trial, const Split *split, bool expects_win);

// Improves on player 0's final spread, for a move that empties the bag or ends the game. Returns
// whether it is now proven.
bool prove_spread(Playout *playout, const Trial *trial, const Split *split, int *spread);
