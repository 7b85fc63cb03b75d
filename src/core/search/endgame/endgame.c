#include "search/endgame/endgame.h"

#include <limits.h>

typedef struct {
    Move move;
    int ceiling;
    int thread; // always the same one, whose table knows it
    int order;  // its place in the last ranking, which settles ties
    int value;  // exact if `line` is set, and otherwise at most
    bool proven;
    bool searched; // at this depth
    EndgameLine *line;
} RootMove;

typedef struct {
    const EndgamePlan *plan;
    Solver *solvers;
    int threads;
    RootMove *moves;
    int count;
    int top;
    int depth;
    EndgameLine *lines; // the last ranking
    int line_count;
} Root;

static void add_root_move(Root *root, const Move *move, int ceiling) {
    root->moves[root->count] =
        (RootMove){*move, ceiling, root->count % root->threads, root->count, .line = NULL};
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

// Each thread needs these for every list that it will derive.
static void list_first_plays(void *context, int thread) {
    EndgameState *state = &((Root *)context)->solvers[thread].state;
    state_plays(state, 0);
    state_plays(state, 1);
}

static void search_root_move(Root *root, RootMove *entry, Solver *solver, int alpha) {
    EndgameLine line = {.depth = root->depth};
    SearchResult result = {entry->ceiling, true};
    if (entry->ceiling > alpha)
        result = solver_try(solver, &entry->move, (Window){alpha, UNBOUNDED}, root->depth, &line);
    if (solver->stopped)
        return;
    assert(result.value <= entry->ceiling || !result.proven || result.value <= alpha);
    entry->value = result.value;
    entry->proven = result.proven;
    entry->searched = true;
    if (result.value > alpha) {
        line.spread = result.value;
        state_complete_line(&solver->state, &line);
        entry->line = memcpy(allocate(1, sizeof line), &line, sizeof line);
    }
}

// The moves that led the last ranking get exact values.
static void search_leaders(void *context, int thread) {
    Root *root = context;
    for (RootMove *entry = root->moves; entry < root->moves + root->top; entry++)
        if (entry->thread == thread)
            search_root_move(root, entry, &root->solvers[thread], -UNBOUNDED);
}

static int *lowest_of(int *values, int count) {
    int *lowest = values;
    for (int *value = values; value < values + count; value++)
        lowest = *value < *lowest ? value : lowest;
    return lowest;
}

// The others only have to show whether they beat a leader. Threads share nothing meanwhile.
static void search_others(void *context, int thread) {
    Root *root = context;
    int *leading = allocate((size_t)root->top, sizeof *leading);
    for (int i = 0; i < root->top; i++)
        leading[i] = root->moves[i].value;
    for (RootMove *entry = root->moves + root->top; entry < root->moves + root->count; entry++) {
        if (entry->thread != thread)
            continue;
        int *to_beat = lowest_of(leading, root->top);
        search_root_move(root, entry, &root->solvers[thread], *to_beat);
        if (entry->line)
            *to_beat = entry->value;
    }
    free(leading);
}

static int compare_root_moves(const void *first, const void *second) {
    const RootMove *a = first;
    const RootMove *b = second;
    if (!a->line != !b->line)
        return a->line ? -1 : 1;
    return a->line && a->value != b->value ? b->value - a->value : a->order - b->order;
}

static bool all_searched(const RootMove *moves, int count, bool proven) {
    for (int i = 0; i < count; i++)
        if (!moves[i].searched || (proven && !moves[i].proven))
            return false;
    return true;
}

// Returns false if it was stopped too soon to say anything new.
static bool search_to_depth(Root *root, Pool *pool) {
    pool_run(pool, search_leaders, root);
    bool has_leaders = all_searched(root->moves, root->top, false);
    if (has_leaders && root->depth > 0)
        pool_run(pool, search_others, root);
    bool exact = all_searched(root->moves, root->count, true);
    qsort(root->moves, (size_t)root->count, sizeof *root->moves, compare_root_moves);
    for (int i = 0; i < root->count; i++) {
        RootMove *entry = &root->moves[i];
        if (has_leaders && i < root->top) {
            root->lines[i] = *entry->line;
            root->lines[i].exact = exact;
            root->line_count = i + 1;
        }
        free(entry->line);
        *entry = (RootMove){entry->move, entry->ceiling, entry->thread, .order = i};
    }
    return has_leaders;
}

// One move's win is far cheaper to prove than that no move is better.
static bool win_is_proven(const Root *root, int spread) {
    enum { EXTRA_DEPTH = 2 };
    if (spread + root->lines[0].spread <= 0)
        return false;
    Solver *solver = &root->solvers[root->moves[0].thread];
    SearchResult result = solver_try(solver, &root->moves[0].move, (Window){-spread, 1 - spread},
                                     root->depth + EXTRA_DEPTH, NULL);
    return !solver->stopped && result.proven && spread + result.value > 0;
}

static bool is_stopped(const Root *root) {
    for (int thread = 0; thread < root->threads; thread++)
        if (root->solvers[thread].stopped)
            return true;
    return false;
}

static void report_lines(const Root *root, const Reporter *reporter) {
    if (reporter->endgame)
        reporter->endgame(reporter->context, root->lines, root->line_count);
}

EndgameLine endgame_solve(const SearchContext *search, Solver *solvers, const EndgamePlan *plan,
                          int64_t *nodes) {
    const View *view = search->view;
    Workers *workers = search->workers;
    const Rack racks[] = {*view_rack(view), *view_other_rack(view)};
    Root root = {plan, solvers, workers->count, .top = 1};
    for (int thread = 0; thread < root.threads; thread++)
        solver_begin(&solvers[thread], search->params, search->grid, racks,
                     view->position.scoreless_turns, plan->table_bytes / (size_t)root.threads);
    pool_run(workers->pool, list_first_plays, &root);
    list_root_moves(&root);
    root.lines = allocate((size_t)min_int(plan->top, root.count), sizeof *root.lines);

    // Depth 0 plays out one line, whatever the limits, so that there is always an answer.
    search_to_depth(&root, workers->pool);
    root.top = min_int(plan->top, root.count);
    for (int thread = 0; thread < root.threads; thread++) {
        solvers[thread].stop = search->stop;
        solvers[thread].node_limit = plan->node_limit;
    }
    int last_depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH;
    for (root.depth = 1; root.depth <= last_depth; root.depth++) {
        if (search_to_depth(&root, workers->pool) || root.depth == 1)
            report_lines(&root, &search->reporter);
        if (root.lines[0].exact || is_stopped(&root) ||
            (plan->first_win && win_is_proven(&root, position_spread(&view->position))))
            break;
    }

    EndgameLine best = root.lines[0];
    for (int thread = 0; thread < root.threads; thread++)
        *nodes += solvers[thread].state.nodes;
    free(root.moves);
    free(root.lines);
    return best;
}
