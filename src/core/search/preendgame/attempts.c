// Which proofs a pre-endgame attempts, in what order, and with how many positions.
#include <math.h>

#include "search/preendgame/peg.h"

enum {
    LAST_EFFORT = 14,
    // In effort, against the challengers. What they must be held to depends on the leader.
    LEADER_LEAD = 2,
    RUNNER_UP_LAG = 2, // while the best move is still in doubt
};

// A proof of one move, split by split, which threads may share.
struct Attempt {
    Contender *contender;
    double bar; // it is given up once the move can win no more than this
    int effort;
    bool wants_spread;
    int *splits; // those worth trying, the likeliest to sink the move first
    int count;
    atomic_int next;
    atomic_int most; // the weighted sum of the proofs' upper bounds
};

static void measure_hardness(Peg *peg) {
    const Contest *contest = &peg->contest;
    int count = min_int(peg->seen, peg->search->params->peg_width);
    for (int i = 0; i < contest->list.count; i++) {
        double sum = 0;
        int looked = 0;
        for (int rank = 0; rank < count; rank++) {
            const Contender *contender = contest->ranking[rank];
            if (contender->verdicts[i].look != NO_LOOK) {
                sum += contender->spread - contender->verdicts[i].spread;
                looked++;
            }
        }
        peg->hardness[i] = (int)(sum / max_int(looked, 1));
    }
}

static int expected_spread(const Peg *peg, const Contender *contender, int split) {
    const Verdict *verdict = &contender->verdicts[split];
    int usual = (int)contender->spread - peg->hardness[split];
    return verdict->look == NO_LOOK  ? usual
           : verdict->look == GLANCE ? (usual + verdict->spread) / 2
                                     : verdict->spread;
}

static bool is_wanted(const Attempt *attempt, const Verdict *verdict) {
    bool is_open = verdict->proof.least < verdict->proof.most;
    return verdict->effort <= attempt->effort && is_open != attempt->wants_spread;
}

// The easy splits may be enough, so it lowers the effort to the least that any can use. Returns
// false if there is nothing to try.
static bool attempt_begin(const Peg *peg, Attempt *attempt) {
    const SplitList *list = &peg->contest.list;
    const Contender *contender = attempt->contender;
    for (int i = 0; i < list->count; i++)
        if (is_wanted(attempt, &contender->verdicts[i]))
            attempt->effort = (int)contender->verdicts[i].effort;
    int most = 0;
    for (int i = 0; i < list->count; i++) {
        const Verdict *verdict = &contender->verdicts[i];
        most += list->splits[i].weight * verdict->proof.most;
        if (!is_wanted(attempt, verdict))
            continue;
        if (!attempt->splits)
            attempt->splits = allocate((size_t)list->count, sizeof *attempt->splits);
        int place = attempt->count++;
        for (; place > 0 && expected_spread(peg, contender, attempt->splits[place - 1]) >
                                expected_spread(peg, contender, i);
             place--)
            attempt->splits[place] = attempt->splits[place - 1];
        attempt->splits[place] = i;
    }
    attempt->most = most;
    return attempt->count > 0;
}

static void attempt_split(Peg *peg, Playout *playout, Attempt *attempt, const Trial *trial, int i) {
    const SearchParams *params = peg->search->params;
    const Split *split = &peg->contest.list.splits[i];
    Verdict *verdict = &attempt->contender->verdicts[i];
    int spread = expected_spread(peg, attempt->contender, i);
    int64_t left = peg->plan->node_budget ? peg->plan->node_budget - peg->nodes : INT64_MAX;
    left = left > 0 ? left : 1; // another thread may have spent the last
    int64_t each = (int64_t)params->first_proof_nodes << 2 * attempt->effort;
    // The first attempts on a move that leaves tiles in the bag only look for an easy refutation.
    int64_t whole = each * min_int(params->reply_proofs, 1 << 2 * attempt->effort);
    playout->nodes = 0;
    playout->endgame_nodes = each < left ? each : left;
    playout->last_node = whole < left ? whole : left;
    playout->was_cut_short = false;
    if (attempt->wants_spread) {
        verdict->spread_is_proven = prove_spread(playout, trial, split, &spread);
        verdict->spread = spread;
        if (verdict->spread_is_proven) {
            verdict->chance = (uint16_t)win_chance_at_end(spread);
            verdict->look = LOOKS;
        }
    } else {
        Proof proof = prove_split(playout, trial, split, spread > 0);
        if (proof.least < proof.most) {
            proof.most = min_int(proof.most, verdict->proof.most);
            proof.least = min_int(max_int(proof.least, verdict->proof.least), proof.most - 1);
        }
        attempt->most -= split->weight * (verdict->proof.most - proof.most);
        verdict->proof = proof;
    }
    peg->nodes += playout->nodes;
    bool is_newly_proven = !attempt->wants_spread && verdict->proof.least == verdict->proof.most;
    verdict->effort = (int8_t)(is_newly_proven          ? 0
                               : playout->was_cut_short ? attempt->effort + 1
                                                        : NOTHING_TO_TRY);
}

