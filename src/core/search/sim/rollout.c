#include "search/sim/rollout.h"

#include <math.h>

#include "search/endgame/estimate.h"
#include "search/instinct.h"
#include "search/scoreless.h"
#include "search/sim/blocking.h"

void candidate_set_up(Candidate *candidate, const Grid *root, const Move *move) {
    *candidate = (Candidate){.move = *move, .grid = candidate->grid};
    footprint_add(&candidate->footprint, &root->board, root->rules.layout->size, move);
    grid_branch(candidate->grid, root);
    grid_play(candidate->grid, move);
    grid_refresh(candidate->grid);
}

void deal_begin(Deal *deal, const View *view, const TileCounts *unknown, const Rack *kept,
                Random random) {
    deal->random = random;
    world_deal(&deal->world, view, unknown, kept, &deal->random);
    deal->prepared = 0;
    deal->blocked_kind = -1;
    deal->second.rack = (Rack){0};
}

void deal_for_iteration(Deal *deal, const RolloutPlan *plan, int64_t iteration) {
    Random random = random_stream(plan->seed, (uint64_t)iteration);
    Rack kept = plan->inference ? inference_draw(plan->inference, &random) : (Rack){0};
    deal_begin(deal, plan->search->view, &plan->unknown, &kept, random);
}

// The opponent holds the same rack after every candidate. So the rack is prepared once and tried
// once on the present board, and after a candidate only its footprint has to be searched.
static Move best_reply(Deal *deal, const SearchContext *search, Worker *worker,
                       const Candidate *candidate, int bag) {
    int kind = bag_kind(search, &search->view->rules, bag);
    Hand *hand = &deal->replies[kind];
    if (!has_bit(deal->prepared, kind)) {
        rollout_hand_prepare(search, worker, search->grid, hand, &deal->world.racks[1], bag);
        deal->best_on_root[kind] = generate_best(worker->generator, search->grid, hand);
        deal->prepared |= bit(kind);
    }
    // The first play takes away every other opening, wherever it lies.
    const Move *best = &deal->best_on_root[kind];
    if (search->grid->board.tile_count > 0 && !footprint_touches(&candidate->footprint, best))
        return generate_best_after(worker->generator, candidate->grid, hand, best,
                                   &candidate->footprint);
    if (deal->blocked_kind != kind)
        precedent_forget(&deal->when_blocked);
    deal->blocked_kind = kind;
    return generate_best_again(worker->generator, candidate->grid, hand, &deal->when_blocked);
}

Move deal_reply(Deal *deal, const SearchContext *search, Worker *worker, const Candidate *candidate,
                int bag) {
    return without_timing(search, best_reply(deal, search, worker, candidate, bag), bag);
}

// Candidates that keep the same tiles draw the same rack, so one hand serves a run of them.
static Move second_move(Deal *deal, const SearchContext *search, Worker *worker, Grid *grid,
                        const World *world) {
    Hand *hand = &deal->second;
    int bag = world_bag(world);
    int kind = bag_kind(search, &grid->rules, bag);
    if (!rack_equal(&hand->rack, &world->racks[0]) || deal->second_kind != kind) {
        rollout_hand_prepare(search, worker, grid, hand, &world->racks[0], bag);
        deal->second_kind = kind;
        precedent_forget(&deal->last_second);
    }
    return without_timing(
        search, generate_best_again(worker->generator, grid, hand, &deal->last_second), bag);
}

// Roughly what a full rack's best move is worth, on any board.
static double rough_rack_value(const Knowledge *knowledge, const Rack *rack) {
    enum { BINGO_POINTS = 16 };
    AnagramKey key = 0;
    int blanks = 0;
    for (int slot = 0; slot < RACK_SIZE; slot++) {
        key += knowledge->lexicon->keys[rack->tiles[slot]];
        blanks += rack->tiles[slot] == BLANK;
    }
    return equity_to_points(leave_values_lacking_one(knowledge->leaves, rack)) / RACK_SIZE +
           BINGO_POINTS * lexicon_may_spell(knowledge->lexicon, key, RACK_SIZE, blanks);
}

