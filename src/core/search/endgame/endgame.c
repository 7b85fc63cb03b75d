#include "search/endgame/endgame.h"

#include "search/endgame/root.h"

enum { PLIES_BEFORE_A_PROOF = 2 };

static void add_root_move(Root *root, const Move *move, int ceiling) {
    root->moves[root->count] = (RootMove){*move, ceiling, root->count, .rank = root->count};
    root->count++;
}

static void list_root_moves(Root *root) {
    EndgameState *state = &root->solvers[0].state;
    const MoveList *only = root->plan->only_moves;
    const MoveList *plays = state_plays(state, 0);
    root->moves = allocate((size_t)max_int(only->count, plays->count + 1), sizeof *root->moves);
    for (int i = 0; i < only->count; i++)
        add_root_move(root, &only->moves[i], UNBOUNDED);
    if (only->count > 0)
        return;

    const Move *out_play = best_out_play(state);
    if (out_play)
        add_root_move(root, out_play, state_final_gain(state, out_play));
    MovePicker *picker = &root->solvers[0].pickers[0];
    picker_fill(picker, state, -UNBOUNDED, (MoveHints){0});
    for (PickedMove picked; picker_next(picker, &picked);)
        add_root_move(root, picked.move, picked.ceiling);
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play != out_play && state_ends_with(state, play))
            add_root_move(root, play, state_final_gain(state, play));
}

static bool ranks_above(const RootMove *a, const RootMove *b) {
    return a->value != b->value ? a->value > b->value : a->order < b->order;
}

static void find_weakest_leader(Root *root) {
    root->weakest = root->leaders;
    for (int i = 1; i < root->top; i++)
        if (ranks_above(*root->weakest, root->leaders[i]))
            root->weakest = &root->leaders[i];
}

static int value_to_beat(Root *root, const RootMove *entry) {
    pthread_mutex_lock(&root->lock);
    int value = root->weakest ? (*root->weakest)->value - (entry->order < (*root->weakest)->order)
                              : -UNBOUNDED;
    pthread_mutex_unlock(&root->lock);
    return value;
}

// `line` is NULL if the move does not beat the leaders.
static void record(Root *root, RootMove *entry, SearchResult result, const EndgameLine *line) {
    pthread_mutex_lock(&root->lock);
    if (!entry->searched) {
        entry->value = result.value;
        entry->proven = result.proven;
        entry->line = line ? memcpy(allocate(1, sizeof *line), line, sizeof *line) : NULL;
        if (line && root->weakest && ranks_above(entry, *root->weakest)) {
            *root->weakest = entry;
            find_weakest_leader(root);
        }
        if (result.proven)
            entry->ceiling = min_int(entry->ceiling, result.value);
        entry->searched = true;
    }
    pthread_mutex_unlock(&root->lock);
}

static SearchResult prove(Solver *solver, const Move *move, int alpha, int guess,
                          EndgameLine *line) {
    if (alpha > -UNBOUNDED) {
        SearchResult bound =
            solver_try(solver, move, (Window){alpha, alpha + 1}, UNLIMITED_DEPTH, NULL);
        if (bound.value <= alpha)
            return bound;
        guess = bound.value;
    }
    int value = solver_converge(solver, move, guess);
    return solver_try(solver, move, (Window){value - 1, value + 1}, UNLIMITED_DEPTH, line);
}

static bool search_root_move(Root *root, RootMove *entry, Solver *solver) {
    pthread_mutex_lock(&root->lock);
    SearchResult result = {entry->ceiling, true};
    int guess = entry->value;
    pthread_mutex_unlock(&root->lock);
    int alpha = value_to_beat(root, entry);
    EndgameLine line;
    line.length = 0;
    root_join(root, entry, solver);
    if (result.value > alpha)
        result = root->is_proving ? prove(solver, &entry->move, alpha, guess, &line)
                                  : solver_try(solver, &entry->move, (Window){alpha, UNBOUNDED},
                                               root->depth, &line);
    if (solver->stopped)
        return entry->searched;
    line.spread = result.value;
    if (result.value > alpha)
        state_complete_line(&solver->state, &line);
    record(root, entry, result, result.value > alpha ? &line : NULL);
    return true;
}

static int compare_root_moves(const void *first, const void *second) {
    const RootMove *a = first;
    const RootMove *b = second;
    if (!a->line != !b->line)
        return a->line ? -1 : 1;
    return a->line ? ranks_above(b, a) - ranks_above(a, b) : a->rank - b->rank;
}

static void keep_ranking(Root *root) {
    bool exact = true;
    for (int i = 0; i < root->count; i++)
        exact &= root->moves[i].searched && root->moves[i].proven;
    qsort(root->moves, (size_t)root->count, sizeof *root->moves, compare_root_moves);
    root->line_count = root->top;
    for (int i = 0; i < root->top; i++) {
        EndgameLine *line = &root->lines[i];
        *line = *root->moves[i].line;
        line->exact = exact;
        line->depth = root->is_proving && exact ? max_int(root->depth, line->length) : root->depth;
    }
}

typedef enum { NOTHING_NEW, NEW_LEADERS, ALL_SEARCHED } Progress;

