// The policies that look ahead while tiles are still hidden.
#include <limits.h>

#include "player/policy.h"
#include "search/note.h"
#include "search/preendgame/preendgame.h"

enum {
    RACKS_TO_LIST = 60000,   // for `go infer`: every leave of up to four tiles
    RACKS_FOR_A_SIM = 20000, // or as many as a share of the time allows
    MOST_RACKS = 100000,     // sorting more would delay a stop
    PEG_NODES = 3000000,
    PEG_NODES_IN_PLAY = 100000,
    PEG_FINALISTS = 12,
};

// The same stop, but with only a share of the time that is left.
static Stop sooner(Stop stop, int share) {
    int64_t now = clock_now();
    if (stop.deadline > now)
        stop.deadline = now + (stop.deadline - now) / share;
    return stop;
}

static const Inference *run_inference(Thought *thought, int racks, Stop stop) {
    Player *player = thought->player;
    InferPlan plan = {racks, thought->request->seed, stop};
    thought->nodes +=
        infer(&player->inference, player->team, thought->knowledge, thought->view, &plan);
    return &player->inference;
}

Move list_inference(Thought *thought) {
    int asked = thought->limits->iterations;
    const Inference *inference =
        run_inference(thought, asked ? min_int(asked, MOST_RACKS) : RACKS_TO_LIST, thought->stop);
    const Reporter *reporter = &thought->request->reporter;
    if (reporter->infer)
        reporter->infer(reporter->context, inference->lines,
                        min_int(inference->count, thought_top(thought, DEFAULT_TOP)));
    return move_pass();
}

static const Inference *inference_for_simulation(Thought *thought, Stop stop) {
    enum { SHARE_OF_TIME = 5, RACK_NS = 15000, FEWEST_USEFUL = 300 };
    if (!thought->limits->use_inference && !thought->request->strategy.inference)
        return NULL;
    const char *obstacle = inference_obstacle(thought->view);
    int64_t racks = RACKS_FOR_A_SIM /
                    (thought->request->mode == MODE_AUTO && !stop.deadline ? SHARE_OF_TIME : 1);
    int64_t affordable = (stop.deadline - clock_now()) / SHARE_OF_TIME / RACK_NS;
    if (stop.deadline && affordable < racks)
        racks = affordable;
    if (!obstacle && racks >= FEWEST_USEFUL)
        return run_inference(thought, (int)racks, sooner(stop, SHARE_OF_TIME - 1));
    if (thought->limits->use_inference) {
        Note note = {0};
        note_add(&note, "ignored useinference: %s",
                 obstacle ? obstacle : "there is too little time");
        note_send(&note, &thought->request->reporter);
    }
    return NULL;
}

// When one more scoreless turn ends the game, passing may win it and only a play can prolong it.
// Static equity knows neither.
static void add_last_chances(Thought *thought, MoveList *moves) {
    const View *view = thought->view;
    if (view->position.scoreless_turns + 1 < view->rules.scoreless_limit)
        return;
    Player *player = thought->player;
    Generator *generator = player->team->workers[0]->generator;
    player->hand.exchange_limit = 0;
    hand_prepare(generator, player->grid, &player->hand);
    const Move chances[] = {generate_best(generator, player->grid, &player->hand),
                            hand_exchange(&player->hand, 0)};
    for (int i = 0; i < COUNT_OF(chances); i++)
        if (move_list_find(moves, &chances[i]) < 0)
            move_list_add(moves, &chances[i]);
}

static MoveList *simulate_candidates(Thought *thought, int candidates, Stop stop,
                                     const Reporter *reporter) {
    Player *player = thought->player;
    const Limits *limits = thought->limits;
    const Strategy *strategy = &thought->request->strategy;
    bool is_analysis = thought->request->mode == MODE_SIM;
    int wanted = max_int(candidates, is_analysis ? limits->top : 0);
    MoveList *moves = thought_candidates(thought, min_int(wanted, MAX_CANDIDATES));
    if (limits->only_moves.count == 0)
        add_last_chances(thought, moves);
    int budget = thought_has_own_budget(thought) ? strategy->iterations : MAX_ITERATIONS;
    SimPlan plan = {
        .plies = min_int(limits->depth ? limits->depth : strategy->plies, MAX_PLIES),
        .iterations = limits->iterations ? limits->iterations : budget,
        .stop_condition = limits->stop_condition,
        .until_decided = !is_analysis && !limits->infinite,
        .kept = {&limits->only_moves, &limits->extra_moves},
        .inference = inference_for_simulation(thought, stop),
        .top = thought_top(thought, DEFAULT_TOP),
        .seed = thought->request->seed,
        .stop = stop,
    };
    thought->nodes += simulate(&player->simulator, player->team, thought->knowledge, thought->view,
                               player->grid, moves, &plan, reporter);
    return moves;
}

Move choose_by_simulation(Thought *thought) {
    const Request *request = thought->request;
    return simulate_candidates(thought, request->strategy.candidates, thought->stop,
                               &request->reporter)
        ->moves[0];
}

static Move solve_preendgame(Thought *thought, MoveList *moves, int leaders, int64_t node_budget) {
    Player *player = thought->player;
    PegPlan plan = {
        .top = thought_top(thought, DEFAULT_TOP),
        .leaders = leaders,
        .depth = thought->limits->depth,
        .first_win = thought->limits->first_win,
        .node_budget = thought_has_own_budget(thought) ? node_budget : 0,
        .seed = thought->request->seed,
        .stop = thought->stop,
    };
    thought->nodes +=
        peg_solve(player->team, player_solvers(player), thought->knowledge, thought->view,
                  player->grid, moves, &plan, &thought->request->reporter);
    return moves->moves[0];
}

Move choose_by_preendgame(Thought *thought) {
    enum { USUAL_LEADERS = 4 };
    const Limits *limits = thought->limits;
    MoveList *moves = thought_candidates(thought, INT_MAX);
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
    return solve_preendgame(thought, moves, thought_top(thought, leaders), PEG_NODES);
}

static bool can_afford_preendgame(const Thought *thought) {
    enum { DRAW_NS = 800000, FEWEST_FINALISTS = 5, MOST_DRAWS_UNTIMED = 50 };
    int64_t draws = peg_draw_count(thought->view);
    if (!thought->stop.deadline)
        return draws <= MOST_DRAWS_UNTIMED;
    int64_t time_left = (thought->stop.deadline - clock_now()) * thought->player->team->size;
    return draws * FEWEST_FINALISTS * DRAW_NS < time_left;
}

// A simulation picks the few moves that there is time to solve.
Move choose_by_simulation_then_preendgame(Thought *thought) {
    enum { SHARE_OF_TIME = 2 };
    const Limits *limits = thought->limits;
    if (limits->infinite || limits->iterations || limits->depth || limits->stop_condition ||
        limits->extra_moves.count)
        return choose_by_simulation(thought);
    // Static equity means less as the bag empties, so the best move may stand far down its list.
    const Request *request = thought->request;
    int candidates = request->strategy.candidates * (thought->view->position.bag <= 2 ? 4 : 2);
    if (!can_afford_preendgame(thought))
        return simulate_candidates(thought, candidates, thought->stop, &request->reporter)
            ->moves[0];
    MoveList *moves = simulate_candidates(thought, candidates, sooner(thought->stop, SHARE_OF_TIME),
                                          &(Reporter){0});
    moves->count = min_int(moves->count, PEG_FINALISTS);
    return solve_preendgame(thought, moves, 2, PEG_NODES_IN_PLAY);
}
