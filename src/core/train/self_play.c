#include "train/self_play.h"

static void show_rack(SelfPlay *game) {
    Position *position = &game->view.position;
    position->racks[position->mover] = game->world.racks[position->mover];
    position->racks[!position->mover] =
        position->bag ? (Rack){0} : game->world.racks[!position->mover];
}

void self_play_start(SelfPlay *game, const Rules *rules, uint64_t seed, int64_t number) {
    TileCounts tiles = counts_of_alphabet(rules->alphabet);
    game->view = view_start(rules);
    game->random = random_stream(seed, (uint64_t)number);
    world_deal(&game->world, &game->view, &tiles, &(Rack){0}, &game->random);
    show_rack(game);
}

void self_play_move(SelfPlay *game, const Move *move) {
    world_play_valued(&game->world, move, &game->random);
    Turn turn = {.move = *move};
    if (move->kind == MOVE_EXCHANGE)
        turn = (Turn){{.kind = MOVE_EXCHANGE, .count = move->count}, .tiles_hidden = true};
    view_apply(&game->view, &turn);
    show_rack(game);
}

Move self_play_step(SelfPlay *game, Worker *worker, const Knowledge *knowledge) {
    grid_catch_up(worker->grid, &game->view.rules, knowledge->lexicon, &game->view.position.board);
    Evaluator tables = table_evaluator(knowledge);
    Move move = worker_static_move(worker, worker->grid, &tables, &game->world);
    self_play_move(game, &move);
    return move;
}

bool self_play_until(SelfPlay *game, Worker *worker, const Knowledge *knowledge, int bag) {
    while (!self_play_is_over(game) && game->view.position.bag > bag)
        self_play_step(game, worker, knowledge);
    return !self_play_is_over(game);
}
