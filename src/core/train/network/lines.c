#include "train/network/lines.h"

#include <math.h>

#include "search/endgame/estimate.h"
#include "search/instinct.h"
#include "search/sim/blocking.h"

typedef unsigned StandingSet;

typedef struct {
    const LineFollower *follower;
    const Candidate *candidate;
    bool wants_halfway;
    LineValues values;
} Line;

// Where the standings that have made the same moves so far have got to.
typedef struct {
    StandingSet standings;
    int ply;
    Grid *grid;
    World world;
    Random random;
    Allowance allowance;
} Branch;

void forecast_states(const LineFollower *follower, const Grid *grid, const Afterstate *states,
                     int count, Forecast *forecasts) {
    const Knowledge *knowledge = follower->search->evaluator->knowledge;
    network_forecast(&knowledge->network->block->weights, knowledge->leaves, grid,
                     follower->worker->spare, states, count, forecasts);
}

// What to add to a lead in the branch's world, for that player.
static Equity head_start(const Line *line, const Branch *branch, int standing, int player) {
    Equity ahead =
        line->follower->aheads[standing] + (Equity)(branch->allowance.points * EQUITY_PER_POINT);
    return player ? -ahead : ahead;
}

static void value_endgame(Line *line, Branch *branch) {
    const LineFollower *follower = line->follower;
    const Rules *rules = &branch->grid->rules;
    int64_t nodes = 0;
    EndgameEstimate estimate =
        world_is_over(&branch->world, rules)
            ? (EndgameEstimate){world_final_spread(&branch->world, rules->alphabet), 0}
            : estimate_by_static_play(follower->search, follower->worker, branch->grid,
                                      &branch->world, &nodes);
    FOR_EACH_BIT (standing, branch->standings) {
        EndgameEstimate own = {estimate.spread +
                                   equity_to_points(head_start(line, branch, standing, 0)),
                               estimate.scale + branch->allowance.doubt};
        Valuation value = {estimate_win_chance(own), (Equity)lround(own.spread * EQUITY_PER_POINT)};
        line->values.at_end.values[standing] = value;
        if (branch->ply < LINE_PLIES)
            line->values.halfway.values[standing] = value;
    }
}

// The branch has made the move, and the grid is from before it.
static void value_position(const Line *line, const Branch *branch, const Grid *grid,
                           const Move *move, Valuation values[STANDINGS]) {
    int player = !branch->world.mover;
    Afterstate state = world_afterstate(&branch->world, move);
    Forecast forecast;
    forecast_states(line->follower, grid, &state, 1, &forecast);
    FOR_EACH_BIT (standing, branch->standings) {
        Valuation value = forecast_value(
            &forecast, state.lead + head_start(line, branch, standing, player), state.bag);
        values[standing] = player ? (Valuation){CERTAIN - value.win, -value.lead} : value;
    }
}

static void choose_by_network(const Line *line, const Branch *branch, Move moves[STANDINGS]) {
    const LineFollower *follower = line->follower;
    Afterstate states[MOST_CONTENDERS];
    Forecast forecasts[MOST_CONTENDERS];
    list_rollout_moves(follower->search, follower->worker, branch->grid, &branch->world,
                       instinct_contender_count(follower->search->params, 1));
    int count =
        instinct_contenders(follower->search, &follower->worker->moves, &branch->world, 1, states);
    if (count > 1)
        forecast_states(follower, branch->grid, states, count, forecasts);
    FOR_EACH_BIT (standing, branch->standings) {
        Equity ahead = head_start(line, branch, standing, branch->world.mover);
        Valuation values[MOST_CONTENDERS];
        for (int i = 0; count > 1 && i < count; i++)
            values[i] = forecast_value(&forecasts[i], states[i].lead + ahead, states[i].bag);
        moves[standing] = instinct_favourite(follower->search->params, states, values, count);
    }
}

static void choose_statically(const Line *line, const Branch *branch, Move moves[STANDINGS]) {
    const LineFollower *follower = line->follower;
    Move move = branch->ply == 0 ? deal_reply(follower->deal, follower->search, follower->worker,
                                              line->candidate, world_bag(&branch->world))
                                 : worker_static_move(follower->worker, branch->grid,
                                                      follower->search->evaluator, &branch->world);
    for (int standing = 0; standing < STANDINGS; standing++)
        moves[standing] = move;
}

static bool has_no_more_draws(const Branch *branch) {
    return world_bag(&branch->world) == 0 || world_is_over(&branch->world, &branch->grid->rules);
}

static void branch_out(Line *line, const Branch *branch);

static void make_move(Line *line, Branch branch, const Move *move) {
    const LineFollower *follower = line->follower;
    const Grid *before = branch.grid;
    double share =
        follower->is_own_play ? blocking_share(follower->search, world_bag(&branch.world)) : 0;
    world_play_valued(&branch.world, move, &branch.random);
    // The network makes a line's last move for itself.
    if (++branch.ply < LINE_PLIES || share > 0 || has_no_more_draws(&branch)) {
        branch.grid = follower->grids[branch.ply - 1];
        grid_branch(branch.grid, before);
        grid_play(branch.grid, move);
    }
    if (share > 0 && !world_is_over(&branch.world, &before->rules))
        list_and_allow_for_blocking(&branch.allowance, follower->search, follower->worker,
                                    branch.grid, &branch.world, share);
    if (has_no_more_draws(&branch)) {
        value_endgame(line, &branch);
    } else if (branch.ply == LINE_PLIES) {
        value_position(line, &branch, before, move, line->values.at_end.values);
    } else {
        if (line->wants_halfway)
            value_position(line, &branch, before, move, line->values.halfway.values);
        branch_out(line, &branch);
    }
}

static void branch_out(Line *line, const Branch *branch) {
    Move moves[STANDINGS] = {0};
    (line->follower->is_own_play ? choose_by_network : choose_statically)(line, branch, moves);
    if (branch->ply == 0)
        line->values.reply = equity_to_points(moves[0].equity);
    Branch next = *branch;
    for (StandingSet left = branch->standings; left; left &= ~next.standings) {
        const Move *move = &moves[lowest_bit(left)];
        next.standings = 0;
        FOR_EACH_BIT (standing, left)
            next.standings |= (StandingSet)move_equal(&moves[standing], move) << standing;
        make_move(line, next, move);
    }
}

LineValues follow_line(const LineFollower *follower, const Candidate *candidate,
                       bool wants_halfway) {
    const Deal *deal = follower->deal;
    Line line = {follower, candidate, wants_halfway, .values = {.reply = 0}};
    Branch branch = {(StandingSet)bits_below(STANDINGS), .grid = candidate->grid, deal->world,
                     deal->random};
    world_play_valued(&branch.world, &candidate->move, &branch.random);
    if (has_no_more_draws(&branch)) {
        value_endgame(&line, &branch);
    } else {
        line.values.at_end.luck =
            deal_draw_luck(deal, follower->search->evaluator->knowledge, &branch.world);
        branch_out(&line, &branch);
    }
    return line.values;
}
