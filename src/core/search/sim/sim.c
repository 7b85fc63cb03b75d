#include "search/sim/sim.h"

#include <math.h>

#include "search/instinct.h"
#include "search/sim/supply.h"

enum { BATCH_DIVISOR = 4, REPORT_EVERY_NS = 250 * NS_PER_MS };

typedef struct {
    Supply supply;
    const SearchContext *search;
    const SimPlan *plan;
    RolloutPlan rollouts;
    Ranking ranking;
    int done; // iterations
} Simulation;

void simulator_free(Simulator *simulator) {
    free(simulator->grids);
    free(simulator->candidates);
    free(simulator->results);
    for (int thread = 0; thread < MAX_THREADS; thread++)
        free(simulator->deals[thread]);
    *simulator = (Simulator){0};
}

static void set_up_candidates(Simulator *simulator, Grid *root, const MoveList *moves) {
    if (simulator->capacity < moves->count) {
        simulator->candidates =
            reallocate(simulator->candidates, (size_t)moves->count, sizeof(Candidate));
        simulator->results =
            reallocate(simulator->results, (size_t)moves->count, sizeof(SimResult));
        free(simulator->grids);
        simulator->grids = grids_new(root->kernel, moves->count);
        simulator->capacity = moves->count;
    }
    grid_refresh(root);
    for (int i = 0; i < moves->count; i++) {
        simulator->candidates[i].grid = &simulator->grids[i];
        candidate_set_up(&simulator->candidates[i], root, &moves->moves[i]);
    }
}

static double even_game_slope(const SearchContext *search) {
    enum { STEP = 20 };
    const Evaluator *evaluator = search->evaluator;
    Move pass = move_pass();
    Afterstate states[2];
    for (int i = 0; i < 2; i++)
        states[i] = (Afterstate){&pass, *view_rack(search->view), i * STEP * EQUITY_PER_POINT,
                                 search->view->position.bag};
    Valuation values[2];
    evaluator->value_afterstates(evaluator, search->grid, search->workers->each[0]->spare, states,
                                 2, values);
    return (double)max_int(values[1].win - values[0].win, 1) / CERTAIN / STEP;
}

static Prior prior_for(const SimPlan *plan, const RolloutPlan *rollouts) {
    const SearchContext *search = rollouts->search;
    const SearchParams *params = search->params;
    double slope = even_game_slope(search);
    if (plan->earlier_error > 0)
        return (Prior){plan->earlier_error, .trust = 1, slope, .is_utility = true};
    int bag = search->view->position.bag;
    double late_error = instinct_late_error(params, bag);
    double trust = bag > LAST_TILES && bag <= RACK_SIZE ? params->late_trust : 1;
    if (search->evaluator->sees_board)
        return (Prior){hypot(params->network_error, late_error), trust, slope, .is_utility = true};
    if (rollouts->to_the_end)
        return (Prior){params->late_prior_error, .trust = 1, slope, false};
    return (Prior){params->prior_error, .trust = rollouts->plies == 1 ? params->one_ply_trust : 1,
                   slope, false};
}

// The evaluator's values are the prior, and say how much a point of luck is worth.
static void consult_evaluator(Simulation *simulation, const MoveList *moves) {
    const SearchContext *search = simulation->search;
    Ranking *ranking = &simulation->ranking;
    Valuation *values = allocate((size_t)moves->count, sizeof *values);
    instinct_value(search, search->workers->each[0]->spare, moves, values);
    for (int i = 0; i < moves->count; i++)
        ranking->candidates[i].prior_utility =
            search_utility(search->params, values[i].win, values[i].lead);
    double chance = (double)values[0].win / CERTAIN;
    if (simulation->plan->plies > 1) // or else the tiles drawn are never played
        simulation->rollouts.luck_slope =
            4 * chance * (1 - chance) * ranking->prior.even_game_slope;
    free(values);
}

static void recall_results(Ranking *ranking, const SimResult *results) {
    for (int i = 0; i < ranking->count; i++) {
        ranking->candidates[i].prior_utility = results[i].utility;
        ranking->candidates[i].prior_error = results[i].error;
    }
}

static void keep_results(const Ranking *ranking, MoveList *moves, SimResult *results) {
    for (int rank = 0; rank < ranking->count; rank++) {
        const CandidateStats *candidate = &ranking->candidates[ranking->order[rank]];
        moves->moves[rank] = candidate->move;
        results[rank] = (SimResult){candidate->mean * ranking->utility_per_point, candidate->mean,
                                    candidate->standard_error};
    }
}

// Adding an iteration up is quadratic in the candidates, and must not delay a stop.
static int most_at_once(const Simulation *simulation) {
    enum { MOST_PRODUCTS = 8 << 20 };
    int alive = simulation->ranking.alive;
    return min_int(MOST_PRODUCTS / alive / alive + 1,
                   simulation->plan->iterations - simulation->done);
}

