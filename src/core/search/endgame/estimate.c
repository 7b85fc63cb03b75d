#include "search/endgame/estimate.h"

#include <math.h>

int estimate_win_chance(EndgameEstimate estimate) {
    if (estimate.scale == 0)
        return win_chance_at_end((int)estimate.spread);
    return (int)lround(CERTAIN / (1 + exp(-estimate.spread / estimate.scale)));
}

// A static first move neither plans a way out nor blocks. So with best play the first mover does
// better, and by most of whatever a big reply scored.
static EndgameEstimate corrected(const SearchParams *params, int spread, int first_mover,
                                 int reply_score) {
    double excess = max_int(0, reply_score - params->ordinary_reply);
    double missed = params->first_mover_bonus + params->blocked_share * excess;
    return (EndgameEstimate){spread + (first_mover ? -missed : missed),
                             params->endgame_scale + params->endgame_scale_growth * excess};
}

EndgameEstimate estimate_by_static_play(const SearchContext *search, Worker *worker, Grid *grid,
                                        World *world, int64_t *nodes) {
    Move first = worker_static_move(worker, grid, search->evaluator, world);
    return estimate_from_static_move(search, worker, grid, world, first, nodes);
}

EndgameEstimate estimate_from_static_move(const SearchContext *search, Worker *worker, Grid *grid,
                                          World *world, Move move, int64_t *nodes) {
    assert(world_bag(world) == 0 && !world_is_over(world, &grid->rules));
    const Rules *rules = &grid->rules;
    int first_mover = world->mover;
    int reply_score = 0;
    int turns = 0;
    while (true) {
        world_play(world, &move, NULL);
        if (++turns == 2)
            reply_score = move.score;
        if (world_is_over(world, rules))
            break;
        if (turns == 1)
            grid_branch(worker->spare, grid);
        grid = worker->spare;
        grid_play(grid, &move);
        move = worker_static_move(worker, grid, search->evaluator, world);
    }
    *nodes += turns;
    int spread = world_final_spread(world, rules->alphabet);
    return turns == 1 ? (EndgameEstimate){spread, 0}
                      : corrected(search->params, spread, first_mover, reply_score);
}

// Trying both sides' moves keeps these free of the bias that a search of one ply has.
static const Round schedules[PLANNING_EFFORTS][5] = {
    [PLANNING_LIGHT] = {{6, {3, 2}}},
    [PLANNING_MEDIUM] = {{20, {1}}, {5, {3, 2}}, {2, {8, 3}}},
    [PLANNING_THOROUGH] = {{64, {1}}, {24, {4, 2}}, {8, {12, 5, 2}}, {3, {30, 10, 4, 2}}},
};

int spread_by_planning(const SearchContext *search, Planner *planner, const Grid *grid,
                       const Inheritance *inheritance, const World *world, PlanningEffort effort,
                       int64_t *nodes) {
    static const MoveList any_move;
    EndgameStart start = endgame_start_in(world, grid, inheritance);
    planner_begin(planner, search->params, &start, &any_move, search->stop);
    planner_add_promising(planner, schedules[effort][0].plans);
    int gain = planner_choose(planner, schedules[effort], search->params->planning_nodes)->spread;
    *nodes += planner->state.nodes;
    return world->spread + (world->mover ? -gain : gain);
}
