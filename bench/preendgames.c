// Whether other options give the champion better moves with 1 to 7 tiles in the bag.
//
// A simulation cannot judge these, since it plays endgames no better than those that it judges.
// So where moves differ, each is played out on the same draws, with the planner's closest look.
#include "search/preendgame/playout.h"
#include "variation.h"

enum { JUDGED_DRAWS = 48 };

static Worth worth_of(Playout *playout, const Move *move) {
    const SearchContext *search = playout->search;
    Outlook outlook = outlook_of(search->view);
    SplitList list = splits_of(&outlook, hash_combine(search->seed, view_hash(search->view)));
    Scene root = {.grid = search->grid};
    Scene scene = scene_after(playout, &root, move, outlook.bag);
    double weight = 0;
    double gains = 0;
    double wins = 0;
    for (int i = 0; i < min_int(list.count, JUDGED_DRAWS); i++) {
        const Split *split = &list.splits[i];
        Draw draws[MAX_DRAWS];
        World world = world_after(&outlook, split, &draws[i % draws_of(split, move, draws)], move);
        int spread = (int)playout_estimate(playout, &scene, world, LOOKS - 1).spread;
        weight += split->weight;
        gains += split->weight * (spread - outlook.spread);
        wins += (double)split->weight * win_chance_at_end(spread) / CERTAIN;
    }
    free(list.splits);
    return (Worth){gains / weight, 100 * wins / weight};
}

static void judge(Harness *harness, const View *view, const MoveList *moves, Worth *worths) {
    Grid *grid = grid_new(harness->workers->kernel);
    grid_catch_up(grid, &view->rules, harness->setup.knowledge.lexicon, &view->position.board);
    Evaluator tables = table_evaluator(&harness->setup.knowledge);
    SearchContext search = {view,
                            grid,
                            &tables,
                            &default_search_params,
                            harness->workers,
                            .seed = (uint64_t)harness->seed};
    Playout *playout = allocate(1, sizeof *playout);
    playout->search = &search;
    playout->worker = harness->workers->each[0];
    playout->planner = allocate(1, sizeof(Planner));
    for (int i = 0; i < moves->count; i++)
        worths[i] = worth_of(playout, &moves->moves[i]);
    planner_free(playout->planner);
    free(playout->planner);
    playout_free(playout);
    free(playout);
    free(grid);
}

int main(int argc, char **argv) {
    Comparison comparison = comparison_open(
        argc, argv, "Measures what other options gain near the end.", 300, MAX_PEG_BAG);
    if (comparison.fullest_bag > MAX_PEG_BAG)
        harness_fail("--bag must be at most 7");
    for (int number = 0; !comparison_is_done(&comparison); number++) {
        View view;
        if (find_close_position(&comparison.harness, number, comparison.fullest_bag, &view))
            comparison_measure(&comparison, &view, &view, judge);
    }
    comparison_close(&comparison);
    return EXIT_SUCCESS;
}
