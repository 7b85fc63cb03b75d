// Fits the table in eval/timing.c: what the network adds to score plus leave, by the tiles that a
// move leaves in the bag. Only differences between the moves of one position count.
#include "eval/timing.h"
#include "eval/network/network.h"
#include "harness.h"
#include "search/instinct.h"

enum { MOVES = 24, SWEEPS = 200, KINDS = MOST_TIMED_LEFT - FEWEST_TIMED_LEFT + 2 };

typedef struct {
    int count;
    int kinds[MOVES]; // the last kind is for any more tiles left than the table has
    double extras[MOVES];
} Sample;

static Sample sample_of(Harness *harness, const View *view) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    Worker *worker = harness->workers->each[0];
    MoveList *moves = &worker->moves;
    Evaluator evaluator = best_evaluator(knowledge);
    grid_catch_up(worker->grid, &view->rules, knowledge->lexicon, &view->position.board);
    hand_value_view(&worker->hand, &evaluator, view);
    hand_prepare(worker->generator, worker->grid, &worker->hand);
    generate_top(worker->generator, worker->grid, &worker->hand, MOVES, moves);
    Valuation values[MOVES];
    instinct_value(&(SearchContext){view, worker->grid, .evaluator = &evaluator}, worker->spare,
                   moves, values);
    Sample sample = {0};
    for (int i = 0; i < moves->count; i++) {
        const Move *move = &moves->moves[i];
        if (move->kind != MOVE_PLAY)
            continue;
        int left = view->position.bag - move->count;
        sample.kinds[sample.count] = min_int(left - FEWEST_TIMED_LEFT, KINDS - 1);
        sample.extras[sample.count++] = equity_to_points(values[i].lead - move->equity);
    }
    return sample;
}

// One step of least squares: each position finds its level, and then each kind its worth.
static void refit(const GArray *samples, double worths[KINDS]) {
    Mean extras[KINDS] = {0};
    for (guint number = 0; number < samples->len; number++) {
        const Sample *sample = &g_array_index(samples, Sample, number);
        double level = 0;
        for (int i = 0; i < sample->count; i++)
            level += (sample->extras[i] - worths[sample->kinds[i]]) / sample->count;
        for (int i = 0; i < sample->count; i++)
            mean_add(&extras[sample->kinds[i]], sample->extras[i] - level);
    }
    for (int kind = 0; kind < KINDS; kind++)
        worths[kind] = mean_of(&extras[kind]) - mean_of(&extras[KINDS - 1]);
}

int main(int argc, char **argv) {
    Harness harness = harness_open(
        argc, argv, "Fits what leaving each number of tiles in the bag is worth.", 15000, NULL);
    if (!harness.setup.knowledge.network)
        harness_fail("there is no network for this word list");
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(Sample));
    for (int number = 0; (int)samples->len < harness.count; number++) {
        SelfPlay game;
        self_play_start(&game, &harness.setup.rules, (uint64_t)harness.seed, number);
        if (self_play_until(&game, harness.workers->each[0], &harness.setup.knowledge,
                            1 + number % MOST_TIMED_BAG) &&
            game.view.position.bag > 0) {
            Sample sample = sample_of(&harness, &game.view);
            g_array_append_val(samples, sample);
        }
    }
    double worths[KINDS] = {0};
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        refit(samples, worths);
    printf("%-22s %7s\n", "bag less tiles played", "points");
    for (int kind = 0; kind < KINDS - 1; kind++)
        printf("%21d %+8.1f\n", kind + FEWEST_TIMED_LEFT, worths[kind]);
    harness_close(&harness);
    return EXIT_SUCCESS;
}
