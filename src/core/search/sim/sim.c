#include "search/sim/sim.h"

// A candidate this many standard errors behind the leader is dropped.
#define HOPELESS_ERRORS 2.8

enum { NOT_ROLLED_OUT = -1, REPORT_EVERY_NS = 250 * NS_PER_MS };

typedef struct {
    Simulator *simulator;
    Team *team;
    const SimPlan *plan;
    RolloutPlan rollouts;
    Contest contest;
    int done;        // iterations before this batch
    int batch;       // iterations in it
    Payoff *payoffs; // by iteration of the batch, then by rank
    atomic_int next;
    atomic_llong nodes;
} Simulation;

void simulator_free(Simulator *simulator) {
    for (int i = 0; i < simulator->capacity; i++)
        free(simulator->candidates[i].grid);
    free(simulator->candidates);
    for (int thread = 0; thread < MAX_THREADS; thread++)
        free(simulator->deals[thread]);
}

static void set_up_candidates(Simulator *simulator, Grid *root, const MoveList *moves) {
    if (simulator->capacity < moves->count)
        simulator->candidates =
            reallocate(simulator->candidates, (size_t)moves->count, sizeof(Candidate));
    for (; simulator->capacity < moves->count; simulator->capacity++)
        simulator->candidates[simulator->capacity].grid = grid_new(root->kernel);
    grid_refresh(root);
    for (int i = 0; i < moves->count; i++) {
        Candidate *candidate = &simulator->candidates[i];
        *candidate = (Candidate){.move = moves->moves[i], .grid = candidate->grid};
        footprint_add(&candidate->footprint, &root->board, root->rules.layout->size,
                      &candidate->move);
        grid_branch(candidate->grid, root);
        grid_play(candidate->grid, &candidate->move);
        grid_refresh(candidate->grid);
    }
}

static double even_game_slope(const Knowledge *knowledge, const View *view) {
    enum { STEP = 20 };
    int unseen = view->position.bag + RACK_SIZE;
    int rise = win_chance(knowledge->wins, 0, unseen) -
               win_chance(knowledge->wins, -STEP * EQUITY_PER_POINT, unseen);
    return (double)max_int(rise, 1) / CERTAIN / STEP;
}

static Scales scales_for(const RolloutPlan *rollouts) {
    double slope = even_game_slope(rollouts->knowledge, rollouts->view);
    // Near the end, leaves say little about who goes out first.
    if (rollouts->to_the_end)
        return (Scales){.prior_error = 15, .trust = 1, slope};
    // One ply sees the opponent use an opening but never sees us use it. Five plies bear out about
    // four fifths of what it adds to static equity, and all of what two plies add.
    return (Scales){.prior_error = 4.5, .trust = rollouts->plies == 1 ? 0.8 : 1, slope};
}

static void run_iterations(void *context, int thread) {
    Simulation *simulation = context;
    const Contest *contest = &simulation->contest;
    Deal **deal = &simulation->simulator->deals[thread];
    if (!*deal)
        *deal = allocate_aligned(1, sizeof **deal);
    int64_t nodes = 0;
    for (int i; (i = atomic_fetch_add(&simulation->next, 1)) < simulation->batch;) {
        Payoff *payoffs = simulation->payoffs + (size_t)i * (size_t)contest->alive;
        payoffs[contest->alive - 1].win = NOT_ROLLED_OUT;
        for (int rank = 0; rank < contest->alive && !stop_reached(&simulation->plan->stop);
             rank++) {
            if (rank == 0)
                deal_begin(*deal, &simulation->rollouts, simulation->done + i);
            payoffs[rank] =
                roll_out(*deal, &simulation->rollouts, simulation->team->workers[thread],
                         &simulation->simulator->candidates[contest->ranking[rank]], &nodes);
        }
    }
    atomic_fetch_add(&simulation->nodes, nodes);
}

