// Static self-play that shows each position as its mover sees it: a supply of realistic positions
// for training and for measurements.
#pragma once

#include "search/workers.h"

typedef struct {
    View view;
    World world; // the truth
    Random random;
} SelfPlay;

void self_play_start(SelfPlay *game, const Rules *rules, uint64_t seed, int64_t number);

static inline bool self_play_is_over(const SelfPlay *game) {
    return world_is_over(&game->world, &game->view.rules);
}

// Takes a move from the generator.
void self_play_move(SelfPlay *game, const Move *move);

// Makes the best static move, and returns it. The worker's grid and hand are left as they were for
// that choice.
Move self_play_step(SelfPlay *game, Worker *worker, const Knowledge *knowledge);

// Plays on until the bag holds no more than this. False if the game ends first.
bool self_play_until(SelfPlay *game, Worker *worker, const Knowledge *knowledge, int bag);
