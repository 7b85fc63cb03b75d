#include "search/preendgame/preendgame.h"

#include <math.h>

#include "search/preendgame/contest.h"

enum {
    LAST_EFFORT = 14,
    RUNNER_UP_LAG = 2, // in effort, while the best move is still in doubt
};

// A proof of one move, split by split, which threads may share.
typedef struct {
    Contender *contender;
    double bar; // it is given up once the move can win no more than this
    int effort;
    bool wants_spread;
    int *splits; // those worth trying, the likeliest to sink the move first
    int count;
    atomic_int next;
    atomic_int most; // the weighted sum of the proofs' upper bounds
} Attempt;

typedef struct {
    const SearchContext *search;
    const PegPlan *plan;
    Contest contest;
    Scene scene;
    Playout *playouts;
    int proving_threads;
    atomic_llong nodes;
    Move best;     // as last published
    int look;      // the closest that the leaders are due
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

int peg_draw_count(const View *view) {
    Outlook outlook = outlook_of(view);
    SplitList list = splits_of(&outlook, 0);
    free(list.splits);
    return list.count;
}

static bool is_over(const Peg *peg) {
    return stop_reached(&peg->search->stop) ||
           (peg->plan->node_budget && peg->nodes >= peg->plan->node_budget);
}

static void publish(Peg *peg) {
    peg->best = peg->contest.ranking[0]->move;
    contest_report(&peg->contest, peg->plan->top, &peg->search->reporter);
}

static Trial trial_of(Peg *peg, Playout *playout, const Contender *contender) {
    const Outlook *outlook = &peg->contest.outlook;
    return (Trial){outlook, &contender->move,
                   scene_after(playout, &peg->scene, &contender->move, outlook->bag)};
}

// Estimates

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
    for (int i; !stop_reached(&peg->enough) && (peg->plan->is_analysis || !is_over(peg)) &&
                (i = atomic_fetch_add(&peg->next, 1)) < peg->end;) {
        Contender *contender = &peg->contest.contenders[i];
        if (contender->look != NO_LOOK)
            continue;
        contest_open(&peg->contest, contender);
        look_at_splits(peg, &peg->playouts[thread], contender, &(atomic_int){0});
        finish_look(peg, contender);
    }
}

// At the first `count` moves, for no more than one part in `divisor` of the time left.
static void glance(Peg *peg, int count, int divisor) {
    peg->task_look = GLANCE;
    peg->next = 0;
    peg->end = min_int(count, peg->contest.count);
    peg->enough = search_sooner(*peg->search, divisor).stop;
    pool_run(peg->search->workers->pool, share_glances, peg);
    contest_rank(&peg->contest);
}

// Takes the shortlist in order, for as long as a share of the budget, or of the time, lasts.
static void take_first_look(Peg *peg) {
    const PegPlan *plan = peg->plan;
    int divisor = peg->search->params->first_look_divisor;
    Stop enough = search_sooner(*peg->search, divisor).stop;
    for (int i = 0; i < peg->contest.count && !stop_reached(&peg->search->stop); i++) {
        Contender *contender = &peg->contest.contenders[i];
        bool is_affordable = !stop_reached(&enough) &&
                             !(plan->node_budget && peg->nodes >= plan->node_budget / divisor);
        if (contender->is_named || (i < plan->shortlist && (i < 2 || is_affordable)))
            look_at(peg, contender, FIRST_PLANNED_LOOK);
    }
    contest_rank(&peg->contest);
}

