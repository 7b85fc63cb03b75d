#include "train/network/examples.h"

#include <math.h>

#include "search/endgame/estimate.h"
#include "search/instinct.h"
#include "search/sim/rollout.h"
#include "train/self_play.h"

enum {
    DEALS = 2,
    LATE_DEALS = 5, // these positions are few, and decide the most games
    LISTED_MOVES = 28,
    MOST_LISTED = 60, // once the bag is down to two racks
    FAVOURITES = 4,   // of an example's moves; the rest are picked at random
    RANDOM_TURNS = 8, // one in this many, so that the network sees bad boards too
    OWN_CHOICES = 6,  // static moves that the network picks from, in a line of its own play
};

struct ExampleMaker {
    Deal deal;
    Candidate candidates[MOVES_PER_EXAMPLE];
    Grid *root;
    Worker *worker;
    MoveList moves;
    // For the game in hand:
    Evaluator evaluator;
    SearchParams params;
    SearchContext search;
    bool is_own_play;
    SelfPlay game;
    Random random;
    Forecast forecasts[MOVES_PER_EXAMPLE];
};

ExampleMaker *example_maker_new(Worker *worker) {
    ExampleMaker *maker = allocate_aligned(1, sizeof *maker);
    const Kernel *kernel = worker->grid->kernel;
    maker->root = grid_new(kernel);
    maker->worker = worker;
    maker->moves = (MoveList){0};
    maker->params = default_search_params;
    maker->params.rollout_moves = OWN_CHOICES;
    maker->params.rollout_margin = INFINITY;
    maker->params.timing_weight = 0; // that table is fitted to the network, so it must not teach it
    for (int i = 0; i < MOVES_PER_EXAMPLE; i++)
        maker->candidates[i].grid = grid_new(kernel);
    return maker;
}

void example_maker_free(ExampleMaker *maker) {
    for (int i = 0; i < MOVES_PER_EXAMPLE; i++)
        free(maker->candidates[i].grid);
    free(maker->root);
    move_list_free(&maker->moves);
    free(maker);
}

static const Weights *weights_of(const ExampleMaker *maker) {
    return &maker->evaluator.knowledge->network->block->weights;
}

static void take_move(ExampleMaker *maker, Example *example, const Afterstate *state,
                      const Forecast *forecast) {
    maker->forecasts[example->count] = *forecast;
    candidate_set_up(&maker->candidates[example->count], maker->root, state->move);
    example->moves[example->count++] =
        (TriedMove){*state->move, state->leave, state->bag, .target = {0}};
}

// The best by static equity, the network's favourites, and others from the list.
static void pick_moves(ExampleMaker *maker, Example *example) {
    const View *view = &maker->game.view;
    Worker *worker = maker->worker;
    MoveList *moves = &maker->moves;
    hand_value_view(&worker->hand, &maker->evaluator, view);
    hand_prepare(worker->generator, maker->root, &worker->hand);
    generate_top(worker->generator, maker->root, &worker->hand,
                 view->position.bag <= 2 * RACK_SIZE ? MOST_LISTED : LISTED_MOVES, moves);
    assert(moves->count > 0); // there is always the pass
    Afterstate states[MOST_LISTED] = {0};
    Forecast forecasts[MOST_LISTED] = {0};
    Equity worths[MOST_LISTED] = {0};
    for (int i = 0; i < moves->count; i++)
        states[i] = afterstate_of(&maker->evaluator, view, &moves->moves[i]);
    network_forecast(weights_of(maker), maker->evaluator.knowledge->leaves, maker->root,
                     worker->spare, states, moves->count, forecasts);
    for (int i = 0; i < moves->count; i++)
        worths[i] = forecast_value(&forecasts[i], states[i].lead, states[i].bag).lead;

    uint64_t left = bits_below(moves->count) - 1;
    take_move(maker, example, &states[0], &forecasts[0]);
    while (left && example->count < MOVES_PER_EXAMPLE) {
        int pick = lowest_bit(left);
        FOR_EACH_BIT (other, left)
            pick = worths[other] > worths[pick] ? other : pick;
        if (example->count == 1)
            example->chosen = worths[pick] > worths[0];
        while (example->count > FAVOURITES &&
               !has_bit(left, pick = random_below(&maker->random, moves->count)))
            continue;
        left ^= bit(pick);
        take_move(maker, example, &states[pick], &forecasts[pick]);
    }
}

