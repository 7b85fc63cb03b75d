// Against a stuck tile, it is quick to show what the free side can gain, and a hundred times slower
// to show that it can gain no more. So the value is approached from the quick side, by asking of
// each move whether it reaches a target, and the slow proofs are made only for the final one.
#include "search/endgame/root.h"

// What the move must reach to be the best so far.
static int target_for(const Narrowing *narrowing, const RootMove *entry) {
    return narrowing->target + (narrowing->is_reached && entry->order >= narrowing->order);
}

// Notes what was proven of the move, and returns what it must reach next, or UNBOUNDED if it can't.
static int next_target(Root *root, RootMove *entry, int least, int most) {
    Narrowing *narrowing = &root->narrowing;
    pthread_mutex_lock(&root->lock);
    entry->ceiling = min_int(entry->ceiling, most);
    if (least >= target_for(narrowing, entry)) {
        narrowing->is_reached = true;
        narrowing->target = least;
        narrowing->order = entry->order;
    }
    int target = target_for(narrowing, entry);
    entry->searched = entry->ceiling < target;
    target = entry->searched ? UNBOUNDED : target;
    pthread_mutex_unlock(&root->lock);
    return target;
}

static bool test_move(Root *root, RootMove *entry, Solver *solver) {
    const Narrowing *narrowing = &root->narrowing;
    root_join(root, entry, solver);
    int64_t limit =
        narrowing->descends ? solver->node_limit : solver_hurry(solver, narrowing->patience);
    for (int target = next_target(root, entry, -UNBOUNDED, UNBOUNDED); target < UNBOUNDED;) {
        int bound =
            solver_try(solver, &entry->move, (Window){target - 1, target}, UNLIMITED_DEPTH, NULL)
                .value;
        if (solver->stopped)
            break;
        target = bound >= target ? next_target(root, entry, bound, UNBOUNDED)
                                 : next_target(root, entry, -UNBOUNDED, bound);
    }
    solver->node_limit = limit;
    bool was_stopped = solver->stopped;
    root_join(root, NULL, solver);
    return !was_stopped || !solver_must_stop(solver);
}

// A better move is quicker to prove than a close one is to refute, which is then easier too. So on
// the way up, a move that takes long waits until the others have had as much.
static bool test_every_move(Root *root) {
    bool is_done;
    root->narrowing.patience = root->search->params->first_patience;
    while (!(is_done = root_share(root, test_move, 0, root->count)) &&
           !solver_must_stop(&root->solvers[0]))
        root->narrowing.patience *= 4;
    for (int i = 0; i < root->count; i++)
        root->moves[i].searched = false;
    return is_done;
}

static int highest_ceiling(const Root *root) {
    int highest = -UNBOUNDED;
    for (int i = 0; i < root->count; i++)
        highest = max_int(highest, root->moves[i].ceiling);
    return highest;
}

static bool ends_with_mover_out(const EndgameLine *line) {
    return line->length % 2 == 1 && line->moves[line->length - 1].kind == MOVE_PLAY;
}

static int compare_orders(const void *first, const void *second) {
    return ((const RootMove *)first)->order - ((const RootMove *)second)->order;
}

static int compare_ranks(const void *first, const void *second) {
    return ((const RootMove *)first)->rank - ((const RootMove *)second)->rank;
}

static void put_best_first(Root *root) {
    int place = 0;
    while (root->moves[place].order != root->narrowing.order)
        place++;
    RootMove best = root->moves[place];
    memmove(root->moves + 1, root->moves, (size_t)place * sizeof best);
    best.value = root->narrowing.target;
    root->moves[0] = best;
    for (int rank = 0; rank <= place; rank++)
        root->moves[rank].rank = rank;
}

bool root_narrow(Root *root) {
    Narrowing *narrowing = &root->narrowing;
    if (!narrowing->has_begun) {
        bool descends = !ends_with_mover_out(&root->lines[0]);
        int target = root->lines[0].spread + descends * root->search->params->descent_height;
        *narrowing = (Narrowing){true, descends, .target = target};
    }
    // Of equal moves only the first then needs its slow proof.
    if (narrowing->descends)
        qsort(root->moves, (size_t)root->count, sizeof *root->moves, compare_orders);
    bool is_done;
    while ((is_done = test_every_move(root)) && !narrowing->is_reached)
        narrowing->target = highest_ceiling(root);
    qsort(root->moves, (size_t)root->count, sizeof *root->moves, compare_ranks);
    if (narrowing->is_reached)
        put_best_first(root);
    return is_done;
}
