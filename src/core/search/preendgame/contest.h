// What is known of each move in a pre-endgame, proven and estimated, and the ranking that follows.
#pragma once

#include "search/preendgame/proof.h"

enum { NO_LOOK = -1, NOTHING_TO_TRY = INT8_MAX };

// Of one move on one split.
typedef struct {
    Proof proof;
    int spread;      // at the end of the game
    uint16_t chance; // an estimate, out of CERTAIN
    int8_t look;     // that those two come from
    int8_t effort;   // the least that is worth another attempt: on the outcome, then on the spread
    bool spread_is_proven;
} Verdict;

typedef struct {
    Move move;
    int order; // as given, which settles ties
    bool is_named;
    int look;          // the closest that it has had in full
    Verdict *verdicts; // by split; NULL until it is looked at

    // These follow from the verdicts.
    double least;
    double most;
    double win; // below `most` unless it is proven, so that a proof outranks an equal guess
    double spread;
    bool spread_is_proven;
} Contender;

typedef struct {
    Outlook outlook;
    SplitList list;
    Contender *contenders;
    Contender **ranking;
    int count;
} Contest;

static inline bool contender_is_proven(const Contender *contender) {
    return contender->least == contender->most;
}

// What a Proof's sum comes to if every draw is won.
static inline int contest_full_sum(const Contest *contest) {
    return orders_of_bag(contest->outlook.bag) * OUTCOME_WIN;
}

// The moves start in the order given.
Contest contest_new(const View *view, const MoveList *moves, uint64_t seed);
void contest_free(Contest *contest);

// Gives it verdicts, if it has none.
void contest_open(const Contest *contest, Contender *contender);

// Call it after changing verdicts.
void contest_sum_up(const Contest *contest, Contender *contender);

// By wins, and then by spread. Moves that have had no look come last.
void contest_rank(Contest *contest);

// The same, if only the move at this rank has changed.
void contest_rerank(Contest *contest, int rank);

// Reports the first `top` moves, and those that are named.
void contest_report(const Contest *contest, int top, const Reporter *reporter);
