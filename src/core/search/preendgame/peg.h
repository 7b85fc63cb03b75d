// One pre-endgame search in progress, as its estimates (looks.c) and its proofs (attempts.c) share
// it.
#pragma once

#include "search/preendgame/contest.h"

typedef struct {
    int top;       // lines to report
    int leaders;   // moves that must be proven for the search to be done
    int shortlist; // the first moves, which are looked at before the rest
    int depth;     // of each endgame search; 0 for no limit
    bool first_win;
    bool is_analysis;           // so a list is wanted at once, and no budget leaves a move unseen
    int64_t node_budget;        // 0 for none
    const MoveList *named;      // are proven and reported, however they rank
    const Inference *inference; // NULL to take every way that the tiles may lie as equally likely
} PegPlan;

typedef struct Attempt Attempt;

typedef struct {
    SearchContext *search;
    PegPlan *plan;
    Contest contest;
    Scene scene;
    Playout *playouts;
    int proving_threads;
    atomic_llong nodes;
    Move best;     // as last published
    int look;      // the closest that the leaders are due
    int width;     // the moves that get more than a glance
    int effort;    // of the proofs
    int seen;      // the moves that have had a look, which alone are proven
    int leaders;   // of those, the ones that are being proven
    int *hardness; // by split: the points by which it is worse for the mover than most

    // What the threads are sharing out.
    atomic_int next;
    int end;
    int task_look;
    Stop enough;
    Contender *current;
    Attempt *attempt;
    atomic_bool has_tried;
    atomic_bool has_new_leader;
} Peg;

static inline bool peg_is_over(const Peg *peg) {
    return stop_reached(&peg->search->stop) ||
           (peg->plan->node_budget && peg->nodes >= peg->plan->node_budget);
}

// With `firstwin`, that ends the search.
static inline bool peg_is_won(const Peg *peg) {
    return peg->plan->first_win && peg->contest.ranking[0]->least == 1;
}

static inline void peg_publish(Peg *peg) {
    peg->best = peg->contest.ranking[0]->move;
    contest_report(&peg->contest, peg->plan->top, &peg->search->reporter);
}

static inline Trial trial_of(Peg *peg, Playout *playout, const Contender *contender) {
    const Outlook *outlook = &peg->contest.outlook;
    return (Trial){outlook, &contender->move,
                   scene_after(playout, &peg->scene, &contender->move, outlook->bag)};
}

// looks.c

// At the first `count` moves, for no more than one part in `divisor` of the time left.
void peg_glance(Peg *peg, int count, int divisor);

// Takes the first `count` moves in order, while a share of the budget, or of the time, lasts.
void peg_take_first_look(Peg *peg, int count);

// Each closer look goes to half as many moves. Once proofs have begun, they are a better use of
// time for all but the leader. Planning cannot mend the static moves that follow one which leaves
// tiles in the bag, so that gets only the first look.
int peg_look_due(const Peg *peg, int rank);

// A closer look may sink a move and bring up another, which then needs the same look. Returns false
// if it was stopped.
bool peg_refine(Peg *peg);

// attempts.c

// Both return false if the search is over.
bool peg_prove_best(Peg *peg);

// The best move first, and then the runners-up and the spreads.
bool peg_prove(Peg *peg);
