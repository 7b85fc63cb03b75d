// Whether win chances come true, tenth by tenth, in games that training did not see: the table's
// and the network's, each from what the player who has just moved can see.
#include <math.h>

#include "eval/network/network.h"
#include "harness.h"

enum { TENTHS = 10, TABLE = 0, NETWORK, JUDGES };

typedef struct {
    Mean forecasts[TENTHS];
    Mean outcomes[TENTHS];
} Calibration;

// Both count the usual value for the opponent's leave.
static void forecast(Harness *harness, const View *before, const Move *move,
                     double chances[JUDGES]) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    Worker *worker = harness->workers->each[0];
    grid_catch_up(worker->grid, &before->rules, knowledge->lexicon, &before->position.board);
    Evaluator evaluators[JUDGES] = {table_evaluator(knowledge), best_evaluator(knowledge)};
    Afterstate state = afterstate_of(&evaluators[NETWORK], before, move);
    for (int judge = 0; judge < JUDGES; judge++) {
        Valuation value;
        evaluators[judge].value_afterstates(&evaluators[judge], worker->grid, worker->spare, &state,
                                            1, &value);
        chances[judge] = (double)clamp_int(value.win, 1, CERTAIN - 1) / CERTAIN;
    }
}

// A game's turns share one result, so its mean loss is the unit.
static void add_game(Harness *harness, int number, const Request *request,
                     Calibration judges[JUDGES], Mean losses[JUDGES + 1]) {
    double chances[MAX_TILES][JUDGES];
    int turns = 0;
    SelfPlay game;
    self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
    while (!self_play_is_over(&game)) {
        View before = game.view;
        Move move = player_think(harness->player, &harness->setup.knowledge, &before, request).move;
        self_play_move(&game, &move);
        if (world_bag(&game.world) > 0 && turns < MAX_TILES) // after that both racks are known
            forecast(harness, &before, &move, chances[turns++]);
    }
    double won =
        (double)win_chance_at_end(world_final_spread(&game.world, harness->setup.rules.alphabet)) /
        CERTAIN;
    double loss[JUDGES] = {0};
    for (int judge = 0; judge < JUDGES; judge++) {
        for (int turn = 0; turn < turns; turn++) {
            double chance = chances[turn][judge];
            double outcome = turn % 2 ? 1 - won : won;
            mean_add(&judges[judge].forecasts[(int)(chance * TENTHS)], 100 * chance);
            mean_add(&judges[judge].outcomes[(int)(chance * TENTHS)], 100 * outcome);
            loss[judge] -= (outcome * log(chance) + (1 - outcome) * log(1 - chance)) / turns;
        }
        mean_add(&losses[judge], loss[judge]);
    }
    mean_add(&losses[JUDGES], loss[TABLE] - loss[NETWORK]);
}

int main(int argc, char **argv) {
    gboolean instinct = FALSE;
    const GOptionEntry flags[] = {{"instinct", 0, 0, G_OPTION_ARG_NONE, &instinct,
                                   "Games of instinct, not static ones", NULL},
                                  {0}};
    Harness harness =
        harness_open(argc, argv, "Compares win chances with what happened.", 40000, flags);
    Request request = request_for(instinct ? "instinct" : "greedy");
    request.strategy.endgame = instinct ? ENDGAME_SLOWPLAY : ENDGAME_STATIC;
    Calibration judges[JUDGES] = {0};
    Mean losses[JUDGES + 1] = {0};
    for (int number = 0; number < harness.count; number++)
        add_game(&harness, number, &request, judges, losses);
    for (int judge = 0; judge < JUDGES; judge++) {
        printf("%-8s %10s %9s %9s %11s\n", judge == TABLE ? "table" : "network", "positions",
               "forecast", "happened", "difference");
        for (int i = 0; i < TENTHS; i++) {
            double chance = mean_of(&judges[judge].forecasts[i]);
            double outcome = mean_of(&judges[judge].outcomes[i]);
            printf("%2d-%-5d %10d %9.1f %9.1f %+11.1f\n", 10 * i, 10 * i + 10,
                   judges[judge].forecasts[i].count, chance, outcome, outcome - chance);
        }
        printf("log loss %.4f\n\n", mean_of(&losses[judge]));
    }
    printf("the network's is lower by %.4f +- %.4f\n", mean_of(&losses[JUDGES]),
           mean_margin(&losses[JUDGES]));
    harness_close(&harness);
    return EXIT_SUCCESS;
}
