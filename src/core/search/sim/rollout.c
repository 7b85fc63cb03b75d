#include "search/sim/rollout.h"

#include <math.h>

#include "eval/equity.h"
#include "search/endgame/estimate.h"

void deal_begin(Deal *deal, const RolloutPlan *plan, int64_t iteration) {
    deal->random = random_stream(plan->seed, (uint64_t)iteration);
    Rack kept = plan->inference ? inference_draw(plan->inference, &deal->random) : (Rack){0};
    world_deal(&deal->world, plan->view, &plan->unknown, &kept, &deal->random);
    deal->prepared = 0;
}

// The opponent holds the same rack after every candidate. So the rack is prepared once and tried
// once on the present board, and after a candidate only its footprint has to be searched.
static Move shared_reply(Deal *deal, const RolloutPlan *plan, Worker *worker,
                         const Candidate *candidate, int bag) {
    int limit = exchange_limit(&plan->view->rules, bag);
    Hand *hand = &deal->replies[limit];
    if (!has_bit(deal->prepared, limit)) {
        hand_value_leaves(hand, plan->knowledge->leaves, &deal->world.racks[1], limit);
        hand_prepare(worker->generator, plan->grid, hand);
        deal->best_on_root[limit] = generate_best(worker->generator, plan->grid, hand);
        deal->prepared |= bit(limit);
    }
    // The first play takes away every other opening, wherever it lies.
    if (plan->grid->board.tile_count == 0)
        return generate_best(worker->generator, candidate->grid, hand);
    return generate_best_after(worker->generator, candidate->grid, hand, &deal->best_on_root[limit],
                               &candidate->footprint);
}

static Payoff payoff_at_end(const RolloutPlan *plan, Outlook outlook) {
    double gain = outlook.spread - position_spread(&plan->view->position);
    return (Payoff){outlook_win_chance(outlook), (Equity)lround(gain * EQUITY_PER_POINT)};
}

static Payoff payoff_by_table(const RolloutPlan *plan, const World *world) {
    Equity start = position_spread(&plan->view->position) * EQUITY_PER_POINT;
    Equity lead = world_lead(world);
    int win = win_chance(plan->knowledge->wins, lead, world_unseen(world));
    return world->mover == 0 ? (Payoff){win, lead - start} : (Payoff){CERTAIN - win, -lead - start};
}

Payoff roll_out(Deal *deal, const RolloutPlan *plan, Worker *worker, const Candidate *candidate,
                int64_t *nodes) {
    const Rules *rules = &plan->view->rules;
    const Leaves *leaves = plan->knowledge->leaves;
    World world = deal->world;
    Random random = deal->random;
    Grid *grid = candidate->grid;
    Move move = candidate->move;
    world_play_valued(&world, &move, &random);
    for (int ply = 0; !world_is_over(&world, rules); ply++) {
        // The table cannot see who is about to go out, so an endgame is always played out.
        if (ply >= plan->plies && !plan->to_the_end && world_bag(&world) > 0)
            return payoff_by_table(plan, &world);
        if (ply > 0)
            grid = worker_play(worker, grid, &move);
        if (world_bag(&world) == 0)
            return payoff_at_end(plan, outlook_by_static_play(worker, grid, leaves, &world, nodes));
        move = ply == 0 ? shared_reply(deal, plan, worker, candidate, world_bag(&world))
                        : worker_static_move(worker, grid, leaves, &world);
        world_play_valued(&world, &move, &random);
        ++*nodes;
    }
    return payoff_at_end(plan, (Outlook){world_final_spread(&world, rules->alphabet), 0});
}
