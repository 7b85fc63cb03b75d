#include "search/workers.h"

#include "eval/equity.h"

Team *team_new(const Kernel *kernel, int size) {
    Team *team = allocate(1, sizeof *team);
    team->kernel = kernel;
    team->pool = pool_new(size);
    team->size = pool_size(team->pool);
    for (int i = 0; i < team->size; i++) {
        team->workers[i] = allocate_aligned(1, sizeof(Worker));
        *team->workers[i] = (Worker){.generator = generator_new(kernel), .grid = grid_new(kernel)};
    }
    return team;
}

static void worker_free(Worker *worker) {
    generator_free(worker->generator);
    free(worker->grid);
    move_list_free(&worker->moves);
    if (worker->planner)
        planner_free(worker->planner);
    free(worker->planner);
    free(worker);
}

void team_free(Team *team) {
    if (!team)
        return;
    for (int i = 0; i < team->size; i++)
        worker_free(team->workers[i]);
    pool_free(team->pool);
    free(team);
}

Planner *worker_planner(Worker *worker) {
    if (!worker->planner)
        worker->planner = allocate(1, sizeof *worker->planner);
    return worker->planner;
}

Move worker_static_move(Worker *worker, Grid *grid, const Leaves *leaves, const World *world) {
    const Rules *rules = &grid->rules;
    const Rack *rack = &world->racks[world->mover];
    if (world_bag(world) > 0)
        hand_value_leaves(&worker->hand, leaves, rack, exchange_limit(rules, world_bag(world)));
    else
        hand_value_endgame(&worker->hand, rules->alphabet, rack,
                           rack_points(&world->racks[!world->mover], rules->alphabet));
    hand_prepare(worker->generator, grid, &worker->hand);
    return generate_best(worker->generator, grid, &worker->hand);
}
