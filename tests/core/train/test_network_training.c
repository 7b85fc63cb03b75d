#include <math.h>

#include "support/support.h"
#include "train/network/trainer.h"

typedef struct {
    NetworkBlock network;
    GenerationReport report;
    int stop_after;
} Kept;

static bool keep(void *context, const NetworkTraining *training, const NetworkBlock *network,
                 const GenerationReport *report) {
    Kept *kept = context;
    kept->network = *network;
    kept->report = *report;
    return training->generation != kept->stop_after;
}

static bool train_on(NetworkTraining *training, int threads, Kept *kept) {
    const Setup *setup = standard_setup();
    NetworkPlan plan = {
        .games = 4, .generations = 2, .seed = 5, threads, .context = kept, .finished = keep};
    return train_network(training, &setup->rules, &setup->knowledge, &plan);
}

START_TEST(training_is_the_same_on_any_threads_and_kernel_and_when_resumed) {
    g_autofree Kept *unbroken = g_new0(Kept, 1);
    g_autofree NetworkTraining *alone = network_training_new(5);
    ck_assert(train_on(alone, 1, unbroken));
    ck_assert(alone->games == 4 && alone->learner.steps > 0 && unbroken->report.match_games > 0);

    g_autofree Kept *resumed = g_new0(Kept, 1);
    g_autofree NetworkTraining *together = network_training_new(5);
    resumed->stop_after = 1;
    ck_assert(!train_on(together, 3, resumed));
    ck_assert_mem_ne(&together->learner.weights, &alone->learner.weights, sizeof(RealWeights));
    g_setenv("JACKDAW_CPU", "portable", TRUE);
    ck_assert(train_on(together, 2, resumed));
    g_unsetenv("JACKDAW_CPU");
    ck_assert_mem_eq(together, alone, sizeof *alone);
    ck_assert_mem_eq(&resumed->network, &unbroken->network, sizeof resumed->network);
}
END_TEST

typedef struct {
    Example examples[MAX_EXAMPLES_PER_GAME];
    const Example *list[MAX_EXAMPLES_PER_GAME];
    int count;
} OneGame;

static OneGame *examples_from(int number, bool is_own_play) {
    const Setup *setup = network_setup();
    OneGame *game = g_new(OneGame, 1);
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    ExampleMaker *maker = example_maker_new(workers->each[0]);
    game->count =
        examples_of_game(maker, &(ExampleSource){&setup->rules, &setup->knowledge, 9, is_own_play},
                         number, game->examples);
    for (int i = 0; i < game->count; i++)
        game->list[i] = &game->examples[i];
    example_maker_free(maker);
    workers_free(workers);
    return game;
}

static HeldOutError learn(Learner *learner, const OneGame *game, int count, float rate) {
    const Setup *setup = standard_setup();
    HeldOutError error = {0};
    learn_portable(
        &(Lesson){learner, &setup->rules, &setup->knowledge, game->list, count, rate, &error},
        kernel_for(CPU_PORTABLE));
    return error;
}

START_TEST(the_gradient_leads_to_whatever_it_is_shown) {
    g_autofree OneGame *game = examples_from(0, false);
    g_autofree NetworkTraining *training = network_training_new(1);
    training->learner.steps = 1000; // past the warm-up
    HeldOutError error = learn(&training->learner, game, 3, 0);
    ck_assert_double_eq_tol(error.error, error.static_error, error.static_error * 1e-4);
    for (int step = 0; step < 40; step++)
        error = learn(&training->learner, game, 3, 0.003F);
    ck_assert_double_lt(error.error, error.static_error / 3);
}
END_TEST

static double error_in_integers(const Example *example) {
    const Setup *setup = network_setup();
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    grid_load(worker->grid, &setup->rules, setup->knowledge.lexicon, &example->board);
    double sum = 0;
    double squares = 0;
    for (const TriedMove *tried = example->moves; tried < example->moves + example->count;
         tried++) {
        Forecast forecast;
        network_forecast(&setup->knowledge.network->block->weights, setup->knowledge.leaves,
                         worker->grid, worker->spare,
                         &(Afterstate){&tried->move, tried->leave, 0, tried->bag}, 1, &forecast);
        double error =
            equity_to_points(forecast_value(&forecast, 0, tried->bag).lead) - tried->target.points;
        sum += error;
        squares += error * error;
    }
    workers_free(workers);
    return squares - sum * sum / example->count;
}

START_TEST(the_learner_is_the_network_that_plays_and_that_beats_static_equity) {
    g_autofree NetworkTraining *training = network_training_new(1);
    network_training_adopt(training, network_setup()->knowledge.network->block, 0);
    double gained = 0;
    for (int number = 0; number < 8; number++) {
        g_autofree OneGame *game = examples_from(number, false);
        HeldOutError error = learn(&training->learner, game, game->count, 0);
        double in_integers = 0;
        for (int i = 0; i < game->count; i++)
            in_integers += error_in_integers(&game->examples[i]);
        ck_assert_double_eq_tol(error.error, in_integers, in_integers / 200);
        gained += error.static_error - error.error;
    }
    ck_assert_double_gt(gained, 0);
}
END_TEST

// The deals are the same, and no reply has more static equity than the static one.
START_TEST(own_play_tries_the_same_moves_and_follows_them_with_others) {
    g_autofree OneGame *plain = examples_from(1, false);
    g_autofree OneGame *own = examples_from(1, true);
    ck_assert_int_eq(own->count, plain->count);
    int changed = 0;
    for (int turn = 0; turn < own->count; turn++) {
        for (int i = 0; i < own->examples[turn].count; i++) {
            const TriedMove *tried = &own->examples[turn].moves[i];
            const TriedMove *usual = &plain->examples[turn].moves[i];
            ck_assert(move_equal(&tried->move, &usual->move));
            ck_assert_float_le(tried->target.reply, usual->target.reply);
            changed += tried->target.reply < usual->target.reply;
        }
    }
    ck_assert_int_gt(changed, own->count);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, own_play_tries_the_same_moves_and_follows_them_with_others);
    tcase_add_test(tests, training_is_the_same_on_any_threads_and_kernel_and_when_resumed);
    tcase_add_test(tests, the_gradient_leads_to_whatever_it_is_shown);
    tcase_add_test(tests, the_learner_is_the_network_that_plays_and_that_beats_static_equity);
}
