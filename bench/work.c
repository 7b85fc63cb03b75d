// Counts and times the work behind one static move, and the floor of it: what is left when the
// search is told the best move beforehand, and when nothing misses the cache.
#include "harness.h"

#define EACH_COUNT(X)                         \
    X(graph_steps, "steps through the graph") \
    X(lanes, "lanes measured")                \
    X(completions, "look-ups of completions") \
    X(blocks, "blocks of spans bounded")      \
    X(open_spans, "open spans visited")       \
    X(crowded_spans, "crowded spans visited") \
    X(probes, "subsets put to the filter")    \
    X(buckets, "buckets of anagrams matched") \
    X(matches, "words checked")               \
    X(plays, "plays scored")

#define DECLARE(name, text) double name;
typedef struct {
    EACH_COUNT(DECLARE)
} Work;

static Work *counted;

#define COUNT_WORK(what, amount) (counted->what += (double)(amount))
#include "movegen/kernel/checks.h"
#include "movegen/kernel/search.h"
#include "movegen/kernel/spans.h"

static const Kernel counting_kernel = {
    CPU_PORTABLE,  play_and_recheck, grow_and_recheck,
    refresh_spans, prepare_hand,     .search = search_spans,
};

enum { PLAYING, MEASURING, PREPARING, SEARCHING, STEPS };

static const char *const step_names[STEPS] = {"cross-checks", "spans", "the hand", "the search"};

typedef struct {
    Workers *workers; // of one
    Work work;
    int64_t nanoseconds[STEPS];
} Tally;

static void end_step(Tally *tally, int step, int64_t *started) {
    int64_t now = clock_now();
    tally->nanoseconds[step] += now - *started;
    *started = now;
}

// `known` is the best move, or NULL.
static Move find_move(Tally *tally, const View *view, const Knowledge *knowledge,
                      const Move *known) {
    Worker *worker = tally->workers->each[0];
    Evaluator tables = table_evaluator(knowledge);
    counted = &tally->work;
    int64_t started = clock_now();
    grid_catch_up(worker->grid, &view->rules, knowledge->lexicon, &view->position.board);
    end_step(tally, PLAYING, &started);
    grid_refresh(worker->grid);
    end_step(tally, MEASURING, &started);
    hand_value_view(&worker->hand, &tables, view);
    hand_prepare(worker->generator, worker->grid, &worker->hand);
    end_step(tally, PREPARING, &started);
    if (known)
        worker->hand.best_other = *known; // which is the move to beat
    Move best = generate_best(worker->generator, worker->grid, &worker->hand);
    end_step(tally, SEARCHING, &started);
    return best;
}

// Each move is found twice, so the second time all that it needs has just been read. Returns how
// many moves there were.
static int play_games(const Harness *harness, const Kernel *kernel, Tally *first, Tally *second) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    first->workers = workers_new(kernel, 1);
    second->workers = workers_new(kernel, 1);
    int moves = 0;
    for (int number = 0; number < harness->count; number++) {
        SelfPlay game;
        self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
        for (; !self_play_is_over(&game); moves++) {
            Move best = find_move(first, &game.view, knowledge, NULL);
            find_move(second, &game.view, knowledge, &best);
            self_play_move(&game, &best);
        }
    }
    workers_free(first->workers);
    workers_free(second->workers);
    return moves;
}

static void print_row(const char *name, double actual, double floor, int moves) {
    printf("%-30s %8.1f %8.1f\n", name, actual / moves, floor / moves);
}

int main(int argc, char **argv) {
    Harness harness = harness_open(
        argc, argv, "Counts and times the work of a move in --count static games.", 2000, NULL);
    Tally actual = {0};
    Tally floor = {0};
    int moves = play_games(&harness, &counting_kernel, &actual, &floor);
    printf("%-30s %8s %8s\n", "for one move", "as run", "floor");
#define PRINT(name, text) print_row(text, actual.work.name, floor.work.name, moves);
    EACH_COUNT(PRINT)

    actual = floor = (Tally){0};
    play_games(&harness, kernel_for_this_cpu(), &actual, &floor);
    printf("\nmicroseconds with %s\n", cpu_name(cpu_in_use()));
    for (int step = 0; step < STEPS; step++)
        print_row(step_names[step], (double)actual.nanoseconds[step] / 1000,
                  (double)floor.nanoseconds[step] / 1000, moves);
    harness_close(&harness);
    return EXIT_SUCCESS;
}
