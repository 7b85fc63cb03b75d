// The policies for an empty bag.
#include "player/policy.h"
#include "search/qstick.h"
#include "search/slowplay.h"

enum { SOLVER_NODES_IN_PLAY = 500000 };

// The only moves to consider, with their slots; or none if any move will do.
static const MoveList *permitted_moves(Thought *thought) {
    const MoveList *only = &thought->limits->only_moves;
    return only->count > 0 ? thought_candidates(thought, only->count) : only;
}

static Move follow_strategy(Thought *thought,
                            const EndgameLine *(*choose)(Planner *, const Reporter *)) {
    Player *player = thought->player;
    const View *view = thought->view;
    if (!player->planner)
        player->planner = allocate(1, sizeof *player->planner);
    const Rack racks[] = {*view_rack(view), *view_other_rack(view)};
    planner_begin(player->planner, player->grid, racks, view->position.scoreless_turns,
                  permitted_moves(thought), thought->stop);
    for (int i = 0; i < thought->limits->extra_moves.count; i++)
        planner_add(player->planner, &thought->limits->extra_moves.moves[i]);
    const Reporter *reporter = &thought->request->reporter;
    const EndgameLine *plan = choose(player->planner, reporter);
    thought->nodes += player->planner->duel.nodes;
    if (reporter->endgame)
        reporter->endgame(reporter->context, plan, 1);
    return plan->moves[0];
}

Move choose_by_slowplay(Thought *thought) {
    return follow_strategy(thought, slowplay_choose);
}

Move choose_by_qstick(Thought *thought) {
    return follow_strategy(thought, qstick_choose);
}

Move choose_by_solving(Thought *thought) {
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
                         &request->reporter, &thought->nodes)
        .moves[0];
}
