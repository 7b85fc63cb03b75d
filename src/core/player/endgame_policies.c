// The policies for an empty bag.
#include "player/policy.h"
#include "search/endgame/qstick.h"
#include "search/endgame/slowplay.h"

enum { SOLVER_NODES_IN_PLAY = 500000 };

// The only moves to consider, with their slots; or none if any move will do.
static const MoveList *permitted_moves(Thought *thought) {
    const MoveList *only = &thought->limits->only_moves;
    return only->count > 0 ? thought_candidates(thought, only->count) : only;
}

typedef const EndgameLine *Planning(Planner *, const Reporter *);

static const EndgameLine *make_plan(Thought *thought, Planning *choose, const Reporter *reporter) {
    Player *player = thought->player;
    const View *view = thought->view;
    Planner *planner = worker_planner(player->team->workers[0]);
    const Rack racks[] = {*view_rack(view), *view_other_rack(view)};
    planner_begin(planner, player->grid, racks, view->position.scoreless_turns,
                  permitted_moves(thought), thought->stop);
    for (int i = 0; i < thought->limits->extra_moves.count; i++)
        planner_add(planner, &thought->limits->extra_moves.moves[i]);
    const EndgameLine *plan = choose(planner, reporter);
    thought->nodes += planner->duel.nodes;
    return plan;
}

static Move adopt(const Thought *thought, const EndgameLine *plan) {
    const Reporter *reporter = &thought->request->reporter;
    if (reporter->endgame)
        reporter->endgame(reporter->context, plan, 1);
    return plan->moves[0];
}

Move choose_by_slowplay(Thought *thought) {
    return adopt(thought, make_plan(thought, slowplay_choose, &thought->request->reporter));
}

Move choose_by_qstick(Thought *thought) {
    return adopt(thought, make_plan(thought, qstick_choose, &thought->request->reporter));
}

static EndgameLine solve(Thought *thought) {
    Player *player = thought->player;
    const Request *request = thought->request;
    bool has_budget =
        request->mode == MODE_AUTO && thought_has_own_budget(thought) && !thought->limits->depth;
    EndgamePlan plan = {
        .depth = thought->limits->depth,
        .top = thought_top(thought, 1),
        .first_win = thought->limits->first_win,
        .node_limit = has_budget ? SOLVER_NODES_IN_PLAY : 0,
        .table_bytes = (size_t)request->endgame_hash_mb << 20,
        .only_moves = permitted_moves(thought),
        .stop = thought->stop,
    };
    return endgame_solve(player->team, player_solvers(player), player->grid, thought->view, &plan,
                         &request->reporter, &thought->nodes);
}

// One ply favours the move whose single reply flatters it most, and loses about 12 points a game.
// So until the solver has finished two, qstick's few milliseconds give the better move.
Move choose_by_solving(Thought *thought) {
    enum { TRUSTED_DEPTH = 3 };
    const Limits *limits = thought->limits;
    bool may_be_hurried = thought->request->mode == MODE_AUTO && thought->stop.deadline &&
                          !limits->depth && !limits->first_win && thought_top(thought, 1) == 1;
    const EndgameLine *quick =
        may_be_hurried ? make_plan(thought, qstick_choose, &(Reporter){0}) : NULL;
    EndgameLine solved = solve(thought);
    return !quick || solved.exact || solved.depth >= TRUSTED_DEPTH ? solved.moves[0]
                                                                   : adopt(thought, quick);
}
