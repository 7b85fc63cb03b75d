// Holds the search for the best move to complete generation, on self-play positions.
#include "harness.h"

int main(int argc, char **argv) {
    Harness harness = harness_open(
        argc, argv, "Compares the best move with the top of the complete list.", 1000000, NULL);
    Worker *worker = harness.workers->each[0];
    int positions = 0;
    int with_blank = 0;
    int exchanges = 0;
    int empty_bags = 0;
    int differences = 0;
    for (int number = 0; positions < harness.count; number++) {
        SelfPlay game;
        self_play_start(&game, &harness.setup.rules, (uint64_t)harness.seed, number);
        for (; !self_play_is_over(&game) && positions < harness.count; positions++) {
            empty_bags += game.view.position.bag == 0;
            Move best = self_play_step(&game, worker, &harness.setup.knowledge);
            generate_all(worker->grid, &worker->hand, &worker->moves);
            move_list_keep_best(&worker->moves, 1);
            differences += move_compare(&best, &worker->moves.moves[0]) != 0;
            with_blank += worker->hand.blanks != 0;
            exchanges += best.kind == MOVE_EXCHANGE;
        }
    }
    printf("%s: %d positions (%d with a blank, %d best by exchange, %d with an empty bag), %d "
           "differ\n",
           cpu_name(harness.workers->kernel->cpu), positions, with_blank, exchanges, empty_bags,
           differences);
    harness_close(&harness);
    return differences ? EXIT_FAILURE : EXIT_SUCCESS;
}