// Where a line ended: in an endgame that was played out, or after a move that the network valued.
typedef struct {
    bool is_endgame;
    EndgameEstimate estimate;
    bool is_opponents; // move, state and forecast
    Forecast forecast;
    Afterstate state;
    double reply;
    double luck;
} LineEnd;

static LineEnd end_in_endgame(ExampleMaker *maker, Grid *grid, World *world, LineEnd end) {
    const Rules *rules = &maker->game.view.rules;
    int64_t nodes = 0;
    end.is_endgame = true;
    end.estimate =
        world_is_over(world, rules)
            ? (EndgameEstimate){world_final_spread(world, rules->alphabet), 0}
            : estimate_by_static_play(&maker->search, maker->worker, grid, world, &nodes);
    return end;
}

// The grid is from before the move.
static LineEnd end_after(ExampleMaker *maker, const Grid *grid, const World *world,
                         const Move *move, LineEnd end) {
    end.is_opponents = world->mover == 0;
    end.state = world_afterstate(world, move);
    network_forecast(weights_of(maker), maker->evaluator.knowledge->leaves, grid,
                     maker->worker->spare, &end.state, 1, &end.forecast);
    return end;
}

// `halfway`, if given, is set where the line has a reply after which the bag is not empty.
static LineEnd play_line(ExampleMaker *maker, const Candidate *candidate, LineEnd *halfway) {
    const Rules *rules = &maker->game.view.rules;
    Worker *worker = maker->worker;
    World world = maker->deal.world;
    Random random = maker->deal.random;
    LineEnd end = {0};
    Grid *grid = candidate->grid;
    world_play_valued(&world, &candidate->move, &random);
    if (world_bag(&world) == 0 || world_is_over(&world, rules))
        return end_in_endgame(maker, grid, &world, end);
    end.luck = deal_draw_luck(&maker->deal, maker->evaluator.knowledge, &world);

    Move move = maker->is_own_play ? instinct_move(&maker->search, worker, grid, &world, 1)
                                   : deal_reply(&maker->deal, &maker->search, worker, candidate,
                                                world_bag(&world));
    end.reply =
        equity_to_points(move.equity - maker->game.world.leave_values[!maker->game.world.mover]);
    world_play_valued(&world, &move, &random);
    grid = worker_play(worker, grid, &move);
    if (world_bag(&world) == 0 || world_is_over(&world, rules))
        return end_in_endgame(maker, grid, &world, end);
    if (halfway)
        *halfway = end_after(maker, candidate->grid, &world, &move, (LineEnd){0});

    move = maker->is_own_play ? instinct_move(&maker->search, worker, grid, &world, 1)
                              : worker_static_move(worker, grid, &maker->evaluator, &world);
    world_play_valued(&world, &move, &random);
    if (world_bag(&world) == 0 || world_is_over(&world, rules))
        return end_in_endgame(maker, worker_play(worker, grid, &move), &world, end);
    return end_after(maker, grid, &world, &move, end);
}

// Had the mover been `ahead` more than in the deal.
static Valuation value_at_end(const LineEnd *end, Equity ahead) {
    if (end->is_opponents) {
        Valuation theirs = forecast_value(&end->forecast, end->state.lead - ahead, end->state.bag);
        return (Valuation){CERTAIN - theirs.win, -theirs.lead};
    }
    if (!end->is_endgame)
        return forecast_value(&end->forecast, end->state.lead + ahead, end->state.bag);
    EndgameEstimate estimate = {end->estimate.spread + equity_to_points(ahead),
                                end->estimate.scale};
    return (Valuation){estimate_win_chance(estimate),
                       (Equity)lround(estimate.spread * EQUITY_PER_POINT)};
}

// The deal starts level, so a lead less the opponent's leave is `ahead` less that leave.
static Target target_of(const ExampleMaker *maker, const Example *example, int number,
                        const LineEnd *end) {
    const TriedMove *tried = &example->moves[number];
    Equity equity = tried_equity(tried, maker->evaluator.knowledge->leaves);
    Equity gain = value_at_end(end, example->other_leave).lead - equity;
    Target target = {(float)(equity_to_points(gain) - end->luck), (float)end->reply, {0}};
    for (int i = 0; i < LEADS_PER_EXAMPLE; i++) {
        Valuation before =
            forecast_value(&maker->forecasts[number], example->leads[i] + equity, tried->bag);
        double expected = (double)before.win / CERTAIN;
        double slope = expected * (1 - expected) / equity_to_points(lead_scale(tried->bag));
        double win =
            (double)value_at_end(end, example->leads[i] + example->other_leave).win / CERTAIN;
        target.wins[i] = (float)(win - slope * end->luck);
    }
    return target;
}