// Each closer look goes to half as many moves. Once proofs have begun, they are a better use of
// time for all but the leader. Planning cannot mend the static moves that follow one which leaves
// tiles in the bag, so that gets only the first look.
static int look_due(const Peg *peg, int rank) {
    const Contender *contender = peg->contest.ranking[rank];
    int width = peg->search->params->peg_width;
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

// A closer look may sink a move and bring up another, which then needs the same look. Returns false
// if it was stopped.
static bool refine(Peg *peg) {
    Contest *contest = &peg->contest;
    for (int rank = 0; rank < contest->count && contest->ranking[rank]->look != NO_LOOK; rank++) {
        Contender *contender = contest->ranking[rank];
        if (contender->look >= look_due(peg, rank))
            continue;
        if (is_over(peg))
            return false;
        look_at(peg, contender, contender->look + 1);
        contest_rerank(contest, rank);
        rank = -1;
    }
    return !is_over(peg);
}

// Proofs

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

// Returns false if there is nothing to try at this effort.
static bool attempt_begin(const Peg *peg, Attempt *attempt) {
    const SplitList *list = &peg->contest.list;
    const Contender *contender = attempt->contender;
    int most = 0;
    for (int i = 0; i < list->count; i++) {
        const Verdict *verdict = &contender->verdicts[i];
        most += list->splits[i].weight * verdict->proof.most;
        bool is_open = verdict->proof.least < verdict->proof.most;
        if (verdict->effort > attempt->effort || is_open == attempt->wants_spread)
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
    int64_t each = (int64_t)params->first_proof_nodes << 2 * attempt->effort;
    playout->nodes = 0;
    playout->endgame_nodes = each < left ? each : left;
    playout->last_node = each * params->reply_proofs < left ? each * params->reply_proofs : left;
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
    for (int i; attempt->most / total > attempt->bar && !is_over(peg) &&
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
                           peg->effort - is_runner_up * RUNNER_UP_LAG,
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
    for (int rank; !peg->has_new_leader && !is_over(peg) &&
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

static bool is_won(const Peg *peg) {
    return peg->plan->first_win && peg->contest.ranking[0]->least == 1;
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
    while (refine(peg) && !is_won(peg)) {
        if (prove_a_leader(peg, false) || (wants_spreads && prove_a_leader(peg, true)))
            continue;
        if (peg->nodes > published)
            publish(peg);
        published = peg->nodes;
        if (!refute_challengers(peg))
            return true;
    }
    return false;
}

// The best move first, and then the runners-up and the spreads. Returns false if the search is
// over.
static bool prove(Peg *peg) {
    if (!refine(peg))
        return false;
    while (peg->seen < peg->contest.count && peg->contest.ranking[peg->seen]->look != NO_LOOK)
        peg->seen++;
    measure_hardness(peg);
    peg->leaders = 1;
    for (peg->effort = 0; !leaders_are_certain(peg) && peg->effort <= LAST_EFFORT; peg->effort++)
        if (!prove_at_effort(peg, false))
            return false;
    peg->leaders = peg->plan->leaders;
    for (peg->effort = 0; peg->effort <= LAST_EFFORT; peg->effort++)
        if (!prove_at_effort(peg, true))
            return false;
    return true;
}

static void search_moves(Peg *peg) {
    const PegPlan *plan = peg->plan;
    int count = peg->contest.count;

    // Step 1. A first list. An analysis has one at once, and then glances at every move.
    if (plan->is_analysis) {
        glance(peg, plan->shortlist, 1);
        publish(peg);
    }
    take_first_look(peg);
    if (plan->is_analysis)
        glance(peg, count, peg->search->params->first_look_divisor);
    else
        publish(peg);

    // Step 2. Ever closer looks at the leaders.
    for (int look = FIRST_PLANNED_LOOK; look < LOOKS; look++) {
        peg->look = look;
        if (!refine(peg))
            return;
        publish(peg);
    }

    // Step 3. Proofs. In a game, the other moves get only what the shortlist leaves over.
    if (!plan->is_analysis && !prove(peg))
        return;
    glance(peg, count, 1);
    prove(peg);
}

Move peg_solve(const SearchContext *search, PegTools tools, const MoveList *moves,
               const PegPlan *plan, int64_t *nodes) {
    int threads = search->workers->count;
    Peg peg = {
        search,
        plan,
        contest_new(search->view, moves, search->seed),
        .scene = {.grid = search->grid},
        .playouts = allocate((size_t)threads, sizeof(Playout)),
        // How far threads get on a budget depends on their timing.
        .proving_threads = plan->node_budget ? 1 : threads,
        .best = moves->moves[0],
        .look = FIRST_PLANNED_LOOK,
    };
    peg.hardness = allocate((size_t)peg.contest.list.count, sizeof *peg.hardness);
    for (int i = 0; i < moves->count; i++)
        peg.contest.contenders[i].is_named = move_list_find(plan->named, &moves->moves[i]) >= 0;
    for (int thread = 0; thread < threads; thread++) {
        Playout *playout = &peg.playouts[thread];
        playout->search = search;
        playout->worker = search->workers->each[thread];
        playout->planner = &tools.planners[thread];
        playout->solver = &tools.solvers[thread];
        playout->table = tools.table;
        playout->depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH;
    }
    grid_refresh(search->grid);
    search_moves(&peg);

    // A move that leads only for want of a closer look does not displace the last that was
    // published.
    const Contender *leader = peg.contest.ranking[0];
    if (leader->look >= look_due(&peg, 0) || contender_is_proven(leader))
        publish(&peg);
    *nodes += peg.nodes;
    for (int thread = 0; thread < threads; thread++)
        playout_free(&peg.playouts[thread]);
    free(peg.playouts);
    free(peg.hardness);
    contest_free(&peg.contest);
    return peg.best;
}
