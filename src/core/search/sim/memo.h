// The payoffs of rollouts that have been made, for a bag so small that the same deals keep coming.
//
// A repeat then costs nothing, so a simulation is soon as precise as one that tried every deal,
// and needs no other way to weigh them.
#pragma once

#include "search/sim/rollout.h"

typedef uint64_t MemoKey;

enum { NO_MEMO_KEY = 0 };

typedef struct MemoEntry MemoEntry;

// It starts zeroed. Threads may read it together while none writes.
typedef struct {
    MemoEntry *entries;
    int count;
} Memo;

void memo_free(Memo *memo);

// The same for any two deals on which this candidate must fare alike. NO_MEMO_KEY if the deals
// are too many, or an exchange could stir the bag.
MemoKey memo_key(const Rules *rules, const World *dealt, const Move *move, int candidate);

// NULL if it is not known.
const Payoff *memo_find(const Memo *memo, MemoKey key);

// For a key that is not known. A full memo takes no more.
void memo_add(Memo *memo, MemoKey key, Payoff payoff);
