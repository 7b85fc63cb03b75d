// Whether other options give the champion better moves with 1 to 7 tiles in the bag.
//
// A simulation cannot judge these, since it plays endgames no better than those that it judges.
// So where moves differ, each is played out on the same draws, with the planner's closest look.
#include "search/preendgame/draws.h"
#include "variation.h"

enum { JUDGED_DRAWS = 48 };

static Worth worth_of(const SearchContext *search, Planner *planner, const Move *move) {
    const View *view = search->view;
    // The draws after a one-tile play are every order of the bag, which suits any move.
    DrawList list = draws_for(view, &(Move){.count = 1}, search->seed);
    Random random = random_stream(search->seed, view_hash(view));
    int count = min_int(list.count, JUDGED_DRAWS);
    double weight = 0;
    double gains = 0;
    double wins = 0;
    for (int i = 0; i < count; i++) {
        int first = i * list.count / count;
        int stretch = (i + 1) * list.count / count - first;
        Draw *draw = &list.draws[first + random_below(&random, stretch)];
        draw_play_out(search, draw, move, (DrawLimits){.level = PLANNING_THOROUGH},
                      (DrawTools){search->workers->each[0], planner, NULL});
        double share = draw->weight * stretch;
        weight += share;
        gains += share * draw->gain;
        wins += share * win_chance_at_end(position_spread(&view->position) + draw->gain) / CERTAIN;
    }
    free(list.draws);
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
    Planner *planner = allocate(1, sizeof *planner);
    for (int i = 0; i < moves->count; i++)
        worths[i] = worth_of(&search, planner, &moves->moves[i]);
    planner_free(planner);
    free(planner);
    free(grid);
}

// A game's first position with so few tiles in the bag, if either player may still win it.
static bool find_position(Harness *harness, int number, int fullest_bag, View *view) {
    const Knowledge *knowledge = &harness->setup.knowledge;
    SelfPlay game;
    self_play_start(&game, &harness->setup.rules, (uint64_t)harness->seed, number);
    if (!self_play_until(&game, harness->workers->each[0], knowledge, fullest_bag))
        return false;
    *view = game.view;
    int chance = win_chance(knowledge->wins, world_lead(&game.world), world_unseen(&game.world));
    return view->position.bag > 0 && chance > CERTAIN / 10 && chance < CERTAIN - CERTAIN / 10;
}

int main(int argc, char **argv) {
    Comparison comparison = comparison_open(
        argc, argv, "Measures what other options gain near the end.", 300, MAX_PEG_BAG);
    if (comparison.fullest_bag > MAX_PEG_BAG)
        harness_fail("--bag must be at most 7");
    for (int number = 0; !comparison_is_done(&comparison); number++) {
        View view;
        if (find_position(&comparison.harness, number, comparison.fullest_bag, &view))
            comparison_measure(&comparison, &view, &view, judge);
    }
    comparison_close(&comparison);
    return EXIT_SUCCESS;
}
