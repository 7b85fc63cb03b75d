// The policies for the last tiles in the bag.
#include <limits.h>

#include "player/policy.h"
#include "search/preendgame/preendgame.h"

// What a draw to play out costs on a slow machine.
enum { DRAW_NS = 800000 };

// Puts the moves that are not in `first` after it, by static equity.
static MoveList with_every_move(PolicyContext *context, const MoveList *first) {
    MoveList moves = {0};
    for (int i = 0; i < first->count; i++)
        move_list_add(&moves, &first->moves[i]);
    int count = moves.count;
    const MoveList *every = policy_candidates(context, INT_MAX);
    for (const Move *move = every->moves; move < every->moves + every->count; move++)
        if (move_list_find(&(MoveList){moves.moves, count, count}, move) < 0)
            move_list_add(&moves, move);
    return moves;
}

// The plan needs only what differs between a game and an analysis.
static Move solve_preendgame(PolicyContext *context, const MoveList *shortlist, PegPlan plan) {
    Player *player = context->player;
    const Limits *limits = context->limits;
    plan.top = policy_top(context, DEFAULT_TOP);
    plan.shortlist = shortlist->count;
    plan.depth = limits->depth;
    plan.first_win = limits->first_win;
    plan.named = &limits->extra_moves;
    if (!policy_has_own_budget(context))
        plan.node_budget = 0;
    MoveList moves = with_every_move(context, shortlist);
    PegTools tools = {player->solvers, player->planners, policy_begin_solving(context)};
    Move best = peg_solve(&context->search, tools, &moves, &plan, &context->nodes);
    move_list_free(&moves);
    return best;
}

Move choose_by_preendgame(PolicyContext *context) {
    enum { USUAL_LEADERS = 4 };
    const SearchParams *params = context->search.params;
    PegPlan plan = {
        .leaders = policy_top(context, max_int(context->limits->only_moves.count, USUAL_LEADERS)),
        .is_analysis = true,
        .node_budget = params->peg_nodes,
    };
    return solve_preendgame(context, policy_favourites(context, params->peg_width), plan);
}

static bool can_afford_preendgame(const PolicyContext *context) {
    const SearchParams *params = context->search.params;
    int64_t draws = peg_draw_count(context->search.view);
    if (!context->search.stop.deadline)
        return draws <= params->most_untimed_draws;
    int64_t time_left =
        (context->search.stop.deadline - clock_now()) * context->player->workers->count;
    return draws * params->fewest_peg_finalists * DRAW_NS < time_left;
}

// A simulation picks the few moves that there is time to solve.
Move choose_by_simulation_then_preendgame(PolicyContext *context) {
    enum { LAST_TILES = 2 };
    const SearchParams *params = context->search.params;
    bool is_last = context->search.view->position.bag <= LAST_TILES;
    // With more, most moves leave tiles in the bag, and careful rollouts follow those better.
    if (policy_names_its_simulation(context) || (!is_last && context->search.evaluator->sees_board))
        return choose_by_simulation(context);
    int candidates = context->request->strategy.candidates * (is_last ? params->last_widening : 1);
    if (!can_afford_preendgame(context))
        return simulate_candidates(context, &context->search, candidates, true)->moves[0];
    SearchContext sifting = search_sooner(context->search, params->peg_time_divisor);
    sifting.reporter = (Reporter){0};
    MoveList *moves = simulate_candidates(context, &sifting, candidates, false);
    moves->count = min_int(moves->count, params->peg_finalists);
    PegPlan plan = {.leaders = 2, .node_budget = params->peg_nodes_in_play};
    // A lone guess, as after a bingo, says nothing that the tiles do not.
    if (context->inference && context->inference->count > 1)
        plan.inference = context->inference;
    return solve_preendgame(context, moves, plan);
}
