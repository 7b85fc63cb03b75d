// The policies for an empty bag.
#include "player/policy.h"
#include "search/qstick.h"
#include "search/slowplay.h"

enum { SOLVER_NODES_IN_PLAY = 500000 };

static Move follow_strategy(Thought *thought,
                            const EndgameLine *(*choose)(Planner *, const Reporter *)) {
    Player *player = thought->player;
    const View *view = thought->view;
    if (!player->planner)
        player->planner = allocate(1, sizeof *player->planner);
    const Rack racks[] = {*view_rack(view), *view_other_rack(view)};
    planner_begin(player->planner, player->grid, racks, view->position.scoreless_turns,
                  &thought->limits->only_moves, thought->stop);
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
        .only_moves = &thought->limits->only_moves,
        .stop = thought->stop,
    };
    return endgame_solve(player->team, player_solvers(player), player->grid, thought->view, &plan,
                         &request->reporter, &thought->nodes)
        .moves[0];
}