static void attempt_splits(Peg *peg, Playout *playout, Attempt *attempt) {
    double total = (double)peg->contest.list.weight * contest_full_sum(&peg->contest);
    Trial trial = trial_of(peg, playout, attempt->contender);
    for (int i; attempt->most / total > attempt->bar && !peg_is_over(peg) &&
                (i = atomic_fetch_add(&attempt->next, 1)) < attempt->count;)
        attempt_split(peg, playout, attempt, &trial, attempt->splits[i]);
}

static void attempt_end(Peg *peg, Attempt *attempt) {
    free(attempt->splits);
    contest_sum_up(&peg->contest, attempt->contender);
}

static void run_provers(Peg *peg, PoolTask *task) {
    if (peg->proving_threads > 1)
        pool_run(peg->search->workers->pool, task, peg);
    else
        task(peg, 0);
}

static void share_attempt(void *context, int thread) {
    Peg *peg = context;
    attempt_splits(peg, &peg->playouts[thread], peg->attempt);
}

// Returns false if none of the leading or named moves has anything to try at this effort.
static bool prove_a_leader(Peg *peg, bool wants_spread) {
    Contest *contest = &peg->contest;
    for (int rank = 0; rank < peg->seen; rank++) {
        Contender *contender = contest->ranking[rank];
        bool is_runner_up = rank >= peg->leaders && !contender->is_named;
        if (is_runner_up && (wants_spread || rank >= peg->plan->leaders))
            continue;
        // One that falls behind the next in line has lost its place.
        int next = max_int(rank + 1, peg->leaders);
        bool may_fall = !contender->is_named && !wants_spread && next < peg->seen;
        Attempt attempt = {contender, may_fall ? contest->ranking[next]->win : -1,
                           is_runner_up ? peg->effort - RUNNER_UP_LAG
                                        : min_int(LAST_EFFORT, peg->effort + LEADER_LEAD),
                           .wants_spread = wants_spread};
        if (!attempt_begin(peg, &attempt))
            continue;
        peg->attempt = &attempt;
        run_provers(peg, share_attempt);
        attempt_end(peg, &attempt);
        contest_rerank(contest, rank);
        return true;
    }
    return false;
}

static const Contender *last_leader(const Peg *peg) {
    return peg->contest.ranking[min_int(peg->leaders, peg->seen) - 1];
}

// What a move must be able to beat, to take the last leader's place. A draw will do on spread.
static double bar_for(const Peg *peg, const Contender *contender) {
    const Contender *leader = last_leader(peg);
    bool leads_on_spread = peg->leaders == peg->plan->leaders && contender_is_proven(leader) &&
                           contender->look > GLANCE && contender->spread > leader->spread;
    return leads_on_spread ? nextafter(leader->win, -1) : leader->win;
}

static void share_challengers(void *context, int thread) {
    Peg *peg = context;
    for (int rank; !peg->has_new_leader && !peg_is_over(peg) &&
                   (rank = atomic_fetch_add(&peg->next, 1)) < peg->seen;) {
        Contender *contender = peg->contest.ranking[rank];
        Attempt attempt = {contender, bar_for(peg, contender), .effort = peg->effort};
        if (contender->most <= attempt.bar || !attempt_begin(peg, &attempt))
            continue;
        attempt_splits(peg, &peg->playouts[thread], &attempt);
        attempt_end(peg, &attempt);
        peg->has_tried = true;
        if (contender->win > attempt.bar)
            peg->has_new_leader = true;
    }
}

// Drops each other move once it cannot catch the leaders. Returns false if there was nothing to
// try.
static bool refute_challengers(Peg *peg) {
    peg->next = peg->leaders;
    peg->has_tried = peg->has_new_leader = false;
    run_provers(peg, share_challengers);
    contest_rank(&peg->contest);
    return peg->has_tried;
}

static bool leaders_are_certain(const Peg *peg) {
    for (int rank = 0; rank < peg->seen; rank++) {
        const Contender *contender = peg->contest.ranking[rank];
        if (!contender_is_proven(contender) &&
            (rank < peg->leaders || contender->is_named || contender->most > last_leader(peg)->win))
            return false;
    }
    return true;
}

// Does all that this effort can, and returns false if the search is over.
static bool prove_at_effort(Peg *peg, bool wants_spreads) {
    int64_t published = peg->nodes;
    while (peg_refine(peg) && !peg_is_won(peg)) {
        if (prove_a_leader(peg, false) || (wants_spreads && prove_a_leader(peg, true)))
            continue;
        if (peg->nodes > published)
            peg_publish(peg);
        published = peg->nodes;
        if (!refute_challengers(peg))
            return true;
    }
    return false;
}

bool peg_prove_best(Peg *peg) {
    if (!peg_refine(peg))
        return false;
    while (peg->seen < peg->contest.count && peg->contest.ranking[peg->seen]->look != NO_LOOK)
        peg->seen++;
    measure_hardness(peg);
    peg->leaders = 1;
    for (peg->effort = 0; !leaders_are_certain(peg) && peg->effort <= LAST_EFFORT; peg->effort++)
        if (!prove_at_effort(peg, false))
            return false;
    return true;
}

bool peg_prove(Peg *peg) {
    if (!peg_prove_best(peg))
        return false;
    peg->leaders = peg->plan->leaders;
    for (peg->effort = 0; peg->effort <= LAST_EFFORT; peg->effort++)
        if (!prove_at_effort(peg, true))
            return false;
    return true;
}
