#include "search/endgame/solver.h"

#include "search/endgame/lasttiles.h"

enum {
    MOST_SET_ASIDE = 16,
    FEWEST_SHARED_TILES = 6, // smaller positions are over before another thread could help
};

void solver_reset(Solver *solver) {
    if (!solver->cache)
        solver->cache = play_cache_new();
    play_cache_empty(solver->cache);
    memset(&solver->refutations, 0, sizeof solver->refutations);
}

static bool solitaire_must_stop(void *solver) {
    return solver_must_stop(solver);
}

void solver_begin(Solver *solver, const SearchParams *params, const EndgameStart *start,
                  TranspositionTable *table) {
    state_begin(&solver->state, start);
    memset(solver->killers, 0, sizeof solver->killers);
    solver->table = table;
    solver->params = params;
    solver->solitaire.state = &solver->state;
    solver->solitaire.table = table;
    solver->solitaire.must_stop = solitaire_must_stop;
    solver->solitaire.context = solver;
    solver->stop = (Stop){0};
    solver->node_limit = solver->next_check = 0;
    solver->finished = NULL;
    solver->stopped = false;
}

void solver_trim(Solver *solver) {
    state_trim(&solver->state);
    solitaire_free(&solver->solitaire);
    for (int height = 0; height < MAX_ENDGAME_PLIES; height++)
        picker_free(&solver->pickers[height]);
}

void solver_drop_cache(Solver *solver) {
    free(solver->cache);
    solver->cache = NULL;
}

void solver_free(Solver *solver) {
    solver_trim(solver);
    state_free(&solver->state);
    solver_drop_cache(solver);
}

bool solver_must_stop(Solver *solver) {
    enum { NODES_BETWEEN_CHECKS = 16 };
    int64_t nodes = solver->state.nodes;
    if (nodes >= solver->next_check) {
        solver->next_check = nodes + NODES_BETWEEN_CHECKS;
        solver->stopped |=
            stop_reached(&solver->stop) || stop_reached(&(Stop){.flag = solver->finished});
    }
    solver->stopped |= solver->node_limit && nodes > solver->node_limit;
    return solver->stopped;
}

// With depth to reach the end of every line, a proof is to be had.
static bool is_proving(const EndgameState *state, int depth) {
    return depth > 2 * state_tiles_left(state);
}

static bool tt_cutoff(TTEntry entry, Window window, int depth, SearchResult *result) {
    if (entry.lower >= window.beta || entry.upper <= window.alpha) {
        *result = (SearchResult){entry.lower >= window.beta ? entry.lower : entry.upper, true};
        return true;
    }
    *result = (SearchResult){entry.guess, false};
    return depth <= entry.guess_depth &&
           ((entry.guess_kind & GUESS_AT_LEAST && entry.guess >= window.beta) ||
            (entry.guess_kind & GUESS_AT_MOST && entry.guess <= window.alpha));
}

static TTEntry tt_updated(TTEntry entry, Window window, int depth, SearchResult result) {
    bool at_least = result.value > window.alpha;
    bool at_most = result.value < window.beta;
    if (result.proven && at_least)
        entry.lower = (int16_t)max_int(entry.lower, result.value);
    if (result.proven && at_most)
        entry.upper = (int16_t)min_int(entry.upper, result.value);
    if (!result.proven) {
        entry.guess = (int16_t)result.value;
        entry.guess_depth = (uint8_t)depth;
        entry.guess_kind = (at_least ? GUESS_AT_LEAST : 0) | (at_most ? GUESS_AT_MOST : 0);
    }
    return entry;
}

// The value of the move that has just been pushed, to the side that made it.
static SearchResult search_reply(Solver *solver, int score, Window window, int depth,
                                 EndgameLine *line) {
    Window reply = {score - window.beta, score - window.alpha};
    int deeper = depth >= UNLIMITED_DEPTH ? UNLIMITED_DEPTH : max_int(0, depth - 1);
    SearchResult result = solver_search(solver, reply, deeper, line);
    return (SearchResult){score - result.value, result.proven};
}