double deal_draw_luck(const Deal *deal, const Knowledge *knowledge, const World *after) {
    enum { OTHER_DRAWS = 12 };
    const World *dealt = &deal->world;
    const Rack *leave = &after->leaves[0];
    int drawn = RACK_SIZE - leave->count;
    int bag = world_bag(dealt);
    if (bag < drawn + 2 * RACK_SIZE || drawn == 0)
        return 0;
    Rack racks[OTHER_DRAWS]; // all are drawn first, so that their look-ups overlap
    for (int i = 0; i < OTHER_DRAWS; i++) {
        racks[i] = *leave;
        for (int next = (i + 1) * bag / (OTHER_DRAWS + 1); racks[i].count < RACK_SIZE; next++)
            rack_add(&racks[i], dealt->bag[dealt->front + next % bag]);
    }
    double others = 0;
    for (int i = 0; i < OTHER_DRAWS; i++)
        others += rough_rack_value(knowledge, &racks[i]);
    return rough_rack_value(knowledge, &after->racks[0]) - others / OTHER_DRAWS;
}

static EndgameEstimate allowing(EndgameEstimate estimate, Allowance allowance) {
    return (EndgameEstimate){estimate.spread + allowance.points, estimate.scale + allowance.doubt};
}

static Payoff payoff_at_end(const RolloutPlan *plan, EndgameEstimate estimate) {
    double gain = estimate.spread - position_spread(&plan->search->view->position);
    return (Payoff){estimate_win_chance(estimate), (Equity)lround(gain * EQUITY_PER_POINT)};
}

// The grid is from before the last move.
static Payoff payoff_at_horizon(const RolloutPlan *plan, Worker *worker, const World *world,
                                const Grid *grid, const Move *last, Allowance allowance) {
    const Evaluator *evaluator = plan->search->evaluator;
    Equity start = position_spread(&plan->search->view->position) * EQUITY_PER_POINT;
    Afterstate state = world_afterstate(world, last);
    state.lead +=
        (Equity)(allowance.points * (world->mover ? EQUITY_PER_POINT : -EQUITY_PER_POINT));
    Valuation value;
    evaluator->value_afterstates(evaluator, grid, worker->spare, &state, 1, &value);
    return world->mover == 1 ? (Payoff){value.win, value.lead - start}
                             : (Payoff){CERTAIN - value.win, -value.lead - start};
}

static int breadth_of(const RolloutPlan *plan) {
    return plan->care == CARE_THOROUGH ? plan->search->params->care_growth : 1;
}

// Planning takes twenty times as long as static play, and can change only a close result.
static EndgameEstimate estimate_endgame(Roller *roller, const RolloutPlan *plan, Grid *grid,
                                        const World *world, Move first, Allowance allowance) {
    const SearchContext *search = plan->search;
    const SearchParams *params = search->params;
    World played = *world;
    EndgameEstimate estimate =
        estimate_from_static_move(search, roller->worker, grid, &played, first, &roller->nodes);
    double margin = breadth_of(plan) * params->planning_margin + estimate.scale;
    if (plan->care == CARE_STATIC || estimate.scale == 0 ||
        fabs(estimate.spread + allowance.points) >= margin)
        return allowing(estimate, allowance);
    PlanningEffort effort = plan->care == CARE_THOROUGH ? PLANNING_MEDIUM : PLANNING_LIGHT;
    int spread =
        spread_by_planning(search, roller->planner, grid, NULL, world, effort, &roller->nodes);
    return allowing((EndgameEstimate){spread, planning_scale(params, effort)}, allowance);
}