static void target_add(Target *sum, Target target, float weight) {
    sum->points += weight * target.points;
    sum->reply += weight * target.reply;
    for (int i = 0; i < LEADS_PER_EXAMPLE; i++)
        sum->wins[i] += weight * target.wins[i];
}

// Values that rest only on the same player's later values can all drift together, until each side
// thinks that it is losing. So the level of a position rests half on the opponent's view of it.
static void try_deal(ExampleMaker *maker, Example *example, float weight) {
    Target level = {0};
    for (int i = 0; i < example->count; i++) {
        LineEnd halfway = {0};
        LineEnd end = play_line(maker, &maker->candidates[i], i == 0 ? &halfway : NULL);
        Target target = target_of(maker, example, i, &end);
        if (halfway.is_opponents) {
            target_add(&level, target_of(maker, example, i, &halfway), 0.5F);
            target_add(&level, target, -0.5F);
            level.reply = 0;
        }
        target_add(&example->moves[i].target, target, weight);
        target_add(&example->moves[i].target, level, weight);
    }
}

// The opponent is dealt what it really kept, so that its racks are as good as in real games.
static void try_moves(ExampleMaker *maker, Example *example) {
    const View *view = &maker->game.view;
    const World *truth = &maker->game.world;
    Rack kept = truth->leaves[!truth->mover];
    example->other_kept = kept.count;
    example->other_leave = truth->leave_values[!truth->mover];
    TileCounts unknown = position_unknown_tiles(&view->rules, &view->position);
    int deals = unknown.total <= LATE_UNSEEN ? LATE_DEALS : DEALS;
    for (int deal = 0; deal < deals; deal++) {
        deal_begin(&maker->deal, view, &unknown, &kept, (Random){random_next(&maker->random)});
        maker->deal.world.spread = maker->deal.world.scoreless_turns = 0;
        try_deal(maker, example, 1.0F / (float)deals);
    }
}

// One from each quarter of a bell around a level game.
static void imagine_leads(ExampleMaker *maker, Example *example) {
    enum { TEMPO = 18 * EQUITY_PER_POINT };
    const double spread = 1.3;
    for (int i = 0; i < LEADS_PER_EXAMPLE; i++) {
        double quantile = 0.01 + 0.98 * (i + random_fraction(&maker->random)) / LEADS_PER_EXAMPLE;
        double units = spread * (quantile - 0.5) / sqrt(quantile * (1 - quantile)) * 1.2;
        example->leads[i] = (Equity)(units * lead_scale(example->moves[0].bag)) + TEMPO -
                            example->moves[0].move.equity;
    }
}

int examples_of_game(ExampleMaker *maker, const ExampleSource *source, int64_t number,
                     Example examples[MAX_EXAMPLES_PER_GAME]) {
    SelfPlay *game = &maker->game;
    self_play_start(game, source->rules, source->seed, number);
    maker->random = (Random){random_next(&game->random)};
    maker->evaluator = best_evaluator(source->knowledge);
    maker->search =
        (SearchContext){&game->view, maker->root, &maker->evaluator, .params = &maker->params};
    maker->is_own_play = source->is_own_play;
    int count = 0;
    while (count < MAX_EXAMPLES_PER_GAME && !self_play_is_over(game) &&
           game->view.position.bag > 0) {
        Example *example = &examples[count++];
        *example = (Example){.board = game->view.position.board};
        grid_catch_up(maker->root, source->rules, source->knowledge->lexicon, &example->board);
        grid_refresh(maker->root);
        pick_moves(maker, example);
        imagine_leads(maker, example);
        try_moves(maker, example);
        bool at_random = random_below(&maker->random, RANDOM_TURNS) == 0;
        self_play_move(
            game,
            &example
                 ->moves[at_random ? random_below(&maker->random, example->count) : example->chosen]
                 .move);
    }
    return count;
}
