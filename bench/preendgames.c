// Whether other options give the champion better moves with 1 to 7 tiles in the bag.
//
// A simulation cannot judge these, since it plays on no better than those that it judges. So where
// moves differ, the game is finished after each, on the same deals and with what the opponent
// really kept, by a quick champion. That has neither stages nor the pre-endgame, and so leans to no
// variation that has.
#include <math.h>

#include "search/preendgame/preendgame.h"
#include "variation.h"

enum { JUDGED_DEALS = 24, JUDGE_ITERATIONS = 32 };

static Request quick_champion(void) {
    Request request = request_for("champion");
    request.strategy.endgame = ENDGAME_QSTICK;
    request.strategy.preendgame = request.strategy.inference = false;
    request.strategy.iterations = JUDGE_ITERATIONS;
    request.strategy.params.least_care_error = INFINITY;
    return request;
}

// The mover becomes player 0, as in any world.
static SelfPlay dealt(const View *view, Random random) {
    SelfPlay game = {.view = *view, .random = random};
    Position *position = &game.view.position;
    for (int seat = 0; seat < 2; seat++) {
        position->racks[seat] = view->position.racks[seat ^ view->position.mover];
        position->scores[seat] = view->position.scores[seat ^ view->position.mover];
        position->held[seat] = view->position.held[seat ^ view->position.mover];
    }
    position->mover = 0;
    TileCounts unknown = position_unknown_tiles(&view->rules, position);
    world_deal(&game.world, &game.view, &unknown, &(Rack){0}, &game.random);
    return game;
}

static int final_spread(Harness *harness, SelfPlay game, const Move *first) {
    Request request = quick_champion();
    self_play_move(&game, first);
    while (!self_play_is_over(&game)) {
        Move move =
            player_think(harness->player, &harness->setup.knowledge, &game.view, &request).move;
        self_play_move(&game, &move);
    }
    return world_final_spread(&game.world, game.view.rules.alphabet);
}

static void judge(Harness *harness, const View *view, const MoveList *moves, Worth *worths) {
    for (uint64_t deal = 0; deal < JUDGED_DEALS; deal++) {
        SelfPlay game = dealt(view, random_stream(view_hash(view), deal));
        for (int i = 0; i < moves->count; i++) {
            int spread = final_spread(harness, game, &moves->moves[i]);
            worths[i].points += (double)spread / JUDGED_DEALS;
            worths[i].percent += 100.0 * win_chance_at_end(spread) / CERTAIN / JUDGED_DEALS;
        }
    }
}

// A game's first position with so few tiles in the bag, if either player may still win it.
static bool find_position(Comparison *comparison, int number, SelfPlay *game) {
    Harness *harness = &comparison->harness;
    const Knowledge *knowledge = &harness->setup.knowledge;
    self_play_start(game, &harness->setup.rules, (uint64_t)harness->seed, number);
    bool goes_on = self_play_until(game, harness->workers->each[0], knowledge,
                                   comparison->fullest_bag + RACK_SIZE);
    while (goes_on && game->view.position.bag > comparison->fullest_bag)
        goes_on = comparison_move_opponent(comparison, game);
    return goes_on && is_close(knowledge, game);
}

int main(int argc, char **argv) {
    Comparison comparison = comparison_open(
        argc, argv, "Measures what other options gain near the end.", 300, MAX_PEG_BAG);
    if (comparison.fullest_bag > MAX_PEG_BAG)
        harness_fail("--bag must be at most 7");
    for (int number = 0; !comparison_is_done(&comparison); number++) {
        SelfPlay game;
        if (find_position(&comparison, number, &game))
            comparison_measure(&comparison, &game, judge);
    }
    comparison_close(&comparison);
    return EXIT_SUCCESS;
}
