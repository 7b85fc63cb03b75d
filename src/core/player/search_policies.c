// The policies that look ahead while tiles are still hidden.
#include <limits.h>

#include "player/policy.h"
#include "search/preendgame/preendgame.h"

// What a rack to weigh, and a draw to play out, cost on a slow machine.
enum { RACK_NS = 15000, DRAW_NS = 800000 };

static const Inference *run_inference(PolicyContext *context, const SearchContext *search,
                                      int racks) {
    context->nodes += infer(search, &context->player->inference, racks);
    return &context->player->inference;
}

Move list_inference(PolicyContext *context) {
    enum {
        RACKS_TO_LIST = 60000, // every leave of up to four tiles
        MOST_RACKS = 100000,   // sorting more would delay a stop
    };
    int asked = context->limits->iterations;
    const Inference *inference = run_inference(context, &context->search,
                                               asked ? min_int(asked, MOST_RACKS) : RACKS_TO_LIST);
    const Reporter *reporter = &context->search.reporter;
    if (reporter->infer)
        reporter->infer(reporter->context, inference->lines,
                        min_int(inference->count, policy_top(context, DEFAULT_TOP)));
    return move_pass();
}

static const Inference *inference_for_simulation(PolicyContext *context,
                                                 const SearchContext *search) {
    if (!context->limits->use_inference && !context->request->strategy.inference)
        return NULL;
    const char *obstacle = inference_obstacle(search->view);
    int divisor = search->params->inference_time_divisor;
    int64_t deadline = search->stop.deadline;
    int64_t racks = search->params->inference_racks /
                    (context->request->mode == MODE_AUTO && !deadline ? divisor : 1);
    int64_t affordable = (deadline - clock_now()) / divisor / RACK_NS;
    if (deadline && affordable < racks)
        racks = affordable;
    if (!obstacle && racks >= search->params->fewest_inference_racks) {
        SearchContext brief = search_sooner(*search, divisor - 1);
        return run_inference(context, &brief, (int)racks);
    }
    if (context->limits->use_inference) {
        Note note = {0};
        note_add(&note, "ignored useinference: %s",
                 obstacle ? obstacle : "there is too little time");
        note_send(&note, &context->search.reporter);
    }
    return NULL;
}

// When one more scoreless turn ends the game, passing may win it and only a play can prolong it.
// Static equity knows neither.
static void add_last_chances(PolicyContext *context, MoveList *moves) {
    const View *view = context->search.view;
    if (view->position.scoreless_turns + 1 < view->rules.scoreless_limit)
        return;
    Player *player = context->player;
    Generator *generator = player->workers->each[0]->generator;
    player->hand.exchange_limit = 0;
    hand_prepare(generator, player->grid, &player->hand);
    const Move chances[] = {generate_best(generator, player->grid, &player->hand),
                            hand_exchange(&player->hand, 0)};
    for (int i = 0; i < COUNT_OF(chances); i++)
        if (move_list_find(moves, &chances[i]) < 0)
            move_list_add(moves, &chances[i]);
}

static MoveList *simulate_candidates(PolicyContext *context, const SearchContext *search,
                                     int candidates) {
    const Limits *limits = context->limits;
    const Strategy *strategy = &context->request->strategy;
    bool is_analysis = context->request->mode == MODE_SIM;
    int wanted = max_int(candidates, is_analysis ? limits->top : 0);
    MoveList *moves = policy_favourites(context, min_int(wanted, MAX_CANDIDATES));
    if (limits->only_moves.count == 0)
        add_last_chances(context, moves);
    int budget = policy_has_own_budget(context) ? strategy->iterations : MAX_ITERATIONS;
    SimPlan plan = {
        .plies = min_int(limits->depth ? limits->depth : strategy->plies, MAX_PLIES),
        .iterations = limits->iterations ? limits->iterations : budget,
        .stop_condition = limits->stop_condition,
        .until_decided = !is_analysis && !limits->infinite,
        .saves_time =
            !is_analysis && !limits->infinite && limits->has_clock && !limits->has_movetime,
        .kept = {&limits->only_moves, &limits->extra_moves},
        .inference = inference_for_simulation(context, search),
        .top = policy_top(context, DEFAULT_TOP),
    };
    context->nodes += simulate(search, &context->player->simulator, moves, &plan);
    return moves;
}

Move choose_by_simulation(PolicyContext *context) {
    return simulate_candidates(context, &context->search, context->request->strategy.candidates)
        ->moves[0];
}

static Move solve_preendgame(PolicyContext *context, MoveList *moves, int leaders,
                             int64_t node_budget) {
    Player *player = context->player;
    PegPlan plan = {
        .top = policy_top(context, DEFAULT_TOP),
        .leaders = leaders,
        .depth = context->limits->depth,
        .first_win = context->limits->first_win,
        .node_budget = policy_has_own_budget(context) ? node_budget : 0,
    };
    context->nodes += peg_solve(&context->search, player->solvers, player->planners, moves, &plan);
    return moves->moves[0];
}

Move choose_by_preendgame(PolicyContext *context) {
    enum { USUAL_LEADERS = 4 };
    const Limits *limits = context->limits;
    MoveList *moves = policy_candidates(context, INT_MAX);
    // The moves asked for by name go next after the best, where no budget passes them over.
    for (int i = 0; i < limits->extra_moves.count; i++) {
        int place = move_list_find(moves, &limits->extra_moves.moves[i]);
        if (place == 0)
            continue;
        Move named = moves->moves[place];
        memmove(moves->moves + 2, moves->moves + 1, (size_t)(place - 1) * sizeof named);
        moves->moves[1] = named;
    }
    int leaders = max_int(limits->only_moves.count + limits->extra_moves.count + 1, USUAL_LEADERS);
    return solve_preendgame(context, moves, policy_top(context, leaders),
                            context->search.params->peg_nodes);
}

static bool can_afford_preendgame(const PolicyContext *context) {
    const SearchParams *params = context->search.params;
    int64_t draws = peg_draw_count(context->search.view);
    if (!context->search.stop.deadline)
        return draws <= params->most_untimed_draws;
    int64_t time_left =
        (context->search.stop.deadline - clock_now()) * context->player->workers->count;
    return draws * params->fewest_peg_finalists * DRAW_NS < time_left;
}

// A simulation picks the few moves that there is time to solve.
Move choose_by_simulation_then_preendgame(PolicyContext *context) {
    const Limits *limits = context->limits;
    if (limits->infinite || limits->iterations || limits->depth || limits->stop_condition ||
        limits->extra_moves.count)
        return choose_by_simulation(context);
    const SearchParams *params = context->search.params;
    int widening =
        context->search.view->position.bag <= 2 ? params->last_widening : params->late_widening;
    int candidates = context->request->strategy.candidates * widening;
    if (!can_afford_preendgame(context))
        return simulate_candidates(context, &context->search, candidates)->moves[0];
    SearchContext sifting = search_sooner(context->search, params->peg_time_divisor);
    sifting.reporter = (Reporter){0};
    MoveList *moves = simulate_candidates(context, &sifting, candidates);
    moves->count = min_int(moves->count, params->peg_finalists);
    return solve_preendgame(context, moves, 2, params->peg_nodes_in_play);
}
