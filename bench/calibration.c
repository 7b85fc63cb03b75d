// Whether win chances come true, tenth by tenth, in games that training did not see.
#include "harness.h"

enum { TENTHS = 10 };

typedef struct {
    Mean forecast;
    Mean outcome;
} Tenth;

static void add_game(Harness *harness, int number, Tenth tenths[TENTHS]) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    g_autoptr(GArray) chances = g_array_new(FALSE, FALSE, sizeof(double));
    SelfPlay game;
    self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
    for (; !self_play_is_over(&game); self_play_step(&game, harness->workers->each[0], knowledge)) {
        double chance = (double)win_chance(knowledge->wins, world_lead(&game.world),
                                           world_unseen(&game.world)) /
                        CERTAIN;
        if (world_bag(&game.world) > 0) // after that the table is not used
            g_array_append_val(chances, chance);
    }
    double won =
        (double)win_chance_at_end(world_final_spread(&game.world, harness->setup.rules.alphabet)) /
        CERTAIN;
    for (guint turn = 0; turn < chances->len; turn++) {
        double chance = g_array_index(chances, double, turn);
        Tenth *tenth = &tenths[MIN((int)(chance * TENTHS), TENTHS - 1)];
        mean_add(&tenth->forecast, 100 * chance);
        mean_add(&tenth->outcome, 100 * (turn % 2 ? 1 - won : won));
    }
}

int main(int argc, char **argv) {
    Harness harness =
        harness_open(argc, argv, "Compares win chances with what happened.", 40000, NULL);
    Tenth tenths[TENTHS] = {0};
    for (int number = 0; number < harness.count; number++)
        add_game(&harness, number, tenths);
    printf("%-8s %10s %9s %9s %11s\n", "tenth", "positions", "forecast", "happened", "difference");
    for (int i = 0; i < TENTHS; i++) {
        double forecast = mean_of(&tenths[i].forecast);
        double outcome = mean_of(&tenths[i].outcome);
        printf("%2d-%-5d %10d %9.1f %9.1f %+11.1f\n", 10 * i, 10 * i + 10, tenths[i].forecast.count,
               forecast, outcome, outcome - forecast);
    }
    harness_close(&harness);
    return EXIT_SUCCESS;
}
