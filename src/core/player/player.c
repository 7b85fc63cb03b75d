#include "player/player.h"

#include "eval/network/network.h"
#include "player/policy.h"
#include "player/timeman.h"
#include "search/preendgame/preendgame.h"
#include "search/scoreless.h"

enum {
    NAMED_MOVES = LIMIT_ONLY_MOVES | LIMIT_EXTRA_MOVES,
    SIM_LIMITS = NAMED_MOVES | LIMIT_DEPTH | LIMIT_ITERATIONS | LIMIT_STOP_CONDITION | LIMIT_TOP |
                 LIMIT_USE_INFERENCE,
    SOLVER_LIMITS = NAMED_MOVES | LIMIT_DEPTH | LIMIT_TOP | LIMIT_FIRST_WIN,
};

static const Policy midgame_policies[MIDGAME_POLICIES] = {
    [MIDGAME_SCORE] = {choose_by_score, NAMED_MOVES},
    [MIDGAME_STATIC] = {choose_by_equity, NAMED_MOVES},
    [MIDGAME_SIM] = {choose_by_simulation, SIM_LIMITS},
    [MIDGAME_NETWORK] = {choose_by_instinct, NAMED_MOVES},
};

static const Policy preendgame_policy = {choose_by_simulation_then_preendgame, SIM_LIMITS};

static const Policy limited_policy = {choose_with_limited_skill, NAMED_MOVES};

static const Policy endgame_policies[ENDGAME_POLICIES] = {
    [ENDGAME_SCORE] = {choose_by_score, NAMED_MOVES},
    [ENDGAME_STATIC] = {choose_by_equity, NAMED_MOVES},
    [ENDGAME_SLOWPLAY] = {choose_by_slowplay, NAMED_MOVES},
    [ENDGAME_QSTICK] = {choose_by_qstick, NAMED_MOVES},
    [ENDGAME_EXACT] = {choose_by_solving, SOLVER_LIMITS},
};

static const Policy analyses[MODES] = {
    [MODE_GEN] = {choose_and_list, NAMED_MOVES | LIMIT_TOP},
    [MODE_SIM] = {choose_by_simulation, SIM_LIMITS},
    [MODE_INFER] = {list_inference, LIMIT_ITERATIONS | LIMIT_TOP},
    [MODE_ENDGAME] = {choose_by_solving, SOLVER_LIMITS},
    [MODE_PEG] = {choose_by_preendgame, SOLVER_LIMITS},
};

static const Policy *policy_for(const View *view, const Request *request) {
    const Position *position = &view->position;
    const Strategy *strategy = &request->strategy;
    bool knows_own_rack = position_rack_known(position, position->mover);
    if (request->mode != MODE_AUTO)
        return &analyses[request->mode];
    if (strategy_is_limited(strategy))
        return &limited_policy;
    if (position->bag == 0)
        return &endgame_policies[knows_own_rack || strategy->endgame == ENDGAME_SCORE
                                     ? strategy->endgame
                                     : ENDGAME_STATIC];
    if (strategy->preendgame && position->bag <= MAX_ENUMERATED_BAG && knows_own_rack)
        return &preendgame_policy;
    return &midgame_policies[strategy->midgame];
}

Player *player_new(void) {
    Player *player = allocate(1, sizeof *player);
    player->grid = player->grids[0] = grid_new(kernel_for_this_cpu());
    return player;
}

static void dismiss_workers(Player *player) {
    for (int thread = 0; player->workers && thread < player->workers->count; thread++) {
        solver_free(&player->solvers[thread]);
        planner_free(&player->planners[thread]);
    }
    free(player->solvers);
    free(player->planners);
    workers_free(player->workers);
}

static void hire_workers(Player *player, int threads) {
    if (player->threads_asked == threads)
        return;
    dismiss_workers(player);
    player->threads_asked = threads;
    player->workers = workers_new(player->grid->kernel, threads);
    player->solvers = allocate((size_t)player->workers->count, sizeof *player->solvers);
    player->planners = allocate((size_t)player->workers->count, sizeof *player->planners);
}

// Many games' spans would take megabytes, and are quicker to work out than to fetch. So only the
// first game keeps its own, and the others are searched on the same branch.
static void turn_to_game(Player *player, int game, const View *view, const Lexicon *lexicon) {
    const Kernel *kernel = player->grid->kernel;
    if (!player->grids[game])
        player->grids[game] = grid_new(kernel);
    player->grid = player->grids[game];
    grid_catch_up(player->grid, &view->rules, lexicon, &view->position.board);
    if (game > 0) {
        if (!player->branch)
            player->branch = grid_new(kernel);
        grid_branch(player->branch, player->grid);
        player->grid = player->branch;
    }
    player->followers[player->last_game] = player->grids[game];
    if (game > 0 && player->followers[game])
        grid_prefetch(player->followers[game]);
    player->last_game = game;
}

void player_free(Player *player) {
    if (!player)
        return;
    dismiss_workers(player);
    tt_free(&player->table);
    inference_free(&player->inference);
    simulator_free(&player->simulator);
    move_list_free(&player->moves);
    free(player->familiarity);
    free(player->branch);
    for (int game = 0; game < MAX_GAMES_AT_ONCE; game++)
        free(player->grids[game]);
    free(player);
}

