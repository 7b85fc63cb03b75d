#include "train/network/trainer.h"

#include <math.h>

#include "search/instinct.h"
#include "train/self_play.h"

enum {
    GAMES_PER_ROUND = 256,
    EXAMPLES_PER_ROUND = GAMES_PER_ROUND * MAX_EXAMPLES_PER_GAME,
    TRAINING_GAMES_PER_MATCH_PAIR = 20,
};

static const float first_rate = 0.002F;

// One round's games. Each has its own part of the examples, whichever thread plays it.
typedef struct {
    Example *examples;
    int counts[GAMES_PER_ROUND];
    int64_t first_game;
    int games;
} TrainingRound;

typedef struct {
    NetworkTraining *training;
    const NetworkPlan *plan;
    Workers *workers;
    ExampleMaker *makers[MAX_THREADS];
    NetworkBlock *blocks; // the present network, and the last generation's
    Network networks[2];
    Knowledge knowledge[2];
    ExampleSource source;
    TrainingRound playing;
    TrainingRound learning;
    atomic_int next_game;
    HeldOutError error;
    double gains;
    int64_t positions;
    int match_games;
    atomic_llong half_wins;
} NetworkRun;

static void randomise(float *weights, size_t bytes, double reach, Random *random) {
    for (size_t i = 0; i < bytes / sizeof *weights; i++)
        weights[i] = (float)(reach * (2 * random_fraction(random) - 1));
}

NetworkTraining *network_training_new(uint64_t seed) {
    NetworkTraining *training = allocate_aligned(1, sizeof *training);
    memset(training, 0, sizeof *training);
    RealWeights *weights = &training->learner.weights;
    Random random = random_stream(seed, UINT64_MAX);
    randomise(weights->spot[0], sizeof weights->spot, 0.1, &random);
    randomise(weights->first_unseen[0], sizeof weights->first_unseen, 0.05, &random);
    randomise(weights->first_move[0], sizeof weights->first_move, 0.1, &random);
    randomise(weights->first[0], sizeof weights->first, 0.12, &random);
    randomise(weights->second[0][0], sizeof weights->second, 0.12, &random);
    for (int phase = 0; phase < PHASES; phase++) {
        for (int i = 0; i < SECOND_WIDTH; i++)
            weights->second_bias[phase][i] = 0.3F;
        // The opponent is to move, and gains about this much.
        weights->output_bias[phase][OUTPUT_POINTS] = -16.0F / POINTS_PER_OUTPUT;
        weights->output_bias[phase][OUTPUT_REPLY] = 31.0F / POINTS_PER_OUTPUT;
    }
    training->learner.average = *weights;
    return training;
}

void network_training_adopt(NetworkTraining *training, const NetworkBlock *block, int64_t games) {
    Learner *learner = &training->learner;
    const int16_t *weights = (const int16_t *)&block->weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        ((float *)&learner->weights)[i] = (float)weights[i] / WEIGHT_ONE;
    learner->average = learner->weights;
    for (int kept = 0; kept <= RACK_SIZE; kept++) {
        learner->leave_sums[kept] = block->usual_leaves[kept];
        learner->leave_counts[kept] = 1;
    }
    training->games = games;
}

void learner_export(const Learner *learner, NetworkBlock *block) {
    const float *reals = (const float *)&learner->average;
    int16_t *weights = (int16_t *)&block->weights;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights[i] =
            (int16_t)clamp_int((int)lrintf(reals[i] * WEIGHT_ONE), -MOST_WEIGHT, MOST_WEIGHT);
    for (int kept = 0; kept <= RACK_SIZE; kept++)
        block->usual_leaves[kept] =
            (int16_t)lrint(learner->leave_sums[kept] / fmax(1, learner->leave_counts[kept]));
}

// Games follow one board from turn to turn, so their examples are mixed first.
static int list_in_random_order(const NetworkRun *run, const Example **list) {
    const TrainingRound *round = &run->learning;
    Random random = random_stream(~run->plan->seed, (uint64_t)round->first_game);
    int count = 0;
    for (int game = 0; game < round->games; game++) {
        for (int turn = 0; turn < round->counts[game]; turn++) {
            int place = random_below(&random, ++count);
            list[count - 1] = list[place];
            list[place] = &round->examples[game * MAX_EXAMPLES_PER_GAME + turn];
        }
    }
    return count;
}

static void learn_from_round(NetworkRun *run) {
    const Example **list = allocate(EXAMPLES_PER_ROUND, sizeof(const Example *));
    int count = list_in_random_order(run, list);
    const Leaves *leaves = run->knowledge->leaves;
    for (int i = 0; i < count; i++) {
        const TriedMove *chosen = &list[i]->moves[list[i]->chosen];
        const TriedMove *plain = &list[i]->moves[0];
        run->gains += chosen->target.points - plain->target.points +
                      equity_to_points(tried_equity(chosen, leaves) - tried_equity(plain, leaves));
    }
    run->positions += count;
    float left = 1 - (float)run->learning.first_game / (float)run->plan->games;
    Lesson lesson = {&run->training->learner, run->source.rules, run->knowledge, list, count,
                     first_rate * left,       &run->error};
    static Learning *const learners[] = {INSTANCES(learn)};
    learners[run->workers->kernel->cpu](&lesson, run->workers->kernel);
    free((void *)list);
}

