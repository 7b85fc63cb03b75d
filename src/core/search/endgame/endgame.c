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
    Duel *duel = &root->solvers[0].duel;
    const MoveList *only = root->plan->only_moves;
    const MoveList *plays = duel_plays(duel, 0);
    root->moves = allocate((size_t)max_int(only->count, plays->count + 1), sizeof *root->moves);
    for (int i = 0; i < only->count; i++)
        add_root_move(root, &only->moves[i], UNBOUNDED);
    if (only->count > 0)
        return;

    const Move *way_out = best_way_out(duel);
    if (way_out)
        add_root_move(root, way_out, duel_final_gain(duel, way_out));
    ChoiceQueue *choices = &root->solvers[0].choices[0];
    choices_list(choices, duel, -UNBOUNDED, (Hints){0});
    for (Choice choice; choices_next(choices, &choice);)
        add_root_move(root, choice.move, choice.ceiling);
    for (const Move *play = plays->moves; play < plays->moves + plays->count; play++)
        if (play != way_out && duel_ends_with(duel, play))
            add_root_move(root, play, duel_final_gain(duel, play));
}

// Each thread needs these for every list that it will derive.
static void list_first_plays(void *context, int thread) {
    Duel *duel = &((Root *)context)->solvers[thread].duel;
    duel_plays(duel, 0);
    duel_plays(duel, 1);
}

static void search_root_move(Root *root, RootMove *entry, Solver *solver, int alpha) {
    EndgameLine line = {.depth = root->depth};
    Verdict verdict = {entry->ceiling, true};
    if (entry->ceiling > alpha)
        verdict = solver_try(solver, &entry->move, (Window){alpha, UNBOUNDED}, root->depth, &line);
    if (solver->stopped)
        return;
    entry->value = verdict.value;
    entry->proven = verdict.proven;
    entry->searched = true;
    if (verdict.value > alpha) {
        line.spread = verdict.value;
        duel_complete_line(&solver->duel, &line);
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
    Verdict verdict = solver_try(solver, &root->moves[0].move, (Window){-spread, 1 - spread},
                                 root->depth + EXTRA_DEPTH, NULL);
    return !solver->stopped && verdict.proven && spread + verdict.value > 0;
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

EndgameLine endgame_solve(Team *team, Solver *solvers, const Grid *grid, const View *view,
                          const EndgamePlan *plan, const Reporter *reporter, int64_t *nodes) {
    const Rack racks[] = {*view_rack(view), *view_other_rack(view)};
    Root root = {plan, solvers, team->size, .top = 1};
    for (int thread = 0; thread < root.threads; thread++)
        solver_begin(&solvers[thread], grid, racks, view->position.scoreless_turns,
                     plan->table_bytes / (size_t)root.threads);
    pool_run(team->pool, list_first_plays, &root);
    list_root_moves(&root);
    root.lines = allocate((size_t)min_int(plan->top, root.count), sizeof *root.lines);

    // Depth 0 plays out one line, whatever the limits, so that there is always an answer.
    search_to_depth(&root, team->pool);
    root.top = min_int(plan->top, root.count);
    for (int thread = 0; thread < root.threads; thread++) {
        solvers[thread].stop = plan->stop;
        solvers[thread].node_limit = plan->node_limit;
    }
    int last_depth = plan->depth ? min_int(plan->depth, UNLIMITED_DEPTH) : UNLIMITED_DEPTH;
    for (root.depth = 1; root.depth <= last_depth; root.depth++) {
        if (search_to_depth(&root, team->pool) || root.depth == 1)
            report_lines(&root, reporter);
        if (root.lines[0].exact || is_stopped(&root) ||
            (plan->first_win && win_is_proven(&root, position_spread(&view->position))))
            break;
    }

    EndgameLine best = root.lines[0];
    for (int thread = 0; thread < root.threads; thread++)
        *nodes += solvers[thread].duel.nodes;
    free(root.moves);
    free(root.lines);
    return best;
}