SearchResult solver_try(Solver *solver, const Move *move, Window window, int depth,
                        EndgameLine *line) {
    EndgameState *state = &solver->state;
    if (state_ends_with(state, move)) {
        if (line)
            line_join(line, move, NULL);
        return (SearchResult){state_final_gain(state, move), true};
    }
    state_push(state, move);
    SearchResult result = {window.alpha + 1, false};
    if (!line || window.alpha > -UNBOUNDED / 2)
        result =
            search_reply(solver, move->score,
                         line ? (Window){window.alpha, window.alpha + 1} : window, depth, NULL);
    if (line && result.value > window.alpha && result.value < window.beta) {
        EndgameLine rest;
        rest.length = 0;
        result = search_reply(solver, move->score, window, depth, &rest);
        line_join(line, move, &rest);
    }
    state_pop(state);
    return result;
}

typedef struct {
    Window window; // alpha rises as better moves are found
    int depth;
    SearchResult result;
    const Move *best; // NULL until a move beats alpha
    EndgameLine *line;
    bool wants_short_proof; // it is a yes-or-no question, to be proven
    bool tries_refutations;
} SearchNode;

// Returns true if the move is good enough to end the search here.
static bool search_move(Solver *solver, SearchNode *node, PickedMove picked) {
    EndgameLine line;
    line.length = 0;
    SearchResult result = {picked.ceiling, true};
    int64_t before = solver->state.nodes;
    if (picked.ceiling > node->window.alpha)
        result =
            solver_try(solver, picked.move, node->window, node->depth, node->line ? &line : NULL);
    if (result.value > node->window.alpha) {
        node->window.alpha = result.value;
        node->best = picked.move;
        if (node->line)
            *node->line = line;
    }
    bool refutes = result.value >= node->window.beta;
    if (refutes && node->tries_refutations && result.proven && !solver->stopped &&
        solver->state.nodes - before <= solver->params->quick_proof_nodes)
        refutations_add(&solver->refutations, &solver->state, picked.move);
    node->result.value = max_int(node->result.value, result.value);
    node->result.proven = result.proven && (refutes || node->result.proven);
    return refutes || solver->stopped;
}

// How cheaply the mover here can be shown to gain no more than `floor`: the higher, the better.
static int ease_of_holding(Solver *solver, int floor) {
    EndgameState *state = &solver->state;
    TTEntry entry = tt_read(solver->table, state_hash(state));
    if (entry.upper <= floor || entry.lower > floor)
        return entry.upper <= floor ? UNBOUNDED : -UNBOUNDED;
    const Move *out_play = best_out_play(state);
    if (out_play && state_final_gain(state, out_play) > floor)
        return -UNBOUNDED;
    MovePicker *replies = &solver->pickers[state->height];
    picker_fill(replies, state, floor, (MoveHints){0});
    if (replies->count == 0)
        return UNBOUNDED;
    int doublings = highest_bit((uint64_t)replies->count);
    return margin_worth(solver->params, floor - replies->best_estimate) -
           doublings * solver->params->reply_charge;
}

static int preview(Solver *solver, PickedMove picked, int alpha) {
    EndgameState *state = &solver->state;
    if (state_ends_with(state, picked.move))
        return picked.ceiling > alpha ? UNBOUNDED : -UNBOUNDED;
    state_push(state, picked.move);
    int ease = ease_of_holding(solver, picked.move->score - alpha - 1);
    state_pop(state);
    bool is_killer = move_tag(picked.move) == solver->killers[state->height];
    return ease + picked.move->count * solver->params->played_tile_bonus / 2 +
           is_killer * solver->params->killer_bonus;
}

// Makes each of the first few moves, and tries first the one whose proof looks smallest.
static bool search_previewed(Solver *solver, SearchNode *node, MovePicker *picker) {
    PickedMove moves[MOST_SET_ASIDE];
    int count = 0;
    for (PickedMove picked;
         count < solver->params->previewed_moves && picker_next(picker, &picked);) {
        picked.priority = preview(solver, picked, node->window.alpha);
        int place = count++;
        for (; place > 0 && moves[place - 1].priority < picked.priority; place--)
            moves[place] = moves[place - 1];
        moves[place] = picked;
        if (picked.priority >= UNBOUNDED)
            break;
    }
    for (int i = 0; i < count; i++)
        if (search_move(solver, node, moves[i]))
            return true;
    return false;
}

static bool is_being_searched(Solver *solver, const Move *move) {
    EndgameState *state = &solver->state;
    if (state_ends_with(state, move))
        return false;
    state_push(state, move);
    bool visited = tt_is_visited(solver->table, state_hash(state));
    state_pop(state);
    return visited;
}

