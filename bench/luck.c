// How much of the variance of results the luck of the draw explains, and by what coefficient.
#include <math.h>

#include "harness.h"
#include "luck/luck.h"

typedef struct {
    Mean results;
    Mean luck;
    Mean adjusted;
    double products;
} Fit;

static void fit_add(Fit *fit, double result, double luck) {
    mean_add(&fit->results, result);
    mean_add(&fit->luck, luck);
    mean_add(&fit->adjusted, result - luck);
    fit->products += result * luck;
}

static void fit_print(const char *name, const Fit *fit) {
    printf("%-7s mean luck %+.4f +- %.4f, variance left %.3f, best coefficient %.3f\n", name,
           mean_of(&fit->luck), mean_margin(&fit->luck),
           pow(mean_margin(&fit->adjusted) / mean_margin(&fit->results), 2),
           (fit->products - fit->results.sum * mean_of(&fit->luck)) /
               (fit->luck.squares - fit->luck.sum * mean_of(&fit->luck)));
}

static void play(Harness *harness, Game *game, int number) {
    const Setup *setup = &harness->setup;
    Request request = request_for("greedy");
    Bag bag = bag_shuffled(setup->rules.alphabet, hash_combine(harness->seed, number));
    game_start(game, &setup->rules, setup->knowledge.lexicon, &bag, (TimeControl){0});
    while (!game->ending) {
        Move move =
            player_think(harness->player, &setup->knowledge, game_view(game), &request).move;
        if (!game_move(game, &move, NULL))
            harness_fail("the referee refused a move");
    }
}

int main(int argc, char **argv) {
    Harness harness =
        harness_open(argc, argv, "Judges the luck in games of greedy against itself.", 2000, NULL);
    g_autoptr(Game) game = game_new();
    g_autoptr(LuckJudge) judge = luck_judge_new();
    Fit wins = {0};
    Fit points = {0};
    Mean milliseconds = {0};
    for (int number = 0; number < harness.count; number++) {
        play(&harness, game, number);
        Luck seats[2];
        double started = cpu_milliseconds();
        luck_of_game(judge, &harness.setup.knowledge, game, (uint64_t)number, seats);
        mean_add(&milliseconds, cpu_milliseconds() - started);
        int spread = game_final_score(game, 0) - game_final_score(game, 1);
        fit_add(&wins, (double)win_chance_at_end(spread) / CERTAIN, seats[0].wins - seats[1].wins);
        fit_add(&points, spread, seats[0].points - seats[1].points);
    }
    fit_print("wins", &wins);
    fit_print("points", &points);
    printf("%.1f ms a game\n", mean_of(&milliseconds));
    harness_close(&harness);
    return EXIT_SUCCESS;
}