static const char *phase_obstacle(const View *view, Mode mode) {
    int bag = view->position.bag;
    if (mode == MODE_SIM && bag == 0)
        return "the bag is empty; use go endgame";
    if (mode == MODE_ENDGAME && bag > 0)
        return "the bag is not empty";
    if (mode == MODE_PEG && (bag == 0 || bag > MAX_PEG_BAG))
        return "the bag must hold 1 to 7 tiles";
    return mode == MODE_INFER ? inference_obstacle(view) : NULL;
}

Refusal player_refusal(const View *view, const Request *request) {
    const Position *position = &view->position;
    Mode mode = request->mode;
    if (position_is_over(&view->rules, position)) {
        bool has_last_word = mode == MODE_AUTO && view_may_challenge(view);
        return (Refusal){has_last_word ? REFUSAL_NONE : REFUSAL_GAME_OVER, "the game is over"};
    }
    const char *obstacle = phase_obstacle(view, mode);
    if (obstacle)
        return (Refusal){REFUSAL_WRONG_PHASE, obstacle};
    if (mode != MODE_INFER && view_rack(view)->count == 0)
        return (Refusal){REFUSAL_RACK_UNKNOWN, "the mover's rack is unknown"};
    if ((mode == MODE_ENDGAME || mode == MODE_PEG) &&
        !position_rack_known(position, position->mover))
        return (Refusal){REFUSAL_RACK_UNKNOWN, "the mover's rack is only partly known"};
    return (Refusal){REFUSAL_NONE, NULL};
}

unsigned player_honoured_limits(const View *view, const Request *request) {
    return policy_for(view, request)->limits;
}

bool player_is_instant(const View *view, const Request *request) {
    Move (*choose)(PolicyContext *) = policy_for(view, request)->choose;
    return choose == choose_by_score || choose == choose_by_equity ||
           choose == choose_by_instinct || choose == choose_and_list;
}

static bool last_play_is_phony(const View *view, const Lexicon *lexicon) {
    Board before = view->position.board;
    board_take_back(&before, &view->last_turn.move);
    return move_is_phony(lexicon, &before, &view->last_turn.move);
}

static bool should_shed(const View *view, const Request *request) {
    const Strategy *strategy = &request->strategy;
    return request->mode == MODE_AUTO && strategy->endgame == ENDGAME_QSTICK && strategy->shed &&
           !strategy_is_limited(strategy) && strategy->midgame != MIDGAME_SCORE &&
           view->position.bag > 0 && view->position.bag <= strategy_params(strategy)->shed_bag;
}

// No search is needed, and one that trades a little chance for spread might pass it up.
static bool can_end_as_winner(const View *view, const Request *request, Move *move) {
    const Position *position = &view->position;
    if (request->mode != MODE_AUTO || request->strategy.midgame == MIDGAME_SCORE ||
        request->limits.only_moves.count > 0 || position->bag == 0 ||
        !is_last_scoreless_turn(&view->rules, position->scoreless_turns))
        return false;
    Outlook outlook = outlook_of(view);
    Finish finish = best_finish(&view->rules, &outlook);
    *move = finish.move;
    return finish.win == 1;
}

Decision player_think(Player *player, const Knowledge *knowledge, const View *view,
                      const Request *request) {
    assert(player_refusal(view, request).kind == REFUSAL_NONE && request->threads > 0);
    const Limits *limits = &request->limits;
    Stop stop = {request->stop, budget_deadline(limits, &view->position, clock_now())};
    if (request->mode == MODE_AUTO && limits->only_moves.count == 0 && view_may_challenge(view) &&
        last_play_is_phony(view, knowledge->lexicon))
        return (Decision){.move.kind = MOVE_CHALLENGE};
    if (position_is_over(&view->rules, &view->position))
        return (Decision){.move = move_pass()};
    Move winner;
    if (can_end_as_winner(view, request, &winner))
        return (Decision){.move = winner};

    hire_workers(player, request->threads);
    turn_to_game(player, request->game, view, knowledge->lexicon);
    Evaluator usual = best_evaluator(knowledge);
    PolicyContext context = {
        player,
        request,
        limits,
        .search =
            {
                .view = view,
                .grid = player->grid,
                .evaluator = request->evaluator ? request->evaluator : &usual,
                .params = strategy_params(&request->strategy),
                .workers = player->workers,
                .seed = request->seed,
                .stop = stop,
                .reporter = request->reporter,
            },
        .sheds = should_shed(view, request),
    };
    // An evaluator that sees the board knows for itself which tiles will stick.
    context.sheds &=
        !context.search.evaluator->sees_board || request->strategy.midgame == MIDGAME_STATIC;
    if (context.sheds)
        context.shed = shed_assess(&context.search, &player->moves);
    Move move = policy_for(view, request)->choose(&context);
    if (context.sheds)
        shed_explain(&context.shed, view, &move, &request->reporter);
    assert(position_check(&view->rules, &view->position, &(Turn){.move = move}) == FAULT_NONE);
    return (Decision){move, context.nodes};
}
