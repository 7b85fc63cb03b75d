#include "train/trainer.h"

#include "train/fit.h"

typedef struct {
    const TrainingPlan *plan;
    Workers *workers;
    Samples samples;
    int generation;
    int64_t games_before;
    int64_t games;
    atomic_llong next_game;
} Generation;

static int64_t games_in(const TrainingPlan *plan, int generation) {
    enum { MOST_HALVINGS = 4 };
    int64_t games = plan->games >> min_int(plan->generations - generation, MOST_HALVINGS);
    return games > 0 ? games : 1;
}

int64_t training_total_games(const TrainingPlan *plan) {
    int64_t total = 0;
    for (int generation = 1; generation <= plan->generations; generation++)
        total += games_in(plan, generation);
    return total;
}

static void play_games(void *context, int thread) {
    Generation *run = context;
    const TrainingPlan *plan = run->plan;
    int64_t game = 0;
    while (!stop_reached(&plan->stop) &&
           (game = atomic_fetch_add(&run->next_game, 1)) < run->games) {
        samples_add_game(&run->samples, run->workers->each[thread], run->games_before + game);
        if (thread == 0 && plan->progress)
            plan->progress(plan->context, run->generation, run->games_before + game);
    }
}

static bool run_generation(Generation *run, Model *model) {
    const TrainingPlan *plan = run->plan;
    Samples *samples = &run->samples;
    samples->racks = allocate(model->index.ends[RACK_SIZE], sizeof *samples->racks);
    samples->wins = allocate((size_t)model->curve_count * WIN_TABLE_WIDTH, sizeof *samples->wins);
    run->games = games_in(plan, run->generation);
    run->next_game = 0;
    pool_run(run->workers->pool, play_games, run);
    run->games_before += run->games;

    bool finished = !stop_reached(&plan->stop) &&
                    fit_rack_weights(model, samples, run->workers->pool, &plan->stop);
    if (finished) {
        fit_win_curves(model, samples->wins);
        model_round(model);
    }
    free(samples->racks);
    free(samples->wins);
    return finished && plan->finished(plan->context, run->generation, model);
}

int train(const Rules *rules, const Lexicon *lexicon, const TrainingPlan *plan) {
    Model *model = model_new(rules->alphabet);
    BingoTraits *traits = model_bingo_traits(model, lexicon);
    int16_t *values = allocate(leaves_table_length(&model->index), sizeof *values);
    Leaves leaves = {.index = model->index, .values = values};
    Generation run = {
        .plan = plan,
        .workers = workers_new(kernel_for_this_cpu(), plan->threads),
        .samples =
            {rules, model, traits, {.lexicon = lexicon, .leaves = &leaves}, .seed = plan->seed},
    };
    for (run.generation = 1; run.generation <= plan->generations; run.generation++) {
        if (run.generation > 1)
            model_expand_leaves(model, traits, values);
        if (!run_generation(&run, model))
            break;
    }
    workers_free(run.workers);
    free(values);
    free(traits);
    model_free(model);
    return run.generation - 1;
}
