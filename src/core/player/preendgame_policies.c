// The policies for the last tiles in the bag.
#include <limits.h>

#include "player/policy.h"
#include "search/preendgame/preendgame.h"
#include "search/sim/sim.h"

// What a draw to play out costs on a slow machine.
enum { DRAW_NS = 800000 };

static bool plays_at_least(const Move *move, int tiles) {
    return (move->kind == MOVE_PLAY ? move->count : 0) >= tiles;
}

// Puts the moves that are not in `first` after it, by static equity.
static MoveList with_other_moves(PolicyContext *context, const MoveList *first, int fewest_tiles) {
    MoveList moves = {0};
    for (int i = 0; i < first->count; i++)
        move_list_add(&moves, &first->moves[i]);
    int count = moves.count;
    const MoveList *every = policy_candidates(context, INT_MAX);
    for (const Move *move = every->moves; move < every->moves + every->count; move++)
        if (plays_at_least(move, fewest_tiles) &&
            move_list_find(&(MoveList){moves.moves, count, count}, move) < 0)
            move_list_add(&moves, move);
    return moves;
}

// The plan needs only what differs between a game and an analysis.
static Move solve_preendgame(PolicyContext *context, const MoveList *shortlist, int fewest_tiles,
                             PegPlan plan) {
    Player *player = context->player;
    const Limits *limits = context->limits;
    plan.top = policy_top(context, DEFAULT_TOP);
    plan.shortlist = shortlist->count;
    plan.depth = limits->depth;
    plan.first_win = limits->first_win;
    plan.named = &limits->extra_moves;
    if (!policy_has_own_budget(context))
        plan.node_budget = 0;
    MoveList moves = with_other_moves(context, shortlist, fewest_tiles);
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
    return solve_preendgame(context, policy_favourites(context, params->peg_width), 0, plan);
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

static Move solve_for_a_game(PolicyContext *context, MoveList *shortlist, int fewest_tiles) {
    const SearchParams *params = context->search.params;
    shortlist->count = min_int(shortlist->count, params->peg_finalists);
    PegPlan plan = {.leaders = 2, .node_budget = params->peg_nodes_in_play};
    // A lone guess, as after a bingo, says nothing that the tiles do not.
    if (context->inference && context->inference->count > 1)
        plan.inference = context->inference;
    return solve_preendgame(context, shortlist, fewest_tiles, plan);
}

// Careful rollouts follow a move that leaves a tile in the bag better than the search does. So it
// gets only the time that they leave over, and only the moves that empty the bag.
static Move choose_with_two_in_the_bag(PolicyContext *context, int candidates) {
    MoveList *moves = simulate_candidates(context, &context->search, candidates, true);
    if (!plays_at_least(&moves->moves[0], LAST_TILES) || !can_afford_preendgame(context))
        return moves->moves[0];
    int kept = 0;
    for (int i = 0; i < moves->count; i++)
        if (plays_at_least(&moves->moves[i], LAST_TILES))
            moves->moves[kept++] = moves->moves[i];
    moves->count = kept;
    return solve_for_a_game(context, moves, LAST_TILES);
}

// A simulation picks the few moves that there is time to solve.
Move choose_by_simulation_then_preendgame(PolicyContext *context) {
    if (policy_names_its_simulation(context))
        return choose_by_simulation(context);
    const SearchParams *params = context->search.params;
    int bag = context->search.view->position.bag;
    bool has_stages = context->search.evaluator->sees_board;
    int widening = bag <= LAST_TILES ? params->last_widening
                   : has_stages      ? params->late_widening
                                     : 1;
    int candidates = context->request->strategy.candidates * widening;
    if (!can_afford_preendgame(context) || (has_stages && bag > LAST_TILES))
        return simulate_candidates(context, &context->search, candidates, true)->moves[0];
    if (has_stages && bag == LAST_TILES)
        return choose_with_two_in_the_bag(context, candidates);
    SearchContext sifting = search_sooner(context->search, params->peg_time_divisor);
    sifting.reporter = (Reporter){0};
    return solve_for_a_game(context, simulate_candidates(context, &sifting, candidates, false), 0);
}
