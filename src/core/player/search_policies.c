// The policies that look ahead while tiles are still hidden.
#include "player/policy.h"
#include "search/scoreless.h"
#include "search/sim/stages.h"

// What a rack to weigh costs on a slow machine.
enum { RACK_NS = 15000 };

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

// When one more scoreless turn ends the game, the right exchange or a pass may win it, and only a
// play can prolong it. Static equity knows neither. A turn sooner, only a play is safe.
static void add_last_chances(PolicyContext *context, MoveList *moves) {
    const View *view = context->search.view;
    int scoreless_turns = view->position.scoreless_turns;
    if (!is_last_scoreless_turn(&view->rules, scoreless_turns + 1))
        return;
    Player *player = context->player;
    Move play = best_static_play(player->workers->each[0], player->grid, &player->hand);
    if (move_list_find(moves, &play) < 0)
        move_list_add(moves, &play);
    if (!is_last_scoreless_turn(&view->rules, scoreless_turns))
        return;
    Outlook outlook = outlook_of(view);
    Move finish = hand_exchange(&player->hand, best_finish(&view->rules, &outlook).move.slots);
    if (move_list_find(moves, &finish) < 0)
        move_list_add(moves, &finish);
}

MoveList *simulate_candidates(PolicyContext *context, const SearchContext *search, int candidates,
                              bool is_final) {
    const Limits *limits = context->limits;
    const Strategy *strategy = &context->request->strategy;
    bool is_analysis = context->request->mode == MODE_SIM;
    int wanted = max_int(candidates, is_analysis ? limits->top : 0);
    MoveList *moves = policy_favourites(context, min_int(wanted, MAX_CANDIDATES));
    if (limits->only_moves.count == 0)
        add_last_chances(context, moves);
    int budget = policy_has_own_budget(context) ? strategy->iterations : MAX_ITERATIONS;
    context->inference = inference_for_simulation(context, search);
    SimPlan plan = {
        .plies = min_int(limits->depth ? limits->depth : strategy->plies, MAX_PLIES),
        .iterations = limits->iterations ? limits->iterations : budget,
        .stop_condition = limits->stop_condition,
        .until_decided = !is_analysis && !limits->infinite,
        .kept = {&limits->only_moves, &limits->extra_moves},
        .inference = context->inference,
        .top = policy_top(context, DEFAULT_TOP),
        .planners = context->player->planners,
    };
    Simulator *simulator = policy_begin_simulating(context);
    bool has_stages = is_final && !is_analysis && limits->only_moves.count == 0 &&
                      !policy_names_its_simulation(context);
    context->nodes += has_stages ? simulate_in_stages(search, simulator, moves, plan)
                                 : simulate(search, simulator, moves, &plan);
    return moves;
}

Move choose_by_simulation(PolicyContext *context) {
    return simulate_candidates(context, &context->search, context->request->strategy.candidates,
                               true)
        ->moves[0];
}
