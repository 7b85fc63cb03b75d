#include "player/player.h"

#include "eval/equity.h"
#include "movegen/generator.h"

struct Player {
    Generator *generator;
    Grid *grid;
    Hand hand;
    MoveList moves;
};

Player *player_new(void) {
    Player *player = allocate(1, sizeof *player);
    player->generator = generator_new(kernel_for_this_cpu());
    player->grid = grid_new(kernel_for_this_cpu());
    return player;
}

void player_free(Player *player) {
    if (!player)
        return;
    generator_free(player->generator);
    free(player->grid);
    move_list_free(&player->moves);
    free(player);
}

Refusal player_refusal(const View *view, const Request *request) {
    if (position_is_over(&view->rules, &view->position))
        return (Refusal){REFUSAL_GAME_OVER, "the game is over"};
    if (request->mode != MODE_INFER && view_rack(view)->count == 0)
        return (Refusal){REFUSAL_RACK_UNKNOWN, "the mover's rack is unknown"};
    if (request->mode != MODE_AUTO && request->mode != MODE_GEN)
        return (Refusal){REFUSAL_WRONG_PHASE, "this mode is not built yet"};
    return (Refusal){REFUSAL_NONE, NULL};
}

unsigned player_honoured_limits(const View *view, const Request *request) {
    (void)view;
    return request->mode == MODE_GEN ? LIMIT_TOP : 0;
}

Decision player_think(Player *player, const Knowledge *knowledge, const View *view,
                      const Request *request) {
    Hand *hand = &player->hand;
    grid_catch_up(player->grid, &view->rules, knowledge->lexicon, &view->position.board);
    if (request->mode == MODE_AUTO && request->strategy.midgame == MIDGAME_SCORE)
        hand_value_nothing(hand, view_rack(view), exchange_limit(&view->rules, view->position.bag));
    else
        hand_value_view(hand, knowledge->leaves, view);
    hand_prepare(player->generator, player->grid, hand);
    if (request->mode != MODE_GEN)
        return (Decision){generate_best(player->generator, player->grid, hand), 1};
    int top = request->limits.top ? request->limits.top : 20;
    generate_top(player->generator, player->grid, hand, top, &player->moves);
    if (request->reporter.moves)
        request->reporter.moves(request->reporter.context, player->moves.moves,
                                player->moves.count);
    return (Decision){player->moves.moves[0], player->moves.count};
}