static void run_round(void *context, int thread) {
    NetworkRun *run = context;
    TrainingRound *round = &run->playing;
    if (thread == 0 && run->learning.games > 0)
        learn_from_round(run);
    for (int game; !stop_reached(&run->plan->stop) && (game = run->next_game++) < round->games;)
        round->counts[game] =
            examples_of_game(run->makers[thread], &run->source, round->first_game + game,
                             &round->examples[(ptrdiff_t)game * MAX_EXAMPLES_PER_GAME]);
}

// Returns false if it was stopped.
static bool train_until(NetworkRun *run, int64_t games) {
    const NetworkPlan *plan = run->plan;
    NetworkTraining *training = run->training;
    do {
        run->playing.first_game = training->games;
        run->playing.games =
            (int)(games - training->games < GAMES_PER_ROUND ? games - training->games
                                                            : GAMES_PER_ROUND);
        run->next_game = 0;
        pool_run(run->workers->pool, run_round, run);
        if (stop_reached(&plan->stop))
            return false;
        learner_export(&training->learner, &run->blocks[0]);
        training->games += run->playing.games;
        TrainingRound learned = run->learning;
        run->learning = run->playing;
        run->playing = learned;
        if (plan->progress)
            plan->progress(plan->context, (int)training->generation + 1, training->games);
    } while (run->learning.games > 0);
    return true;
}

// Both sides play the endgame statically. Returns the final spread of the side in seat 0.
static int play_match_game(const NetworkRun *run, Worker *worker, int64_t deal, int first) {
    SelfPlay game;
    self_play_start(&game, run->source.rules, ~run->plan->seed, deal);
    for (int side = first; !self_play_is_over(&game); side = !side) {
        const Knowledge *knowledge = &run->knowledge[side];
        if (game.view.position.bag == 0) {
            self_play_step(&game, worker, knowledge);
            continue;
        }
        Evaluator evaluator = best_evaluator(knowledge);
        SearchContext search = {&game.view, worker->grid, &evaluator,
                                .params = &default_search_params};
        grid_catch_up(worker->grid, &game.view.rules, knowledge->lexicon,
                      &game.view.position.board);
        hand_value_view(&worker->hand, &evaluator, &game.view);
        hand_prepare(worker->generator, worker->grid, &worker->hand);
        generate_top(worker->generator, worker->grid, &worker->hand, instinct_breadth(&search),
                     &worker->moves);
        instinct_rank(&search, worker->spare, &worker->moves);
        self_play_move(&game, &worker->moves.moves[0]);
    }
    return world_final_spread(&game.world, run->source.rules->alphabet);
}

static void play_match(void *context, int thread) {
    NetworkRun *run = context;
    for (int game;
         !stop_reached(&run->plan->stop) && (game = run->next_game++) < run->match_games;) {
        int spread = play_match_game(run, run->workers->each[thread],
                                     run->training->games + game / 2, game % 2);
        run->half_wins += 2 * win_chance_at_end(game % 2 ? -spread : spread) / CERTAIN;
    }
}

static bool run_generation(NetworkRun *run) {
    const NetworkPlan *plan = run->plan;
    NetworkTraining *training = run->training;
    int64_t games = (plan->games - training->games) / (plan->generations - training->generation);
    run->blocks[1] = run->blocks[0];
    run->error = (HeldOutError){0};
    run->gains = 0;
    run->positions = 0;
    if (!train_until(run, training->games + games))
        return false;
    run->match_games = 2 * (int)(1 + games / TRAINING_GAMES_PER_MATCH_PAIR);
    run->next_game = 0;
    run->half_wins = 0;
    pool_run(run->workers->pool, play_match, run);
    if (stop_reached(&plan->stop))
        return false;
    training->generation++;
    GenerationReport report = {
        .error = sqrt(run->error.error / fmax(1, run->error.moves)),
        .static_error = sqrt(run->error.static_error / fmax(1, run->error.moves)),
        .gain = run->gains / fmax(1, (double)run->positions),
        .win_rate = (double)run->half_wins / 2 / run->match_games,
        .match_games = run->match_games,
    };
    return plan->finished(plan->context, training, &run->blocks[0], &report);
}

bool train_network(NetworkTraining *training, const Rules *rules, const Knowledge *knowledge,
                   const NetworkPlan *plan) {
    NetworkRun run = {
        training,
        plan,
        workers_new(kernel_for_this_cpu(), plan->threads),
        .blocks = allocate_aligned(2, sizeof(NetworkBlock)),
        .source = {rules, &run.knowledge[0], plan->seed, plan->is_own_play},
        .playing.examples = allocate(EXAMPLES_PER_ROUND, sizeof(Example)),
        .learning.examples = allocate(EXAMPLES_PER_ROUND, sizeof(Example)),
    };
    for (int side = 0; side < 2; side++) {
        run.networks[side].block = &run.blocks[side];
        run.knowledge[side] = *knowledge;
        run.knowledge[side].network = &run.networks[side];
    }
    for (int thread = 0; thread < run.workers->count; thread++)
        run.makers[thread] = example_maker_new(run.workers->each[thread]);
    learner_export(&training->learner, &run.blocks[0]);

    bool going = true;
    while (going && training->generation < plan->generations)
        going = run_generation(&run);

    for (int thread = 0; thread < run.workers->count; thread++)
        example_maker_free(run.makers[thread]);
    workers_free(run.workers);
    free(run.blocks);
    free(run.playing.examples);
    free(run.learning.examples);
    return going;
}