// Candidates are dropped between batches. These grow, so that early ones drop the hopeless soon.
static int batch_size(const Simulation *simulation) {
    enum { SMALLEST = 16, LARGEST = 512 };
    return min_int(clamp_int(simulation->done / BATCH_DIVISOR, SMALLEST, LARGEST),
                   most_at_once(simulation));
}

// Threads wait for each other between rounds. So a round gives all of them work, and it goes on
// growing until the wait for the last is a small part of it.
static int round_size(const Simulation *simulation, int wanted) {
    enum { ENOUGH_FOR_A_THREAD = 64 };
    int threads = simulation->search->workers->count;
    int size =
        max_int(wanted, min_int(simulation->done / BATCH_DIVISOR, ENOUGH_FOR_A_THREAD * threads));
    return min_int((size + threads - 1) / threads * threads,
                   simulation->plan->iterations - simulation->done);
}

static void add_iterations(Simulation *simulation, int count) {
    Supply *supply = &simulation->supply;
    for (; count > 0; count--, simulation->done++) {
        if (supply_left(supply) == 0)
            supply_refill(supply, &simulation->ranking, round_size(simulation, count));
        const Payoff *payoffs = supply_take(supply);
        if (payoffs)
            ranking_add(&simulation->ranking, payoffs);
    }
}

static void run_batch(Simulation *simulation) {
    add_iterations(simulation, batch_size(simulation));
    if (stop_reached(&simulation->search->stop)) // so that what was done ahead is not lost
        add_iterations(simulation,
                       min_int(supply_left(&simulation->supply), most_at_once(simulation)));
    ranking_update(&simulation->ranking);
}

// One-sided normal quantiles.
static double errors_for(int stop_condition) {
    if (stop_condition >= 99)
        return 2.33;
    return stop_condition >= 98 ? 2.05 : 1.64;
}

static bool is_finished(const Simulation *simulation) {
    const SimPlan *plan = simulation->plan;
    const Ranking *ranking = &simulation->ranking;
    return simulation->done == plan->iterations || stop_reached(&simulation->search->stop) ||
           (plan->until_decided && ranking->alive == 1) ||
           ranking_precision(ranking) < plan->enough_precision ||
           (plan->stop_condition && ranking_is_decided(ranking, errors_for(plan->stop_condition)));
}

static void report(const Simulation *simulation, const Reporter *reporter) {
    const Ranking *ranking = &simulation->ranking;
    if (!reporter->sim || ranking->candidates[ranking->order[0]].iterations == 0)
        return;
    SimLine *lines = allocate((size_t)ranking->count, sizeof *lines);
    int count = 0;
    for (int rank = 0; rank < ranking->count; rank++)
        if (rank < simulation->plan->top || ranking->candidates[ranking->order[rank]].is_kept)
            lines[count++] = ranking_line(ranking, rank);
    reporter->sim(reporter->context, lines, count);
    free(lines);
}

static void mark_kept(Ranking *ranking, const MoveList *kept) {
    for (int i = 0; kept && i < ranking->count; i++)
        ranking->candidates[i].is_kept |= move_list_find(kept, &ranking->candidates[i].move) >= 0;
}

int64_t simulate(const SearchContext *search, Simulator *simulator, MoveList *moves,
                 const SimPlan *plan) {
    const View *view = search->view;
    assert(moves->count > 0 && view->position.bag > 0);
    Simulation simulation = {
        .search = search,
        .plan = plan,
        .rollouts =
            {
                .search = search,
                .unknown = position_unknown_tiles(&view->rules, &view->position),
                .inference = plan->inference,
                .seed = hash_combine(search->seed, view_hash(view)) + plan->care,
                .plies = plan->plies,
                .care = plan->care,
                .to_the_end = view->position.bag <= search->params->play_out_bag ||
                              plan->care == CARE_THOROUGH,
            },
    };
    Ranking *ranking = &simulation.ranking;
    set_up_candidates(simulator, search->grid, moves);
    simulation.supply = (Supply){
        .plan = &simulation.rollouts, simulator->candidates, simulator->deals, plan->planners};
    ranking_begin(ranking, moves, prior_for(plan, &simulation.rollouts), search->params);
    if (ranking->prior.is_utility)
        consult_evaluator(&simulation, moves);
    if (plan->earlier_error > 0)
        recall_results(ranking, simulator->results);
    mark_kept(ranking, plan->kept[0]);
    mark_kept(ranking, plan->kept[1]);

    int64_t next_report = clock_now() + REPORT_EVERY_NS;
    for (bool finished = false; !finished;) {
        run_batch(&simulation);
        ranking_drop(ranking, search->params->hopeless_errors, plan->until_decided ? 1 : 2);
        finished = is_finished(&simulation);
        if (finished || clock_now() >= next_report) {
            report(&simulation, &search->reporter);
            next_report = clock_now() + REPORT_EVERY_NS;
        }
    }

    keep_results(ranking, moves, simulator->results);
    ranking_free(ranking);
    supply_free(&simulation.supply);
    return simulation.supply.nodes;
}
