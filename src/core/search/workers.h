// Threads, each with the scratch memory that it needs to find moves.
#pragma once

#include "base/pool.h"
#include "eval/evaluator.h"
#include "movegen/generator.h"
#include "search/world.h"

typedef struct {
    Hand hand;
    Generator *generator;
    Grid *grid;
    Grid *spare; // for the evaluator
    MoveList moves;
} Worker;

typedef struct {
    const Kernel *kernel;
    Pool *pool;
    int count;
    Worker *each[MAX_THREADS];
} Workers;

Workers *workers_new(const Kernel *kernel, int count);
void workers_free(Workers *workers);

// Makes a move on the worker's own grid, since other threads may be reading the one given.
static inline Grid *worker_play(Worker *worker, const Grid *grid, const Move *move) {
    if (grid != worker->grid)
        grid_branch(worker->grid, grid);
    grid_play(worker->grid, move);
    return worker->grid;
}

// Gives the worker's hand the rack of the world's mover, with its static values.
void worker_prepare_hand(Worker *worker, const Grid *grid, const Evaluator *evaluator,
                         const World *world);

// The move with the best static equity for the world's mover.
Move worker_static_move(Worker *worker, Grid *grid, const Evaluator *evaluator, const World *world);

// Plays a move from the generator in the world, and notes the value of its leave.
static inline void world_play_valued(World *world, const Move *move, Random *random) {
    bool has_leave = world_bag(world) > 0 && move->kind != MOVE_PASS;
    world->leave_values[world->mover] =
        has_leave ? move->equity - move->score * EQUITY_PER_POINT : 0;
    world_play(world, move, random);
}

// The world as the player who has just made this move sees it.
static inline Afterstate world_afterstate(const World *world, const Move *move) {
    return (Afterstate){move, world->leaves[!world->mover], -world_lead(world), world_bag(world)};
}
