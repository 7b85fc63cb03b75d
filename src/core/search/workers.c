#include "search/workers.h"

#include "eval/equity.h"

Workers *workers_new(const Kernel *kernel, int count) {
    Workers *workers = allocate(1, sizeof *workers);
    workers->kernel = kernel;
    workers->pool = pool_new(count);
    workers->count = pool_size(workers->pool);
    for (int i = 0; i < workers->count; i++) {
        workers->each[i] = allocate_aligned(1, sizeof(Worker));
        *workers->each[i] = (Worker){.generator = generator_new(kernel),
                                     .grid = grid_new(kernel),
                                     .spare = grid_new(kernel)};
    }
    return workers;
}

static void worker_free(Worker *worker) {
    generator_free(worker->generator);
    free(worker->grid);
    free(worker->spare);
    move_list_free(&worker->moves);
    free(worker);
}

void workers_free(Workers *workers) {
    if (!workers)
        return;
    for (int i = 0; i < workers->count; i++)
        worker_free(workers->each[i]);
    pool_free(workers->pool);
    free(workers);
}

void worker_prepare_hand(Worker *worker, const Grid *grid, const Evaluator *evaluator,
                         const World *world) {
    const Rules *rules = &grid->rules;
    const Rack *rack = &world->racks[world->mover];
    if (world_bag(world) > 0)
        evaluator->value_leaves(evaluator, &worker->hand, rack,
                                exchange_limit(rules, world_bag(world)));
    else
        hand_value_endgame(&worker->hand, rules->alphabet, rack,
                           rack_points(&world->racks[!world->mover], rules->alphabet));
    hand_prepare(worker->generator, grid, &worker->hand);
}

Move worker_static_move(Worker *worker, Grid *grid, const Evaluator *evaluator,
                        const World *world) {
    worker_prepare_hand(worker, grid, evaluator, world);
    return generate_best(worker->generator, grid, &worker->hand);
}
