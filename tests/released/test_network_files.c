// A stored network means what it did: the same weights must meet the same inputs.
#include "formats/network_file.h"
#include "support/support.h"
#include "train/network/trainer.h"
#include "util/file.h"

#define SAMPLES SOURCE_ROOT "/tests/released/network/"

START_TEST(a_network_gives_the_values_that_it_gave) {
    g_autoptr(GBytes) file = file_map(SAMPLES "english.net", NULL);
    View view = view_of("15/15/15/15/15/15/15/3MOTIF7/15/15/15/15/15/15/15 ADEGLRU/ 0/26 0");
    NetworkOrigin origin;
    Network network = {.block = network_file_open(NETWORK_FILE, file, &view.rules, &origin, NULL)};
    ck_assert(network.block && origin.games == 80000 && origin.seed == 1);

    const Lexicon *lexicon =
        lexicon_of(view.rules.alphabet, "MOTIF MOTIFS GOURD GOURDS GOURDE AM EM IF OD TO");
    Knowledge knowledge = {lexicon, &(Leaves){.values = NULL}, NULL, &network};
    Evaluator evaluator = best_evaluator(&knowledge);
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    grid_load(worker->grid, &view.rules, lexicon, &view.position.board);
    Move move = turn_of(&view, "E7.GOURD").move;
    Afterstate state = afterstate_of(&evaluator, &view, &move);
    Valuation value;
    evaluator.value_afterstates(&evaluator, worker->grid, worker->spare, &state, 1, &value);
    workers_free(workers);
    ck_assert_msg(value.win == 11606 && value.lead == -4386, "%d and %d", value.win, value.lead);
}
END_TEST

START_TEST(a_checkpoint_has_each_figure_where_it_was) {
    g_autoptr(GBytes) file = file_read(SAMPLES "english.net.checkpoint.gz", NULL);
    NetworkOrigin origin;
    const NetworkTraining *training =
        network_file_open(CHECKPOINT_FILE, file, &standard_setup()->rules, &origin, NULL);
    ck_assert(training && training->games == 10 && training->generation == 2);
    const Learner *learner = &training->learner;
    ck_assert(learner->steps == 7 && learner->leave_counts[3] == 9);
    ck_assert(learner->average.first[5][6] == 0.5F && learner->squares.output_bias[2][1] == 0.25F);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_network_gives_the_values_that_it_gave);
    tcase_add_test(tests, a_checkpoint_has_each_figure_where_it_was);
}
