#include "search/preendgame/playout.h"

#include "search/scoreless.h"

enum {
    // What these cost, in the time of a position searched.
    STATIC_MOVE_NODES = 3,
    SET_UP_NODES = 8,
};

void playout_free(Playout *playout) {
    for (int bag = 0; bag <= MAX_PEG_BAG; bag++)
        free(playout->grids[bag]);
}

Scene scene_after(Playout *playout, const Scene *scene, const Move *move, int bag) {
    Scene after = {scene->grid, scene->hash, .before = scene};
    if (move->kind != MOVE_PLAY)
        return after;
    if (!playout->grids[bag])
        playout->grids[bag] = grid_new(scene->grid->kernel);
    after.grid = playout->grids[bag];
    after.hash ^= hash_placement(move);
    footprint_add(&after.footprint, &scene->grid->board, scene->grid->rules.layout->size, move);
    grid_branch(after.grid, scene->grid);
    grid_play(after.grid, move);
    return after;
}

Inheritance playout_inheritance(Playout *playout, const Scene *scene) {
    playout->nodes += SET_UP_NODES;
    const Grid *before = scene->before->grid;
    // The first play takes away every other opening, wherever it lies.
    return (Inheritance){playout->cache, scene->hash, before->board.tile_count > 0 ? before : NULL,
                         scene->footprint};
}

EndgameEstimate playout_estimate(Playout *playout, const Scene *scene, World world, int look) {
    const SearchContext *search = playout->search;
    const Rules *rules = &search->view->rules;
    Worker *worker = playout->worker;
    Grid *grid = scene->grid;
    Random random = {hash_bytes(0, world.racks, sizeof world.racks)};
    int64_t static_moves = 0;
    for (; world_bag(&world) > 0 && !world_is_over(&world, rules); static_moves++) {
        Move move = worker_static_move(worker, grid, search->evaluator, &world);
        move = heed_last_turn(search, worker, grid, &world, move);
        world_play(&world, &move, &random);
        grid = worker_play(worker, grid, &move);
    }

    EndgameEstimate estimate;
    if (world_is_over(&world, rules)) {
        estimate = (EndgameEstimate){world_final_spread(&world, rules->alphabet), 0};
    } else if (look == GLANCE) {
        estimate = estimate_by_static_play(search, worker, grid, &world, &static_moves);
    } else {
        PlanningEffort effort = (PlanningEffort)(look - FIRST_PLANNED_LOOK);
        Inheritance inheritance = static_moves ? (Inheritance){.cache = playout->cache}
                                               : playout_inheritance(playout, scene);
        estimate.spread = spread_by_planning(search, playout->planner, grid, &inheritance, &world,
                                             effort, &playout->nodes);
        estimate.scale = planning_scale(search->params, effort);
    }
    playout->nodes += STATIC_MOVE_NODES * static_moves;
    return estimate;
}
