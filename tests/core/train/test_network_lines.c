#include "support/thinking.h"
#include "train/network/lines.h"

enum { CANDIDATES = 6, DEALS = 6, GRIDS = CANDIDATES + 1 + LINE_PLIES };

static const int aheads[STANDINGS] = {0, -110, -50, 20, 80};

// A simulation's rollout is the oracle: it plays one standing, and never branches.
static void assert_as_rolled_out(Roller *roller, RolloutPlan plan, const Candidate *candidate,
                                 int ahead, Valuation value) {
    roller->deal->world.spread += ahead;
    Payoff payoff = roll_out(roller, &plan, candidate);
    roller->deal->world.spread -= ahead;
    int start = position_spread(&plan.search->view->position);
    ck_assert_int_le(abs(value.lead - start * EQUITY_PER_POINT - payoff.gain), 1);
    ck_assert_int_le(abs(value.win - payoff.win), CERTAIN / 500);
}

// Returns how many lines went another way than at the first standing.
static int check_lines(int bag, const SearchParams *params, bool is_own_play) {
    const Knowledge *knowledge = &network_setup()->knowledge;
    View view = self_play_view(bag, bag);
    view.position.scores[0] = view.position.scores[1];
    Workers *workers = workers_new(kernel_for_this_cpu(), 1);
    Worker *worker = workers->each[0];
    g_autofree Grid *grids = grids_new(workers->kernel, GRIDS);
    g_autofree Deal *deal = allocate_aligned(1, sizeof *deal);
    Evaluator evaluator = best_evaluator(knowledge);
    SearchContext search = {&view, &grids[CANDIDATES], &evaluator, params, .workers = workers};
    grid_load(search.grid, &view.rules, knowledge->lexicon, &view.position.board);
    hand_value_view(&worker->hand, &evaluator, &view);
    hand_prepare(worker->generator, search.grid, &worker->hand);
    MoveList moves = {0};
    generate_top(worker->generator, search.grid, &worker->hand, CANDIDATES, &moves);
    grid_refresh(search.grid);

    LineFollower follower = {
        &search, worker, deal, {&grids[GRIDS - 2], &grids[GRIDS - 1]}, .is_own_play = is_own_play};
    for (int standing = 0; standing < STANDINGS; standing++)
        follower.aheads[standing] = aheads[standing] * EQUITY_PER_POINT;
    RolloutPlan plan = {&search, position_unknown_tiles(&view.rules, &view.position),
                        .care = is_own_play ? CARE_CHOSEN : CARE_STATIC};
    Roller roller = {deal, worker, .planner = NULL};
    int branched = 0;
    for (int trial = 0; trial < DEALS * CANDIDATES; trial++) {
        Candidate candidate = {.grid = &grids[trial % CANDIDATES]};
        candidate_set_up(&candidate, search.grid, &moves.moves[trial % CANDIDATES]);
        deal_for_iteration(deal, &plan, trial);
        LineValues line = follow_line(&follower, &candidate, true);
        ck_assert(line.halfway.luck == 0 && (bag < 30 || line.at_end.luck != 0));
        for (int standing = 0; standing < STANDINGS; standing++) {
            plan.plies = 1;
            assert_as_rolled_out(&roller, plan, &candidate, aheads[standing],
                                 line.halfway.values[standing]);
            plan.plies = LINE_PLIES;
            assert_as_rolled_out(&roller, plan, &candidate, aheads[standing],
                                 line.at_end.values[standing]);
            branched += abs(line.at_end.values[standing].lead - follower.aheads[standing] -
                            line.at_end.values[0].lead) > 1;
        }
    }
    move_list_free(&moves);
    workers_free(workers);
    return branched;
}

static const int bags[] = {6, 12, 20, 50};

static SearchParams plain_params(void) {
    SearchParams params = default_search_params;
    params.timing_weight = params.blocking_share = 0;
    params.planning_margin = -1000;
    return params;
}

START_TEST(a_static_line_is_the_same_at_every_standing) {
    SearchParams params = plain_params();
    ck_assert_int_eq(check_lines(bags[_i], &params, false), 0);
}
END_TEST

START_TEST(an_own_line_branches_as_if_each_standing_were_played_alone) {
    SearchParams params = plain_params();
    ck_assert_int_gt(check_lines(bags[_i], &params, true), 0);
}
END_TEST

START_TEST(an_own_line_is_credited_with_blocks_as_a_rollout_is) {
    SearchParams params = plain_params();
    params.rollout_moves = 1;
    params.blocking_share = 1;
    params.blocking_bag = 30;
    ck_assert_int_eq(check_lines(bags[_i], &params, true), 0);
}
END_TEST

void add_tests(TCase *tests) {
    int count = COUNT_OF(bags);
    tcase_add_loop_test(tests, a_static_line_is_the_same_at_every_standing, 0, count);
    tcase_add_loop_test(tests, an_own_line_branches_as_if_each_standing_were_played_alone, 0,
                        count);
    tcase_add_loop_test(tests, an_own_line_is_credited_with_blocks_as_a_rollout_is, 0, count);
}