// Whether the move keeps two tiles, and gains no more than `floor` against nothing but passes.
static bool falls_short(EndgameState *state, LastTiles *last, const Move *move, int floor) {
    int mover = state_mover(state);
    SlotSet leave = state_slots(state, mover) & ~move->slots;
    int enough = floor - move->score - 2 * state_rack_points(state, !mover);
    if (move->kind != MOVE_PLAY || enough < 0 || count_bits(leave) != 2)
        return false;
    if (!last->grid)
        last_tiles_begin(last, state_grid(state), &state->sides[mover], state_plays(state, mover));
    return !last_tiles_may_exceed(last, move, leave, enough);
}

// After the first move, one that another thread is on waits until last (ABDADA).
static void search_in_order(Solver *solver, SearchNode *node, MovePicker *picker) {
    bool has_company = solver->finished && state_tiles_left(&solver->state) > FEWEST_SHARED_TILES;
    PickedMove waiting[MOST_SET_ASIDE];
    int count = 0;
    int tried = 0;
    LastTiles last; // large, and seldom needed
    last.grid = NULL;
    for (PickedMove picked; picker_next(picker, &picked); tried++) {
        if (node->wants_short_proof && picked.ceiling > node->window.alpha &&
            falls_short(&solver->state, &last, picked.move, node->window.alpha))
            picked.ceiling = node->window.alpha;
        if (node->depth == 0 && tried > 0 && picked.ceiling > node->window.alpha) {
            node->result.proven = false;
            return;
        }
        if (has_company && tried > 0 && is_being_searched(solver, picked.move)) {
            PickedMove *place = &waiting[count++ % MOST_SET_ASIDE];
            if (count > MOST_SET_ASIDE && search_move(solver, node, *place))
                return;
            *place = picked;
        } else if (search_move(solver, node, picked)) {
            return;
        }
    }
    for (int i = 0; i < min_int(count, MOST_SET_ASIDE); i++)
        if (search_move(solver, node, waiting[i]))
            return;
}

static void search_moves(Solver *solver, SearchNode *node, uint16_t hint) {
    EndgameState *state = &solver->state;
    const SearchParams *params = solver->params;
    MovePicker *picker = &solver->pickers[state->height];
    int alpha = node->window.alpha;
    bool is_yes_or_no = node->window.beta == alpha + 1;
    picker_fill(picker, state, alpha,
                (MoveHints){hint, solver->killers[state->height], is_yes_or_no, params});
    node->result.value = max_int(node->result.value, picker->dropped_ceiling);
    node->depth += picker->count == 1 && node->depth > 0; // a forced move costs no depth
    bool is_worth_a_preview = is_yes_or_no && picker->count > 1 && is_proving(state, node->depth) &&
                              state_tiles_left(state) >= params->preview_tiles &&
                              picker->best_estimate > alpha - params->preview_reach;
    if (!is_worth_a_preview || !search_previewed(solver, node, picker))
        search_in_order(solver, node, picker);
    if (node->best && node->result.value >= node->window.beta)
        solver->killers[state->height] = move_tag(node->best);
}

int64_t solver_hurry(Solver *solver, int64_t nodes) {
    int64_t limit = solver->node_limit;
    int64_t sooner = solver->state.nodes + nodes;
    solver->node_limit = limit && limit < sooner ? limit : sooner;
    return limit;
}

void solver_resume(Solver *solver, int64_t node_limit) {
    solver->node_limit = node_limit;
    solver->next_check = solver->stopped ? 0 : solver->next_check;
    solver->stopped = false;
}

// As solver_try(), but a proof that turns out long is given up, and then nothing is proven.
static SearchResult try_briefly(Solver *solver, const Move *move, const SearchNode *node) {
    int64_t quick = solver->params->quick_proof_nodes;
    int64_t limit = solver_hurry(solver, node->wants_short_proof ? 2 * quick : quick / 4);
    SearchResult result = solver_try(solver, move, node->window, UNLIMITED_DEPTH, NULL);
    result.proven &= !solver->stopped;
    solver_resume(solver, limit);
    return result;
}