// Batches grow, so that early ones drop candidates soon and later ones keep threads busy. Adding
// one up is quadratic in the candidates, and must not delay a stop.
static int batch_size(const Simulation *simulation) {
    enum { SMALLEST = 16, LARGEST = 512, MOST_PRODUCTS = 8 << 20 };
    int alive = simulation->contest.alive;
    int size = min_int(clamp_int(simulation->done / 4, SMALLEST, LARGEST),
                       MOST_PRODUCTS / alive / alive + 1);
    return min_int(size, simulation->plan->iterations - simulation->done);
}

static void run_batch(Simulation *simulation) {
    Contest *contest = &simulation->contest;
    simulation->batch = batch_size(simulation);
    simulation->payoffs = reallocate(
        simulation->payoffs, (size_t)simulation->batch * (size_t)contest->alive, sizeof(Payoff));
    simulation->next = 0;
    pool_run(simulation->team->pool, run_iterations, simulation);
    for (int i = 0; i < simulation->batch; i++) {
        const Payoff *payoffs = simulation->payoffs + (size_t)i * (size_t)contest->alive;
        if (payoffs[contest->alive - 1].win != NOT_ROLLED_OUT)
            contest_add(contest, payoffs);
    }
    simulation->done += simulation->batch;
    contest_rank(contest);
}

// One-sided normal quantiles.
static double errors_for(int stop_condition) {
    if (stop_condition >= 99)
        return 2.33;
    return stop_condition >= 98 ? 2.05 : 1.64;
}

static bool is_finished(const Simulation *simulation) {
    const SimPlan *plan = simulation->plan;
    const Contest *contest = &simulation->contest;
    return simulation->done == plan->iterations || stop_reached(&plan->stop) ||
           (plan->until_decided && contest->alive == 1) ||
           (plan->stop_condition && contest_is_decided(contest, errors_for(plan->stop_condition)));
}

static void report(const Simulation *simulation, const Reporter *reporter) {
    const Contest *contest = &simulation->contest;
    if (!reporter->sim || contest->entrants[contest->ranking[0]].iterations == 0)
        return;
    SimLine *lines = allocate((size_t)contest->count, sizeof *lines);
    int count = 0;
    for (int rank = 0; rank < contest->count; rank++)
        if (rank < simulation->plan->top || contest->entrants[contest->ranking[rank]].is_kept)
            lines[count++] = contest_line(contest, rank);
    reporter->sim(reporter->context, lines, count);
    free(lines);
}

static void mark_kept(Contest *contest, const MoveList *kept) {
    for (int i = 0; kept && i < contest->count; i++)
        contest->entrants[i].is_kept |= move_list_find(kept, &contest->entrants[i].move) >= 0;
}

int64_t simulate(Simulator *simulator, Team *team, const Knowledge *knowledge, const View *view,
                 Grid *grid, MoveList *moves, const SimPlan *plan, const Reporter *reporter) {
    Simulation simulation = {
        simulator,
        team,
        plan,
        .rollouts =
            {
                .knowledge = knowledge,
                .view = view,
                .grid = grid,
                .unknown = position_unknown_tiles(&view->rules, &view->position),
                .inference = plan->inference,
                .seed = hash_combine(plan->seed, view_hash(view)),
                .plies = plan->plies,
                .to_the_end = view->position.bag <= PLAY_OUT_BAG,
            },
    };
    Contest *contest = &simulation.contest;
    set_up_candidates(simulator, grid, moves);
    contest_begin(contest, moves, scales_for(&simulation.rollouts));
    mark_kept(contest, plan->kept[0]);
    mark_kept(contest, plan->kept[1]);

    int64_t next_report = clock_now() + REPORT_EVERY_NS;
    for (bool finished = false; !finished;) {
        run_batch(&simulation);
        contest_drop(contest, HOPELESS_ERRORS, plan->until_decided ? 1 : 2);
        finished = is_finished(&simulation);
        if (finished || clock_now() >= next_report) {
            report(&simulation, reporter);
            next_report = clock_now() + REPORT_EVERY_NS;
        }
    }

    for (int rank = 0; rank < contest->count; rank++)
        moves->moves[rank] = contest->entrants[contest->ranking[rank]].move;
    contest_free(contest);
    free(simulation.payoffs);
    return simulation.nodes;
}
