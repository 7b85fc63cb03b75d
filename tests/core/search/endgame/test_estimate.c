#include <math.h>

#include "search/endgame/estimate.h"
#include "support/thinking.h"

typedef struct {
    Team *team;
    Grid *grid;
    World world;
    int64_t nodes;
} Ending;

static Ending ending_of(const View *view) {
    Ending ending = {.team = team_new(kernel_for_this_cpu(), 1)};
    ending.grid = grid_new(ending.team->kernel);
    grid_catch_up(ending.grid, &view->rules, standard_setup()->knowledge.lexicon,
                  &view->position.board);
    world_arrange(&ending.world, view, (Tile[1]){0});
    return ending;
}

static void ending_free(Ending *ending) {
    free(ending->grid);
    team_free(ending->team);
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

static Outlook static_outlook(Ending *ending, World world) {
    return outlook_by_static_play(ending->team->workers[0], ending->grid,
                                  standard_setup()->knowledge.leaves, &world, &ending->nodes);
}

static int planned_spread(Ending *ending, World world, Look look) {
    return spread_by_planning(ending->team->workers[0], ending->grid, &world, look, (Stop){0},
                              &ending->nodes);
}

START_TEST(a_lead_in_doubt_is_a_chance_and_a_sure_one_is_a_win) {
    ck_assert_int_eq(outlook_win_chance((Outlook){1, 0}), CERTAIN);
    ck_assert_int_eq(outlook_win_chance((Outlook){0, 0}), CERTAIN / 2);
    ck_assert_int_eq(outlook_win_chance((Outlook){-1, 0}), 0);
    ck_assert_int_eq(outlook_win_chance((Outlook){0, 6}), CERTAIN / 2);
    ck_assert_double_eq_tol(outlook_win_chance((Outlook){6 * log(3), 6}), 0.75 * CERTAIN, 1);
    ck_assert_int_eq(outlook_win_chance((Outlook){-1e5, 6}), 0);
}
END_TEST

START_TEST(an_outlook_is_the_same_from_either_side) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-exact.tsv");
    int sure = 0;
    for (guint i = 0; i < rows->len; i++) {
        View view = view_of(((char **)rows->pdata[i])[0]);
        Ending ending = ending_of(&view);
        World other = turned_round(ending.world);
        Outlook ours = static_outlook(&ending, ending.world);
        Outlook theirs = static_outlook(&ending, other);
        ck_assert(ours.spread == -theirs.spread && ours.doubt == theirs.doubt);
        sure += ours.doubt == 0;
        ck_assert_int_eq(planned_spread(&ending, ending.world, LOOK_GLANCE),
                         -planned_spread(&ending, other, LOOK_GLANCE));
        ending_free(&ending);
    }
    ck_assert(sure > 0 && sure < (int)rows->len);
}
END_TEST

START_TEST(each_closer_look_is_nearer_a_search_of_four_plies) {
    g_autoptr(GPtrArray) rows = read_vectors("endgames-full.tsv");
    double static_error = 0;
    int errors[LOOKS] = {0};
    for (guint i = 0; i < rows->len; i++) {
        char **row = rows->pdata[i];
        View view = view_of(row[0]);
        int searched = position_spread(&view.position) + atoi(row[1]);
        Ending ending = ending_of(&view);
        static_error += fabs(static_outlook(&ending, ending.world).spread - searched);
        for (int look = 0; look < LOOKS; look++)
            errors[look] += abs(planned_spread(&ending, ending.world, (Look)look) - searched);
        ending_free(&ending);
    }
    ck_assert_double_lt(errors[LOOK_GLANCE], static_error);
    ck_assert_int_lt(errors[LOOK_BRIEF], errors[LOOK_GLANCE]);
    ck_assert_int_lt(errors[LOOK_CLOSE], errors[LOOK_BRIEF]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_lead_in_doubt_is_a_chance_and_a_sure_one_is_a_win);
    tcase_add_test(tests, an_outlook_is_the_same_from_either_side);
    tcase_add_test(tests, each_closer_look_is_nearer_a_search_of_four_plies);
}