// Returns true if the search here is over, with no moves listed.
static bool search_refutations(Solver *solver, SearchNode *node) {
    EndgameState *state = &solver->state;
    int mover = state_mover(state);
    RackRefutations known = refutations_of(&solver->refutations, state);
    for (Move *move = known.latest_first; move < known.latest_first + known.count; move++) {
        if (move->kind == MOVE_PLAY && !refit_play(state_grid(state), &state->sides[mover].index,
                                                   state_slots(state, mover), move))
            continue;
        SearchResult result = try_briefly(solver, move, node);
        if (result.proven && result.value >= node->window.beta) {
            if (move > known.latest_first)
                refutations_add(&solver->refutations, state, move);
            node->result = result;
            return true;
        }
        if (solver_must_stop(solver))
            return true;
    }
    return false;
}

// An opponent who has passed, or is stuck, may well go on passing. That is by far the quickest way
// to prove that the mover gains no more than `floor`. If it fails, it leaves a hint of why.
static bool passing_on_holds(Solver *solver, int floor, uint16_t *hint) {
    EndgameState *state = &solver->state;
    int mover = state_mover(state);
    return count_bits(state_slots(state, mover)) > 1 &&
           (state_ply(state)->passes_left == 1 || state_plays(state, !mover)->count == 0) &&
           !solitaire_exceeds(&solver->solitaire, floor, hint);
}

static SearchNode search_position(Solver *solver, Window window, int depth, EndgameLine *line,
                                  uint16_t hint) {
    SearchNode node = {window, depth, {-UNBOUNDED, true}, .line = line};
    bool is_yes_or_no = !line && window.beta == window.alpha + 1;
    node.wants_short_proof = is_yes_or_no && is_proving(&solver->state, depth);
    // At any depth, a blank's thousands of first moves are mostly answered alike.
    node.tries_refutations = node.wants_short_proof || (is_yes_or_no && solver->state.height == 1);
    if (node.tries_refutations && search_refutations(solver, &node))
        return node;
    const Move *out_play = best_out_play(&solver->state);
    // Going out needs no search, and is often enough.
    if (out_play && search_move(solver, &node, (PickedMove){out_play, 0, UNBOUNDED}))
        return node;
    if (node.wants_short_proof && passing_on_holds(solver, window.alpha, &hint))
        node.result.value = window.alpha;
    else
        search_moves(solver, &node, hint);
    // The side that is being refuted would try its own in vain.
    if (node.tries_refutations && !node.best && !solver->stopped)
        refutations_drop(&solver->refutations, &solver->state);
    return node;
}

SearchResult solver_search(Solver *solver, Window window, int depth, EndgameLine *line) {
    assert(window.alpha < window.beta && depth >= 0);
    EndgameState *state = &solver->state;
    if (solver_must_stop(solver))
        return (SearchResult){0, false};

    // Step 1. With a tile each, searching is quicker than remembering.
    int tiles = state_tiles_left(state);
    if (tiles == 2)
        return search_position(solver, window, depth, line, 0).result;

    // Step 2. The table may know. It holds no lines, so it cannot answer when one is wanted.
    uint64_t hash = state_hash(state);
    TTEntry entry = tt_read(solver->table, hash);
    SearchResult known;
    if (!line && tt_cutoff(entry, window, depth, &known) &&
        (known.proven || !is_proving(state, depth)))
        return known;

    // Step 3. Search, and let other threads see that it is being done.
    bool has_company = solver->finished && tiles >= FEWEST_SHARED_TILES;
    if (has_company)
        tt_set_visited(solver->table, hash, true);
    SearchNode node = search_position(solver, window, depth, line, entry.move);
    if (has_company)
        tt_set_visited(solver->table, hash, false);

    // Step 4. Remember.
    if (node.best)
        entry.move = move_tag(node.best);
    if (!solver->stopped)
        tt_write(solver->table, hash, tiles, tt_updated(entry, window, depth, node.result));
    return node.result;
}

int solver_converge(Solver *solver, const Move *move, int guess) {
    Window bounds = {-UNBOUNDED, UNBOUNDED};
    while (bounds.alpha < bounds.beta && !solver->stopped) {
        Window question = {guess - (guess > bounds.alpha), guess + (guess <= bounds.alpha)};
        guess = (move ? solver_try(solver, move, question, UNLIMITED_DEPTH, NULL)
                      : solver_search(solver, question, UNLIMITED_DEPTH, NULL))
                    .value;
        *(guess > question.alpha ? &bounds.alpha : &bounds.beta) = guess;
    }
    return guess;
}
