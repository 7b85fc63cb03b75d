#include <math.h>

#include "search/endgame/estimate.h"
#include "support/thinking.h"

typedef struct {
    Workers *workers;
    Grid *grid;
    Planner *planner;
    World world;
    int64_t nodes;
} Ending;

static Ending ending_of(const View *view) {
    Ending ending = {.workers = workers_new(kernel_for_this_cpu(), 1)};
    ending.planner = allocate(1, sizeof *ending.planner);
    ending.grid = grid_new(ending.workers->kernel);
    grid_catch_up(ending.grid, &view->rules, standard_setup()->knowledge.lexicon,
                  &view->position.board);
    world_deal(&ending.world, view, &(TileCounts){0}, &(Rack){0}, &(Random){0});
    return ending;
}

static void ending_free(Ending *ending) {
    planner_free(ending->planner);
    free(ending->planner);
    free(ending->grid);
    workers_free(ending->workers);
}

// The same game, with the mover as player 1.
static World turned_round(World world) {
    Rack first = world.racks[0];
    world.racks[0] = world.racks[1];
    world.racks[1] = first;
    world.mover = !world.mover;
    world.spread = -world.spread;
    return world;
}

static EndgameEstimate static_estimate(Ending *ending, World world) {
    Evaluator tables = table_evaluator(&standard_setup()->knowledge);
    SearchContext search = {.evaluator = &tables, .params = &default_search_params};
    return estimate_by_static_play(&search, ending->workers->each[0], ending->grid, &world,
                                   &ending->nodes);
}

static int planned_spread(Ending *ending, World world, PlanningEffort effort) {
    SearchContext search = {.params = &default_search_params};
    return spread_by_planning(&search, ending->planner, ending->grid, NULL, &world, effort,
                              &ending->nodes);
}

START_TEST(a_lead_in_doubt_is_a_chance_and_a_sure_one_is_a_win) {
    ck_assert_int_eq(estimate_win_chance((EndgameEstimate){1, 0}), CERTAIN);
    ck_assert_int_eq(estimate_win_chance((EndgameEstimate){0, 0}), CERTAIN / 2);
    ck_assert_int_eq(estimate_win_chance((EndgameEstimate){-1, 0}), 0);
    ck_assert_int_eq(estimate_win_chance((EndgameEstimate){0, 6}), CERTAIN / 2);
    ck_assert_double_eq_tol(estimate_win_chance((EndgameEstimate){6 * log(3), 6}), 0.75 * CERTAIN,
                            1);
    ck_assert_int_eq(estimate_win_chance((EndgameEstimate){-1e5, 6}), 0);
}
END_TEST

START_TEST(an_estimate_is_the_same_from_either_side) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    int sure = 0;
    for (guint i = 0; i < rows->len; i++) {
        View view = view_of(((char **)rows->pdata[i])[0]);
        Ending ending = ending_of(&view);
        World other = turned_round(ending.world);
        EndgameEstimate ours = static_estimate(&ending, ending.world);
        EndgameEstimate theirs = static_estimate(&ending, other);
        ck_assert(ours.spread == -theirs.spread && ours.scale == theirs.scale);
        sure += ours.scale == 0;
        ck_assert_int_eq(planned_spread(&ending, ending.world, PLANNING_LIGHT),
                         -planned_spread(&ending, other, PLANNING_LIGHT));
        ending_free(&ending);
    }
    ck_assert(sure > 0 && sure < (int)rows->len);
}
END_TEST

START_TEST(each_closer_look_is_nearer_a_search_of_four_plies) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    double static_error = 0;
    int errors[PLANNING_EFFORTS] = {0};
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        int searched = position_spread(&view.position) + atoi(row[1]);
        Ending ending = ending_of(&view);
        static_error += fabs(static_estimate(&ending, ending.world).spread - searched);
        for (int look = 0; look < PLANNING_EFFORTS; look++)
            errors[look] +=
                abs(planned_spread(&ending, ending.world, (PlanningEffort)look) - searched);
        ending_free(&ending);
    }
    ck_assert_double_lt(errors[PLANNING_LIGHT], static_error);
    ck_assert_int_lt(errors[PLANNING_MEDIUM], errors[PLANNING_LIGHT]);
    ck_assert_int_lt(errors[PLANNING_THOROUGH], errors[PLANNING_MEDIUM]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_lead_in_doubt_is_a_chance_and_a_sure_one_is_a_win);
    tcase_add_test(tests, an_estimate_is_the_same_from_either_side);
    tcase_add_test(tests, each_closer_look_is_nearer_a_search_of_four_plies);
}
