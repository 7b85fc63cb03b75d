// The policies for an empty bag.
#include "player/policy.h"
#include "search/endgame/qstick.h"
#include "search/endgame/slowplay.h"

// The only moves to consider, with their slots; or none if any move will do.
static const MoveList *permitted_moves(PolicyContext *context) {
    const MoveList *only = &context->limits->only_moves;
    return only->count > 0 ? policy_candidates(context, only->count) : only;
}

typedef const EndgameLine *Planning(Planner *, const Reporter *);

static const EndgameLine *make_plan(PolicyContext *context, Planning *choose,
                                    const Reporter *reporter) {
    Player *player = context->player;
    const View *view = context->search.view;
    Planner *planner = &player->planners[0];
    const EndgameStart start = endgame_start_of(view, player->grid);
    planner_begin(planner, context->search.params, &start, permitted_moves(context),
                  context->search.stop);
    for (int i = 0; i < context->limits->extra_moves.count; i++)
        planner_add(planner, &context->limits->extra_moves.moves[i]);
    const EndgameLine *plan = choose(planner, reporter);
    context->nodes += planner->state.nodes;
    return plan;
}

static Move adopt(const PolicyContext *context, const EndgameLine *plan) {
    const Reporter *reporter = &context->search.reporter;
    if (reporter->endgame)
        reporter->endgame(reporter->context, plan, 1);
    return plan->moves[0];
}

Move choose_by_slowplay(PolicyContext *context) {
    return adopt(context, make_plan(context, slowplay_choose, &context->search.reporter));
}

Move choose_by_qstick(PolicyContext *context) {
    return adopt(context, make_plan(context, qstick_choose, &context->search.reporter));
}

static EndgameLine solve(PolicyContext *context) {
    const Request *request = context->request;
    bool has_budget =
        request->mode == MODE_AUTO && policy_has_own_budget(context) && !context->limits->depth;
    EndgamePlan plan = {
        .depth = context->limits->depth,
        .top = policy_top(context, 1),
        .first_win = context->limits->first_win,
        .node_limit = has_budget ? context->search.params->solver_nodes_in_play : 0,
        .only_moves = permitted_moves(context),
    };
    return endgame_solve(&context->search, context->player->solvers, policy_begin_solving(context),
                         &plan, &context->nodes);
}

// One ply favours the move whose single reply flatters it most, and loses about 5 points a game.
// So until the solver is deep enough, qstick's few milliseconds give the better move.
Move choose_by_solving(PolicyContext *context) {
    const Limits *limits = context->limits;
    bool may_be_hurried = context->request->mode == MODE_AUTO && context->search.stop.deadline &&
                          !limits->depth && !limits->first_win && policy_top(context, 1) == 1;
    const EndgameLine *quick =
        may_be_hurried ? make_plan(context, qstick_choose, &(Reporter){0}) : NULL;
    EndgameLine solved = solve(context);
    return !quick || solved.exact || solved.depth >= context->search.params->trusted_depth
               ? solved.moves[0]
               : adopt(context, quick);
}
