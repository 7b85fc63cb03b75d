#include "train/network/examples.h"

#include <math.h>

#include "train/network/lines.h"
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

_Static_assert(STANDINGS == 1 + LEADS_PER_EXAMPLE, "one for the points, and one for each lead");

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
    LineFollower follower;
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
    maker->params.timing_weight = 0; // that table is fitted to the network, so it must not teach it
    for (int i = 0; i < MOVES_PER_EXAMPLE; i++)
        maker->candidates[i].grid = grid_new(kernel);
    maker->follower = (LineFollower){&maker->search, worker, .deal = &maker->deal};
    for (int ply = 0; ply < LINE_PLIES; ply++)
        maker->follower.grids[ply] = grid_new(kernel);
    return maker;
}

void example_maker_free(ExampleMaker *maker) {
    for (int i = 0; i < MOVES_PER_EXAMPLE; i++)
        free(maker->candidates[i].grid);
    for (int ply = 0; ply < LINE_PLIES; ply++)
        free(maker->follower.grids[ply]);
    free(maker->root);
    move_list_free(&maker->moves);
    free(maker);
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
    forecast_states(&maker->follower, maker->root, states, moves->count, forecasts);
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

// The first standing is the deal's own, and gives the points. The others are the example's leads.
static Target target_of(const ExampleMaker *maker, const Example *example, int number,
                        const LineEnd *end) {
    const TriedMove *tried = &example->moves[number];
    Equity equity = tried_equity(tried, maker->evaluator.knowledge->leaves);
    Target target = {.points = (float)(equity_to_points(end->values[0].lead - equity) - end->luck)};
    for (int i = 0; i < LEADS_PER_EXAMPLE; i++) {
        Valuation before =
            forecast_value(&maker->forecasts[number], example->leads[i] + equity, tried->bag);
        double expected = (double)before.win / CERTAIN;
        double slope = expected * (1 - expected) / equity_to_points(lead_scale(tried->bag));
        target.wins[i] = (float)((double)end->values[i + 1].win / CERTAIN - slope * end->luck);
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
        LineValues line = follow_line(&maker->follower, &maker->candidates[i], i == 0);
        Target target = target_of(maker, example, i, &line.at_end);
        if (i == 0) {
            target_add(&level, target_of(maker, example, i, &line.halfway), 0.5F);
            target_add(&level, target, -0.5F);
        }
        if (example->moves[i].bag > 0)
            target.reply = (float)(line.reply - equity_to_points(example->other_leave));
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
    // The deal starts level, and does not count that leave.
    maker->follower.aheads[0] = example->other_leave;
    for (int i = 0; i < LEADS_PER_EXAMPLE; i++)
        maker->follower.aheads[i + 1] = example->leads[i] + example->other_leave;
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
    maker->follower.is_own_play = source->is_own_play;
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
