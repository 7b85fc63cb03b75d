#include "search/preendgame/preendgame.h"

enum { LAST_LEVEL = 20 };

typedef struct {
    Move move;
    int order; // as given, which settles ties
    int level; // of the effort that it has had; -1 for none
    DrawList draws;
    double win;
    double gain;
    bool proven;
    bool settled;
} PegMove;

typedef struct {
    const SearchContext *search;
    Solver *solvers;
    Planner *planners;
    const PegPlan *plan;
    PegMove *moves;
    int count;

    PegMove *current;
    DrawLimits limits;
    atomic_int next_draw;
    atomic_llong nodes;
} Peg;

int peg_draw_count(const View *view) {
    DrawList list = draws_for(view, &(Move){.count = RACK_SIZE}, 0);
    free(list.draws);
    return list.count;
}

static void play_out_draws(void *context, int thread) {
    Peg *peg = context;
    DrawList *list = &peg->current->draws;
    DrawTools tools = {peg->search->workers->each[thread], &peg->planners[thread],
                       &peg->solvers[thread]};
    for (int i; !stop_reached(&peg->search->stop) &&
                (i = atomic_fetch_add(&peg->next_draw, 1)) < list->count;)
        if (!list->draws[i].settled)
            peg->nodes += draw_play_out(peg->search, &list->draws[i], &peg->current->move,
                                        peg->limits, tools);
}

static Outcome outcome_of(const Peg *peg, const Draw *draw) {
    int spread = position_spread(&peg->search->view->position) + draw->gain;
    return (Outcome)(OUTCOME_TIE + (spread > 0) - (spread < 0));
}

// Returns false if it was stopped.
static bool evaluate(Peg *peg, PegMove *entry, int level) {
    if (entry->level < 0)
        entry->draws = draws_for(peg->search->view, &entry->move, peg->search->seed);
    peg->current = entry;
    peg->limits.level = level;
    peg->next_draw = 0;
    pool_run(peg->search->workers->pool, play_out_draws, peg);
    if (stop_reached(&peg->search->stop))
        return false;

    double weight = 0;
    double wins = 0;
    double gains = 0;
    entry->proven = entry->settled = true;
    for (const Draw *draw = entry->draws.draws; draw < entry->draws.draws + entry->draws.count;
         draw++) {
        weight += draw->weight;
        wins += draw->weight * outcome_of(peg, draw) / OUTCOME_WIN;
        gains += draw->weight * draw->gain;
        entry->proven &= draw->proven;
        entry->settled &= draw->settled;
    }
    assert(weight > 0 && wins <= weight);
    entry->win = wins / weight;
    entry->gain = gains / weight;
    entry->level = level;
    return true;
}

static int compare_moves(const void *first, const void *second) {
    const PegMove *a = first;
    const PegMove *b = second;
    if (a->win != b->win)
        return a->win > b->win ? -1 : 1;
    if (a->gain != b->gain)
        return a->gain > b->gain ? -1 : 1;
    return a->order - b->order;
}

static void rank_moves(Peg *peg) {
    qsort(peg->moves, (size_t)peg->count, sizeof *peg->moves, compare_moves);
}

static bool is_over_budget(const Peg *peg, int divisor) {
    return peg->plan->node_budget && peg->nodes >= peg->plan->node_budget / divisor;
}

// Takes the moves in order for as long as a share of the budget, or of the time, lasts.
static void take_first_look(Peg *peg) {
    int divisor = peg->search->params->first_look_divisor;
    Stop enough = {.deadline = search_sooner(*peg->search, divisor).stop.deadline};
    int seen = 0;
    while (
        seen < peg->count &&
        (seen < peg->plan->leaders || !(is_over_budget(peg, divisor) || stop_reached(&enough))) &&
        evaluate(peg, &peg->moves[seen], 0))
        seen++;
    if (seen < peg->count)
        free(peg->moves[seen].draws.draws);
    peg->count = seen;
    rank_moves(peg);
}

// A closer look may sink a move and bring up another, which then needs the same look.
static bool refine(Peg *peg, int level) {
    int width = min_int(peg->count,
                        max_int(peg->plan->leaders, peg->search->params->peg_width >> (level - 1)));
    for (int rank = 0; rank < width; rank++) {
        PegMove *entry = &peg->moves[rank];
        if (entry->level == level || entry->settled)
            continue;
        if (is_over_budget(peg, 1) || !evaluate(peg, entry, level))
            return false;
        rank_moves(peg);
        rank = -1;
    }
    return true;
}

static bool is_settled(const Peg *peg) {
    if (peg->plan->first_win && peg->moves[0].proven && peg->moves[0].win == 1)
        return true;
    for (int rank = 0; rank < min_int(peg->count, peg->plan->leaders); rank++)
        if (!peg->moves[rank].settled)
            return false;
    return true;
}

static PegLine line_of(const Peg *peg, const PegMove *entry, PegDraw *draws) {
    int bag = peg->search->view->position.bag;
    for (int i = 0; i < entry->draws.count; i++) {
        draws[i] =
            (PegDraw){.count = (uint8_t)bag, .outcome = outcome_of(peg, &entry->draws.draws[i])};
        memcpy(draws[i].tiles, entry->draws.draws[i].bag, (size_t)bag);
    }
    return (PegLine){entry->move, entry->win,
                     entry->gain, entry->proven && bag <= MAX_ENUMERATED_BAG,
                     draws,       entry->draws.count};
}

static void report(const Peg *peg, const Reporter *reporter) {
    if (!reporter->peg)
        return;
    int count = min_int(peg->count, peg->plan->top);
    size_t draw_count = 0;
    for (int rank = 0; rank < count; rank++)
        draw_count += (size_t)peg->moves[rank].draws.count;
    PegLine *lines = allocate((size_t)count, sizeof *lines);
    PegDraw *draws = allocate(draw_count, sizeof *draws);
    for (int rank = 0, used = 0; rank < count; used += lines[rank++].draw_count)
        lines[rank] = line_of(peg, &peg->moves[rank], draws + used);
    reporter->peg(reporter->context, lines, count);
    free(lines);
    free(draws);
}

int64_t peg_solve(const SearchContext *search, Solver *solvers, Planner *planners, MoveList *moves,
                  const PegPlan *plan) {
    Peg peg = {
        search,
        solvers,
        planners,
        plan,
        .moves = allocate((size_t)moves->count, sizeof(PegMove)),
        .count = moves->count,
        .limits = {.depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH},
    };
    for (int i = 0; i < moves->count; i++)
        peg.moves[i] = (PegMove){moves->moves[i], .order = i, .level = -1};
    grid_refresh(search->grid);
    take_first_look(&peg);

    // Half a level would rank moves that were looked at closely against ones that were not.
    for (int level = 1; peg.count > 0; level++) {
        moves->moves[0] = peg.moves[0].move;
        report(&peg, &search->reporter);
        if (level > LAST_LEVEL || is_settled(&peg) || !refine(&peg, level))
            break;
    }
    for (int i = 0; i < peg.count; i++)
        free(peg.moves[i].draws.draws);
    free(peg.moves);
    return peg.nodes;
}