// Ply 0 is the reply to the candidate.
static Move static_move(Roller *roller, const SearchContext *search, Grid *grid, const World *world,
                        const Candidate *candidate, int ply) {
    Worker *worker = roller->worker;
    int bag = world_bag(world);
    if (bag == 0)
        return worker_static_move(worker, grid, search->evaluator, world);
    if (ply == 0)
        return deal_reply(roller->deal, search, worker, candidate, bag);
    if (ply == 1)
        return second_move(roller->deal, search, worker, grid, world);
    rollout_hand_prepare(search, worker, grid, &worker->hand, &world->racks[world->mover], bag);
    return without_timing(search, generate_best(worker->generator, grid, &worker->hand), bag);
}

// How many moves the network chooses from; 0 for a static move.
static int choices_of(const RolloutPlan *plan, const World *world) {
    return plan->care != CARE_STATIC && world_bag(world) > 0
               ? instinct_contender_count(plan->search->params, breadth_of(plan))
               : 0;
}

// One list serves both to credit the last move with its block and to choose the next.
static Move listed_move(Worker *worker, const RolloutPlan *plan, Grid *grid, const World *world,
                        double share, Allowance *allowance) {
    const SearchContext *search = plan->search;
    int choices = choices_of(plan, world);
    list_rollout_moves(search, worker, grid, world,
                       max_int(choices, share > 0 ? search->params->blocking_moves : 1));
    if (share > 0)
        allow_for_blocking(allowance, search->params, grid, world, &worker->moves, share);
    return choices > 0 ? instinct_move(search, worker, grid, world, breadth_of(plan))
                       : without_timing(search, worker->moves.moves[0], world_bag(world));
}

// The candidate has been played in the world.
static Payoff play_on(Roller *roller, const RolloutPlan *plan, const Candidate *candidate,
                      World *world, Random *random) {
    const SearchContext *search = plan->search;
    const Rules *rules = &search->view->rules;
    Worker *worker = roller->worker;
    Grid *grid = candidate->grid;
    Move move = candidate->move;
    Allowance allowance = {0};
    double share = 0; // for the last move; the candidate's own blocks are really made
    for (int ply = 0; !world_is_over(world, rules); ply++) {
        // The evaluator cannot see who is about to go out, so an endgame is always played out.
        if (ply >= plan->plies && !plan->to_the_end && world_bag(world) > 0) {
            if (share > 0) {
                grid_branch(worker->spare, grid);
                grid_play(worker->spare, &move);
                list_and_allow_for_blocking(&allowance, search, worker, worker->spare, world,
                                            share);
            }
            return payoff_at_horizon(plan, worker, world, grid, &move, allowance);
        }
        if (ply > 0)
            grid = worker_play(worker, grid, &move);
        move = share > 0 || choices_of(plan, world) > 0
                   ? listed_move(worker, plan, grid, world, share, &allowance)
                   : static_move(roller, search, grid, world, candidate, ply);
        if (world_bag(world) == 0)
            return payoff_at_end(plan,
                                 estimate_endgame(roller, plan, grid, world, move, allowance));
        move = heed_last_turn(search, worker, grid, world, move);
        share = blocking_share(search, world_bag(world));
        world_play_valued(world, &move, random);
        roller->nodes++;
    }
    return payoff_at_end(plan, (EndgameEstimate){world_final_spread(world, rules->alphabet), 0});
}

Payoff roll_out(Roller *roller, const RolloutPlan *plan, const Candidate *candidate) {
    assert(plan->plies > 0);
    const Deal *deal = roller->deal;
    World world = deal->world;
    Random random = deal->random;
    world_play_valued(&world, &candidate->move, &random);
    double luck =
        plan->luck_slope > 0 ? deal_draw_luck(deal, plan->search->evaluator->knowledge, &world) : 0;
    Payoff payoff = play_on(roller, plan, candidate, &world, &random);
    return (Payoff){payoff.win - (int32_t)(luck * plan->luck_slope * CERTAIN),
                    payoff.gain - (Equity)(luck * EQUITY_PER_POINT)};
}
