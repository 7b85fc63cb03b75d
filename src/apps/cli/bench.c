// jackdaw bench: fixed work on one thread. The signature changes only if some result does.
#include <inttypes.h>

#include "cli/cli.h"
#include "player/player.h"
#include "train/self_play.h"

typedef struct {
    Setup setup;
    Workers *workers;
    Player *player;
    uint64_t signature;
    int64_t work;
    int64_t nanoseconds;
} Bench;

static void sign(Bench *bench, const Move *move) {
    uint64_t hash = hash_bytes(bench->signature, move->tiles, move->count);
    bench->signature =
        hash_combine(hash_combine(hash, move->squares * 64ULL + move->lane), (uint64_t)move->score);
}

static void play_game(Bench *bench, SelfPlay *game) {
    int64_t started = clock_now();
    while (!self_play_is_over(game)) {
        Move move = self_play_step(game, bench->workers->each[0], &bench->setup.knowledge);
        sign(bench, &move);
    }
    bench->nanoseconds += clock_now() - started;
    bench->work++;
}

static void list_moves(Bench *bench, SelfPlay *game) {
    Worker *worker = bench->workers->each[0];
    while (!self_play_is_over(game)) {
        self_play_step(game, worker, &bench->setup.knowledge);
        int64_t started = clock_now();
        generate_all(worker->grid, &worker->hand, &worker->moves);
        bench->nanoseconds += clock_now() - started;
        bench->work += worker->moves.count;
        bench->signature = hash_combine(bench->signature, (uint64_t)worker->moves.count);
    }
}

static void think(Bench *bench, SelfPlay *game, int bag, Mode mode, Limits limits) {
    if (!self_play_until(game, bench->workers->each[0], &bench->setup.knowledge, bag))
        return;
    Request request = {mode, named_players[0].strategy, limits, .threads = 1,
                       .endgame_hash_mb = DEFAULT_ENDGAME_HASH_MB};
    request.strategy.preendgame = true;
    if (player_refusal(&game->view, &request).kind != REFUSAL_NONE)
        return;
    int64_t started = clock_now();
    Decision decision = player_think(bench->player, &bench->setup.knowledge, &game->view, &request);
    bench->nanoseconds += clock_now() - started;
    bench->work += decision.nodes;
    sign(bench, &decision.move);
    bench->signature = hash_combine(bench->signature, (uint64_t)decision.nodes);
}

static void simulate_midgame(Bench *bench, SelfPlay *game) {
    think(bench, game, game->view.position.bag / 2, MODE_SIM,
          (Limits){.depth = 2, .iterations = 200});
}

static void choose_near_the_end(Bench *bench, SelfPlay *game) {
    think(bench, game, 2, MODE_AUTO, (Limits){0});
}

static void search_endgame(Bench *bench, SelfPlay *game) {
    think(bench, game, 0, MODE_ENDGAME, (Limits){.depth = 2});
}

static const struct {
    const char *name;
    const char *unit;
    int games;
    void (*run)(Bench *bench, SelfPlay *game);
} stages[] = {
    {"static self-play", "games", 1000, play_game},
    {"complete generation", "moves", 40, list_moves},
    {"two-ply simulation", "moves found", 12, simulate_midgame},
    {"two-ply endgame", "positions", 12, search_endgame},
    {"last turns", "positions", 4, choose_near_the_end},
};

int command_bench(int argc, char **argv) {
    static const Usage usage = {
        .command = "bench",
        .summary = "Times fixed work on one thread, and prints one signature of all its results.\n"
                   "JACKDAW_CPU=portable or avx2 runs it with no later instructions than those.",
    };
    g_auto(Arguments) arguments = cli_parse(&usage, argc, argv);
    g_autoptr(GError) error = NULL;
    Bench bench = {0};
    if (!cli_load_setup(&arguments, &bench.setup, &error))
        return cli_fail(error);
    end_when_reader_leaves();
    bench.workers = workers_new(kernel_for_this_cpu(), 1);
    bench.player = player_new();
    printf("%-20s %s\n", "code", cpu_name(bench.workers->kernel->cpu));
    for (int stage = 0; stage < COUNT_OF(stages); stage++) {
        bench.work = bench.nanoseconds = 0;
        for (int number = 0; number < stages[stage].games; number++) {
            SelfPlay game;
            self_play_start(&game, &bench.setup.rules, (uint64_t)stage, number);
            stages[stage].run(&bench, &game);
        }
        printf("%-20s %" PRId64 " %s a second\n", stages[stage].name,
               bench.work * NS_PER_SECOND / MAX(bench.nanoseconds, 1), stages[stage].unit);
    }
    printf("%-20s %016" PRIx64 "\n", "signature", bench.signature);
    player_free(bench.player);
    workers_free(bench.workers);
    return STATUS_DONE;
}
