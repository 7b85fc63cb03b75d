// Which moves of a pre-endgame are estimated, on which splits, and how closely.
#include <math.h>

#include "search/preendgame/peg.h"

static int splits_for_look(const Peg *peg, int look) {
    const SearchParams *params = peg->search->params;
    int count = look == GLANCE ? params->glanced_splits : params->planned_splits;
    for (int closer = FIRST_PLANNED_LOOK; closer < look; closer++)
        count *= 3;
    return min_int(count, peg->contest.list.count);
}

// Takes splits from `next` until the look has had them all.
static void look_at_splits(Peg *peg, Playout *playout, Contender *contender, atomic_int *next) {
    int look = peg->task_look;
    Trial trial = trial_of(peg, playout, contender);
    for (int i; (i = atomic_fetch_add(next, 1)) < splits_for_look(peg, look);) {
        const Split *split = &peg->contest.list.splits[i];
        Verdict *verdict = &contender->verdicts[i];
        if (verdict->look >= look)
            continue;
        Draw draws[MAX_DRAWS];
        const Draw *draw = &draws[i % draws_of(split, trial.move, draws)];
        playout->nodes = 0;
        EndgameEstimate estimate = playout_estimate(
            playout, &trial.scene, world_after(trial.outlook, split, draw, trial.move), look);
        peg->nodes += playout->nodes;
        if (stop_reached(&peg->search->stop))
            return;
        verdict->spread = (int)lround(estimate.spread);
        verdict->chance = (uint16_t)estimate_win_chance(estimate);
        verdict->look = (int8_t)look;
    }
}

static void finish_look(Peg *peg, Contender *contender) {
    if (stop_reached(&peg->search->stop))
        return;
    contender->look = peg->task_look;
    contest_sum_up(&peg->contest, contender);
}

static void share_look(void *context, int thread) {
    Peg *peg = context;
    look_at_splits(peg, &peg->playouts[thread], peg->current, &peg->next);
}

static void look_at(Peg *peg, Contender *contender, int look) {
    contest_open(&peg->contest, contender);
    peg->current = contender;
    peg->task_look = look;
    peg->next = 0;
    pool_run(peg->search->workers->pool, share_look, peg);
    finish_look(peg, contender);
}

static void share_glances(void *context, int thread) {
    Peg *peg = context;
    for (int i; !stop_reached(&peg->enough) && (peg->plan->is_analysis || !peg_is_over(peg)) &&
                (i = atomic_fetch_add(&peg->next, 1)) < peg->end;) {
        Contender *contender = &peg->contest.contenders[i];
        if (contender->look != NO_LOOK)
            continue;
        contest_open(&peg->contest, contender);
        atomic_int next_split = 0;
        look_at_splits(peg, &peg->playouts[thread], contender, &next_split);
        finish_look(peg, contender);
    }
}

void peg_glance(Peg *peg, int count, int divisor) {
    peg->task_look = GLANCE;
    peg->next = 0;
    peg->end = min_int(count, peg->contest.count);
    peg->enough = search_sooner(*peg->search, divisor).stop;
    pool_run(peg->search->workers->pool, share_glances, peg);
    contest_rank(&peg->contest);
}

void peg_take_first_look(Peg *peg, int count) {
    const PegPlan *plan = peg->plan;
    int divisor = peg->search->params->first_look_divisor;
    Stop enough = search_sooner(*peg->search, divisor).stop;
    for (int i = 0; i < peg->contest.count && !stop_reached(&peg->search->stop); i++) {
        Contender *contender = &peg->contest.contenders[i];
        bool is_affordable = !stop_reached(&enough) &&
                             !(plan->node_budget && peg->nodes >= plan->node_budget / divisor);
        if (contender->look < FIRST_PLANNED_LOOK &&
            (contender->is_named || (i < count && (i < 2 || is_affordable))))
            look_at(peg, contender, FIRST_PLANNED_LOOK);
    }
    contest_rank(&peg->contest);
}

int peg_look_due(const Peg *peg, int rank) {
    const Contender *contender = peg->contest.ranking[rank];
    int width = peg->width;
    if (rank >= width && !contender->is_named)
        return GLANCE;
    if (contender->move.count < peg->contest.outlook.bag)
        return FIRST_PLANNED_LOOK;
    if (rank == 0 || contender->is_named)
        return peg->look;
    if (peg->seen > 0)
        return rank < peg->plan->leaders ? peg->look : FIRST_PLANNED_LOOK;
    int look = peg->look;
    while (rank >= width >> (look - 1))
        look--;
    return look;
}

bool peg_refine(Peg *peg) {
    Contest *contest = &peg->contest;
    for (int rank = 0; rank < contest->count && contest->ranking[rank]->look != NO_LOOK; rank++) {
        Contender *contender = contest->ranking[rank];
        if (contender->look >= peg_look_due(peg, rank))
            continue;
        if (peg_is_over(peg))
            return false;
        look_at(peg, contender, contender->look + 1);
        contest_rerank(contest, rank);
        rank = -1;
    }
    return !peg_is_over(peg);
}
