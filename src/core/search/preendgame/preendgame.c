#include "search/preendgame/preendgame.h"

int peg_draw_count(const View *view) {
    Outlook outlook = outlook_of(view);
    SplitList list = splits_of(&outlook, 0);
    free(list.splits);
    return list.count;
}

static void search_moves(Peg *peg) {
    const PegPlan *plan = peg->plan;
    int count = peg->contest.count;

    // Step 1. A first list. An analysis has one at once, and then glances at every move.
    if (plan->is_analysis) {
        peg_glance(peg, plan->shortlist, 1);
        peg_publish(peg);
    }
    peg_take_first_look(peg);
    if (plan->is_analysis)
        peg_glance(peg, count, peg->search->params->first_look_divisor);
    else
        peg_publish(peg);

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
    if (leader->look >= peg_look_due(&peg, 0) || contender_is_proven(leader))
        peg_publish(&peg);
    *nodes += peg.nodes;
    for (int thread = 0; thread < threads; thread++)
        playout_free(&peg.playouts[thread]);
    free(peg.playouts);
    free(peg.hardness);
    contest_free(&peg.contest);
    return peg.best;
}
