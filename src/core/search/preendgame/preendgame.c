#include "search/preendgame/preendgame.h"

int peg_draw_count(const View *view) {
    Outlook outlook = outlook_of(view);
    SplitList list = splits_of(&outlook, 0);
    free(list.splits);
    return list.count;
}

// With so few draws, most are quicker to prove than to estimate, so no move gets a further look.
// Half of any limit is kept for the looks, which tell apart the moves that win equally.
static void prove_early(Peg *peg) {
    const SearchContext whole = *peg->search;
    int64_t budget = peg->plan->node_budget;
    *peg->search = search_sooner(whole, 2);
    peg->plan->node_budget = (budget ? budget : whole.params->peg_nodes) / 2 + 1;
    if (peg_refine(peg))
        peg_publish(peg);
    peg->width = 0;
    if (peg_prove_best(peg) && !peg_is_won(peg))
        peg_publish(peg);
    *peg->search = whole;
    peg->plan->node_budget = budget;
    peg->width = whole.params->peg_width;
    peg->seen = 0;
}

static void search_moves(Peg *peg) {
    const PegPlan *plan = peg->plan;
    const SearchParams *params = peg->search->params;
    int count = peg->contest.count;
    bool proves_early = plan->is_analysis && peg->contest.outlook.bag <= params->early_proof_bag;
    peg->width = proves_early ? params->early_width : params->peg_width;

    // Step 1. A first list. An analysis has one at once, and then glances at every move.
    if (plan->is_analysis) {
        peg_glance(peg, plan->shortlist, 1);
        peg_publish(peg);
    }
    peg_take_first_look(peg, proves_early ? peg->width : plan->shortlist);
    if (plan->is_analysis)
        peg_glance(peg, count, params->first_look_divisor);
    else
        peg_publish(peg);
    if (proves_early) {
        prove_early(peg);
        if (peg_is_won(peg))
            return;
        peg_take_first_look(peg, plan->shortlist);
    }

    // Step 2. Ever closer looks at the leaders.
    for (int look = FIRST_PLANNED_LOOK; look < LOOKS; look++) {
        peg->look = look;
        if (!peg_refine(peg))
            return;
        peg_publish(peg);
    }

    // Step 3. Proofs. In a game, the other moves get only what the shortlist leaves over.
    if (!plan->is_analysis && !peg_prove(peg))
        return;
    peg_glance(peg, count, 1);
    peg_prove(peg);
}

Move peg_solve(const SearchContext *search, PegTools tools, const MoveList *moves,
               const PegPlan *plan, int64_t *nodes) {
    int threads = search->workers->count;
    SearchContext own_search = *search;
    PegPlan own_plan = *plan;
    Peg peg = {
        &own_search,
        &own_plan,
        contest_new(search->view, moves, search->seed),
        .scene = {.grid = search->grid},
        .playouts = allocate((size_t)threads, sizeof(Playout)),
        // How far threads get on a budget depends on their timing.
        .proving_threads = plan->node_budget ? 1 : threads,
        .best = moves->moves[0],
        .look = FIRST_PLANNED_LOOK,
    };
    if (plan->inference)
        splits_infer(&peg.contest.list, &peg.contest.outlook, plan->inference);
    peg.hardness = allocate((size_t)peg.contest.list.count, sizeof *peg.hardness);
    for (int i = 0; i < moves->count; i++)
        peg.contest.contenders[i].is_named = move_list_find(plan->named, &moves->moves[i]) >= 0;
    for (int thread = 0; thread < threads; thread++) {
        Playout *playout = &peg.playouts[thread];
        playout->search = peg.search;
        playout->worker = search->workers->each[thread];
        playout->planner = &tools.planners[thread];
        playout->solver = &tools.solvers[thread];
        solver_reset(playout->solver);
        playout->cache = playout->solver->cache;
        playout->table = tools.table;
        playout->depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH;
    }
    grid_refresh(search->grid);
    search_moves(&peg);

    // A move that leads only for want of a closer look does not displace the last that was
    // published.
    const Contender *leader = peg.contest.ranking[0];
    if (leader->look >= peg_look_due(&peg, 0) || contender_is_proven(leader))
        peg_publish(&peg);
    *nodes += peg.nodes;
    for (int thread = 0; thread < threads; thread++) {
        playout_free(&peg.playouts[thread]);
        planner_trim(&tools.planners[thread]);
        solver_trim(&tools.solvers[thread]);
    }
    free(peg.playouts);
    free(peg.hardness);
    contest_free(&peg.contest);
    return peg.best;
}
