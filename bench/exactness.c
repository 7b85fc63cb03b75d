// Holds the search for the best move to complete generation, on self-play positions, with each
// instruction set that this CPU has.
#include "harness.h"

typedef struct {
    Workers *workers; // of one
    int differences;
} Finder;

static void check_move(Finder *finder, const SelfPlay *game, const Knowledge *knowledge,
                       const Move *top) {
    Worker *worker = finder->workers->each[0];
    Evaluator tables = table_evaluator(knowledge);
    grid_catch_up(worker->grid, &game->view.rules, knowledge->lexicon, &game->view.position.board);
    Move best = worker_static_move(worker, worker->grid, &tables, &game->world);
    finder->differences += move_compare(&best, top) != 0;
}

static Move top_of_complete_list(Worker *worker, const View *view, const Knowledge *knowledge) {
    Evaluator tables = table_evaluator(knowledge);
    grid_catch_up(worker->grid, &view->rules, knowledge->lexicon, &view->position.board);
    hand_value_view(&worker->hand, &tables, view);
    generate_all(worker->grid, &worker->hand, &worker->moves);
    move_list_keep_best(&worker->moves, 1);
    return worker->moves.moves[0];
}

int main(int argc, char **argv) {
    Harness harness = harness_open(
        argc, argv, "Compares the best move with the top of the complete list.", 1000000, NULL);
    const Knowledge *knowledge = &harness.setup.knowledge;
    int cpus = (int)cpu_in_use() + 1;
    g_autofree Finder *finders = g_new0(Finder, cpus);
    for (int cpu = 0; cpu < cpus; cpu++)
        finders[cpu].workers = workers_new(kernel_for((Cpu)cpu), 1);
    int positions = 0;
    int with_blank = 0;
    int exchanges = 0;
    int empty_bags = 0;
    for (int number = 0; positions < harness.count; number++) {
        SelfPlay game;
        self_play_start(&game, &harness.setup.rules, (uint64_t)harness.seed, number);
        for (; !self_play_is_over(&game) && positions < harness.count; positions++) {
            Move top = top_of_complete_list(harness.workers->each[0], &game.view, knowledge);
            for (int cpu = 0; cpu < cpus; cpu++)
                check_move(&finders[cpu], &game, knowledge, &top);
            with_blank += rack_count_of(view_rack(&game.view), BLANK) > 0;
            exchanges += top.kind == MOVE_EXCHANGE;
            empty_bags += game.view.position.bag == 0;
            self_play_move(&game, &top);
        }
    }
    printf("%d positions: %d with a blank, %d best by exchange, %d with an empty bag\n", positions,
           with_blank, exchanges, empty_bags);
    int differences = 0;
    for (int cpu = 0; cpu < cpus; cpu++) {
        printf("%s: %d differ\n", cpu_name((Cpu)cpu), finders[cpu].differences);
        differences += finders[cpu].differences;
        workers_free(finders[cpu].workers);
    }
    harness_close(&harness);
    return differences ? EXIT_FAILURE : EXIT_SUCCESS;
}