// The moves that led the last ranking get exact values. The others only have to show whether they
// beat a leader.
static Progress iterate(Root *root) {
    root->weakest = NULL;
    bool has_leaders = root_share(root, search_root_move, 0, root->top);
    bool has_all = false;
    if (has_leaders && root->depth > 0) {
        for (int i = 0; i < root->top; i++)
            root->leaders[i] = &root->moves[i];
        find_weakest_leader(root);
        has_all = root_share(root, search_root_move, root->top, root->count);
    }
    if (has_leaders)
        keep_ranking(root);
    for (int i = 0; i < root->count; i++) {
        RootMove *entry = &root->moves[i];
        free(entry->line);
        entry->line = NULL;
        entry->rank = i;
        entry->searched = false;
    }
    return has_all ? ALL_SEARCHED : has_leaders ? NEW_LEADERS : NOTHING_NEW;
}

static int64_t nodes_searched(const Root *root) {
    int64_t nodes = 0;
    for (int thread = 0; thread < root->threads; thread++)
        nodes += root->solvers[thread].state.nodes;
    return nodes;
}

// Lets the threads search this many more positions between them, or with 0 as many as the plan
// does.
static void allow_nodes(Root *root, int64_t nodes) {
    int64_t most = root->plan->node_limit;
    for (int thread = 0; thread < root->threads; thread++) {
        Solver *solver = &root->solvers[thread];
        int64_t limit = solver->state.nodes + nodes / root->threads + 1;
        solver->stop = root->search->stop;
        solver->node_limit = nodes && (!most || limit < most) ? limit : most;
    }
}

// One move's win is far cheaper to prove than that no move is better.
static bool win_is_proven(Root *root) {
    int spread = position_spread(&root->search->view->position);
    if (spread + root->lines[0].spread <= 0)
        return false;
    Solver *solver = &root->solvers[0];
    root_join(root, NULL, solver);
    SearchResult result = solver_try(solver, &root->moves[0].move, (Window){-spread, 1 - spread},
                                     UNLIMITED_DEPTH, NULL);
    return !solver->stopped && spread + result.value > 0;
}

static void report_lines(const Root *root) {
    const Reporter *reporter = &root->search->reporter;
    if (reporter->endgame)
        reporter->endgame(reporter->context, root->lines, root->line_count);
}

static bool is_over(const Root *root) {
    int64_t most = root->plan->node_limit;
    return root->lines[0].exact || stop_reached(&root->search->stop) ||
           (most && nodes_searched(root) >= most);
}

static void deepen(Root *root) {
    const EndgamePlan *plan = root->plan;
    int last_depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH;
    const SearchParams *params = root->search->params;
    int64_t ply_nodes = 0; // any number, until a proof has been tried
    int64_t proof_nodes = 0;
    Progress deepened = NOTHING_NEW;
    for (root->depth = 1; root->depth <= last_depth; root->depth += deepened == ALL_SEARCHED) {
        // Step 1. One more ply, or as much of it as a small share of the work allows.
        int64_t before = nodes_searched(root);
        allow_nodes(root, ply_nodes);
        root->is_proving = false;
        deepened = iterate(root);
        if (deepened || root->depth == 1)
            report_lines(root);
        if (is_over(root))
            return;
        proof_nodes += proof_nodes / 2 + (nodes_searched(root) - before + 1) * params->proof_share;

        // Step 2. A proof of the win, if that is all that is wanted.
        allow_nodes(root, proof_nodes);
        if (plan->first_win && win_is_proven(root))
            return;

        // Step 3. A proof of the value. The table keeps whatever part of it gets done.
        if (plan->depth || root->depth < PLIES_BEFORE_A_PROOF)
            continue;
        ply_nodes = ply_nodes ? proof_nodes / params->ply_divisor + 1 : params->ply_nodes;
        allow_nodes(root, proof_nodes);
        root->is_proving = true;
        if ((root->top > 1 || root_narrow(root)) && iterate(root))
            report_lines(root);
        if (is_over(root))
            return;
    }
}

EndgameLine endgame_solve(const SearchContext *search, Solver *solvers, TranspositionTable *table,
                          const EndgamePlan *plan, int64_t *nodes) {
    EndgameStart start = endgame_start_of(search->view, search->grid);
    // What threads guess depends on their timing, so a search that may end on a guess, and that no
    // clock ends, repeats only on one.
    bool must_repeat = (plan->depth || plan->node_limit) && !search->stop.deadline;
    Root root = {search, plan, solvers, must_repeat ? 1 : search->workers->count, .top = 1};
    pthread_mutex_init(&root.lock, NULL);
    for (int thread = 0; thread < root.threads; thread++) {
        solver_reset(&solvers[thread]);
        start.inheritance.cache = solvers[thread].cache;
        solver_begin(&solvers[thread], search->params, &start, table);
    }
    list_root_moves(&root);
    size_t top = (size_t)min_int(plan->top, root.count);
    root.lines = allocate(top, sizeof *root.lines);
    root.leaders = allocate(top, sizeof(RootMove *));

    // Depth 0 plays out one line, whatever the limits, so that there is always an answer.
    iterate(&root);
    root.top = (int)top;
    deepen(&root);

    EndgameLine best = root.lines[0];
    *nodes += nodes_searched(&root);
    for (int thread = 0; thread < root.threads; thread++)
        solver_trim(&solvers[thread]);
    pthread_mutex_destroy(&root.lock);
    free(root.moves);
    free(root.lines);
    free(root.leaders);
    return best;
}
