#include "search/endgame/solver.h"

void solver_begin(Solver *solver, const SearchParams *params, const Grid *grid, const Rack racks[2],
                  int scoreless_turns, size_t table_bytes) {
    state_begin(&solver->state, grid, racks, scoreless_turns);
    tt_reset(&solver->table, table_bytes);
    memset(solver->killers, 0, sizeof solver->killers);
    solver->params = params;
    solver->stop = (Stop){0};
    solver->node_limit = 0;
    solver->stopped = false;
}

void solver_free(Solver *solver) {
    state_free(&solver->state);
    tt_free(&solver->table);
    for (int height = 0; height < MAX_ENDGAME_PLIES; height++)
        picker_free(&solver->pickers[height]);
}

static bool must_stop(Solver *solver) {
    enum { NODES_BETWEEN_CHECKS = 16 };
    int64_t nodes = solver->state.nodes;
    if (nodes % NODES_BETWEEN_CHECKS == 0)
        solver->stopped |=
            stop_reached(&solver->stop) || (solver->node_limit && nodes >= solver->node_limit);
    return solver->stopped;
}

static int tiles_left(const EndgameState *state) {
    return count_bits(state_slots(state, 0) | state_slots(state, 1) << RACK_SIZE);
}

static bool tt_cutoff(const TTEntry *entry, Window window, int depth, SearchResult *result) {
    if (entry->lower >= window.beta || entry->upper <= window.alpha) {
        *result = (SearchResult){entry->lower >= window.beta ? entry->lower : entry->upper, true};
        return true;
    }
    // With depth to reach the end of every line, a proof is to be had.
    if (depth > entry->guess_depth || depth > 2 * entry->tiles)
        return false;
    *result = (SearchResult){entry->guess, false};
    return (entry->guess_kind & GUESS_AT_LEAST && entry->guess >= window.beta) ||
           (entry->guess_kind & GUESS_AT_MOST && entry->guess <= window.alpha);
}

static void tt_store(Solver *solver, Window window, int depth, SearchResult result,
                     const Move *best) {
    TTEntry *entry =
        tt_claim(&solver->table, state_hash(&solver->state), tiles_left(&solver->state));
    bool at_least = result.value > window.alpha;
    bool at_most = result.value < window.beta;
    if (best)
        entry->move = move_tag(best);
    if (result.proven && at_least)
        entry->lower = (int16_t)max_int(entry->lower, result.value);
    if (result.proven && at_most)
        entry->upper = (int16_t)min_int(entry->upper, result.value);
    assert(entry->lower <= entry->upper);
    if (!result.proven) {
        entry->guess = (int16_t)result.value;
        entry->guess_depth = (unsigned)depth;
        entry->guess_kind = (at_least ? GUESS_AT_LEAST : 0) | (at_most ? GUESS_AT_MOST : 0);
    }
}

// The value of the move that has just been pushed, to the side that made it.
static SearchResult search_reply(Solver *solver, int score, Window window, int depth,
                                 EndgameLine *line) {
    Window reply = {score - window.beta, score - window.alpha};
    SearchResult result = solver_search(solver, reply, max_int(0, depth - 1), line);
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
    SearchResult result;
    const Move *best; // NULL until a move beats alpha
    EndgameLine *line;
} SearchNode;

// Returns true if the move is good enough to end the search here.
static bool search_move(Solver *solver, SearchNode *node, const Move *move, int depth) {
    EndgameLine line;
    line.length = 0;
    SearchResult result = solver_try(solver, move, node->window, depth, node->line ? &line : NULL);
    if (result.value > node->window.alpha) {
        node->window.alpha = result.value;
        node->best = move;
        if (node->line)
            *node->line = line;
    }
    bool refutes = result.value >= node->window.beta;
    node->result.value = max_int(node->result.value, result.value);
    node->result.proven = result.proven && (refutes || node->result.proven);
    return refutes || solver->stopped;
}

static void search_moves(Solver *solver, SearchNode *node, int depth, uint16_t hint) {
    int height = solver->state.height;
    MovePicker *picker = &solver->pickers[height];
    picker_fill(picker, &solver->state, node->window.alpha,
                (MoveHints){hint, solver->killers[height], solver->params->killer_bonus});
    node->result.value = max_int(node->result.value, picker->dropped_ceiling);
    bool is_forced = picker->count == 1;
    int tried = 0;
    for (PickedMove picked; picker_next(picker, &picked); tried++) {
        if (picked.ceiling <= node->window.alpha) {
            node->result.value = max_int(node->result.value, picked.ceiling);
        } else if (depth == 0 && tried > 0) {
            node->result.proven = false;
            return;
        } else if (search_move(solver, node, picked.move, depth + (is_forced && depth > 0))) {
            solver->killers[height] = move_tag(picked.move);
            return;
        }
    }
}

SearchResult solver_search(Solver *solver, Window window, int depth, EndgameLine *line) {
    assert(window.alpha < window.beta && depth >= 0);
    if (must_stop(solver))
        return (SearchResult){0, false};

    // Step 1. The table may know. It holds no lines, so it cannot answer when one is wanted.
    const TTEntry *entry = tt_find(&solver->table, state_hash(&solver->state));
    SearchResult known;
    if (entry && !line && tt_cutoff(entry, window, depth, &known))
        return known;
    uint16_t hint = entry ? entry->move : 0;

    // Step 2. Going out needs no search, and is often enough.
    SearchNode node = {window, {-UNBOUNDED, true}, NULL, line};
    const Move *out_play = best_out_play(&solver->state);
    bool settled = out_play && search_move(solver, &node, out_play, depth);

    // Step 3. The other moves, most promising first.
    if (!settled)
        search_moves(solver, &node, depth, hint);

    if (!solver->stopped)
        tt_store(solver, window, depth, node.result, node.best);
    return node.result;
}
