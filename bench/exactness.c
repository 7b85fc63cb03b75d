// Holds the search for the best move to complete generation, on self-play positions.
#include "harness.h"

int main(int argc, char **argv) {
    Study study = study_open(
        argc, argv, "Compares the best move with the top of the complete list.", 1000000, NULL);
    Worker *worker = study.team->workers[0];
    int positions = 0;
    int with_blank = 0;
    int exchanges = 0;
    int empty_bags = 0;
    int differences = 0;
    for (int number = 0; positions < study.count; number++) {
        SelfPlay game;
        self_play_start(&game, &study.setup.rules, (uint64_t)study.seed, number);
        for (; !self_play_is_over(&game) && positions < study.count; positions++) {
            empty_bags += game.view.position.bag == 0;
            Move best = self_play_step(&game, worker, &study.setup.knowledge);
            generate_all(worker->grid, &worker->hand, &worker->moves);
            move_list_keep_best(&worker->moves, 1);
            differences += move_compare(&best, &worker->moves.moves[0]) != 0;
            with_blank += worker->hand.blanks != 0;
            exchanges += best.kind == MOVE_EXCHANGE;
        }
    }
    printf("%s: %d positions (%d with a blank, %d best by exchange, %d with an empty bag), %d "
           "differ\n",
           kernel_name(study.team->kernel), positions, with_blank, exchanges, empty_bags,
           differences);
    study_close(&study);
    return differences ? EXIT_FAILURE : EXIT_SUCCESS;
}
