#include "search/endgame/estimate.h"

#include <math.h>

int outlook_win_chance(Outlook outlook) {
    if (outlook.doubt == 0)
        return win_chance_at_end((int)outlook.spread);
    return (int)lround(CERTAIN / (1 + exp(-outlook.spread / outlook.doubt)));
}

// A static first move neither plans a way out nor blocks. So with best play the first mover does
// better, and by most of whatever a big reply scored.
static Outlook corrected(int spread, int first_mover, int reply_score) {
    enum { ORDINARY_REPLY = 30 };
    double excess = max_int(0, reply_score - ORDINARY_REPLY);
    double missed = 4 + 0.85 * excess;
    return (Outlook){spread + (first_mover ? -missed : missed), 6 + 0.2 * excess};
}

Outlook outlook_by_static_play(Worker *worker, Grid *grid, const Leaves *leaves, World *world,
                               int64_t *nodes) {
    const Rules *rules = &grid->rules;
    int first_mover = world->mover;
    int reply_score = 0;
    int turns = 0;
    while (true) {
        Move move = worker_static_move(worker, grid, leaves, world);
        world_play(world, &move, NULL);
        if (++turns == 2)
            reply_score = move.score;
        if (world_is_over(world, rules))
            break;
        grid = worker_play(worker, grid, &move);
    }
    *nodes += turns;
    int spread = world_final_spread(world, rules->alphabet);
    return turns == 1 ? (Outlook){spread, 0} : corrected(spread, first_mover, reply_score);
}

// Trying both sides' moves keeps these free of the bias that a search of one ply has.
static const Round looks[LOOKS][5] = {
    [LOOK_GLANCE] = {{6, {3, 2}}},
    [LOOK_BRIEF] = {{20, {1}}, {5, {3, 2}}, {2, {8, 3}}},
    [LOOK_CLOSE] = {{64, {1}}, {24, {4, 2}}, {8, {12, 5, 2}}, {3, {30, 10, 4, 2}}},
};

int spread_by_planning(Worker *worker, const Grid *grid, const World *world, Look look, Stop stop,
                       int64_t *nodes) {
    enum { NODE_BUDGET = 3000 };
    static const MoveList any_move;
    Planner *planner = worker_planner(worker);
    const Rack racks[] = {world->racks[world->mover], world->racks[!world->mover]};
    planner_begin(planner, grid, racks, world->scoreless_turns, &any_move, stop);
    planner_add_promising(planner, looks[look][0].plans);
    int gain = planner_choose(planner, looks[look], NODE_BUDGET)->spread;
    *nodes += planner->duel.nodes;
    return world->spread + (world->mover ? -gain : gain);
}
