#include "search/endgame/solver.h"

void solver_begin(Solver *solver, const Grid *grid, const Rack racks[2], int scoreless_turns,
                  size_t table_bytes) {
    duel_begin(&solver->duel, grid, racks, scoreless_turns);
    table_reset(&solver->table, table_bytes);
    memset(solver->killers, 0, sizeof solver->killers);
    solver->stop = (Stop){0};
    solver->node_limit = 0;
    solver->stopped = false;
}

void solver_free(Solver *solver) {
    duel_free(&solver->duel);
    table_free(&solver->table);
    for (int height = 0; height < MAX_DUEL_PLIES; height++)
        choices_free(&solver->choices[height]);
}

static bool must_stop(Solver *solver) {
    enum { NODES_BETWEEN_LOOKS = 16 };
    int64_t nodes = solver->duel.nodes;
    if (nodes % NODES_BETWEEN_LOOKS == 0)
        solver->stopped |=
            stop_reached(&solver->stop) || (solver->node_limit && nodes >= solver->node_limit);
    return solver->stopped;
}

static int tiles_left(const Duel *duel) {
    return count_bits(duel_slots(duel, 0) | duel_slots(duel, 1) << RACK_SIZE);
}

static bool recall(const Entry *entry, Window window, int depth, Verdict *verdict) {
    if (entry->lower >= window.beta || entry->upper <= window.alpha) {
        *verdict = (Verdict){entry->lower >= window.beta ? entry->lower : entry->upper, true};
        return true;
    }
    // With depth to reach the end of every line, a proof is to be had.
    if (depth > entry->guess_depth || depth > 2 * entry->tiles)
        return false;
    *verdict = (Verdict){entry->guess, false};
    return (entry->guess_kind & GUESS_AT_LEAST && entry->guess >= window.beta) ||
           (entry->guess_kind & GUESS_AT_MOST && entry->guess <= window.alpha);
}

static void remember(Solver *solver, Window window, int depth, Verdict verdict, const Move *best) {
    Entry *entry = table_claim(&solver->table, duel_hash(&solver->duel), tiles_left(&solver->duel));
    bool at_least = verdict.value > window.alpha;
    bool at_most = verdict.value < window.beta;
    if (best)
        entry->move = move_tag(best);
    if (verdict.proven && at_least)
        entry->lower = (int16_t)max_int(entry->lower, verdict.value);
    if (verdict.proven && at_most)
        entry->upper = (int16_t)min_int(entry->upper, verdict.value);
    if (!verdict.proven) {
        entry->guess = (int16_t)verdict.value;
        entry->guess_depth = (unsigned)depth;
        entry->guess_kind = (at_least ? GUESS_AT_LEAST : 0) | (at_most ? GUESS_AT_MOST : 0);
    }
}

// The value of the move that has just been pushed, to the side that made it.
static Verdict search_reply(Solver *solver, int score, Window window, int depth,
                            EndgameLine *line) {
    Window reply = {score - window.beta, score - window.alpha};
    Verdict verdict = solver_search(solver, reply, max_int(0, depth - 1), line);
    return (Verdict){score - verdict.value, verdict.proven};
}

Verdict solver_try(Solver *solver, const Move *move, Window window, int depth, EndgameLine *line) {
    Duel *duel = &solver->duel;
    if (duel_ends_with(duel, move)) {
        if (line)
            line_join(line, move, NULL);
        return (Verdict){duel_final_gain(duel, move), true};
    }
    duel_push(duel, move);
    Verdict verdict = {window.alpha + 1, false};
    if (!line || window.alpha > -UNBOUNDED / 2)
        verdict =
            search_reply(solver, move->score,
                         line ? (Window){window.alpha, window.alpha + 1} : window, depth, NULL);
    if (line && verdict.value > window.alpha && verdict.value < window.beta) {
        EndgameLine rest;
        rest.length = 0;
        verdict = search_reply(solver, move->score, window, depth, &rest);
        line_join(line, move, &rest);
    }
    duel_pop(duel);
    return verdict;
}

typedef struct {
    Window window; // alpha rises as better moves are found
    Verdict verdict;
    const Move *best; // NULL until a move beats alpha
    EndgameLine *line;
} Visit;

// Returns true if the move is good enough to end the search here.
static bool consider(Solver *solver, Visit *visit, const Move *move, int depth) {
    EndgameLine line;
    line.length = 0;
    Verdict verdict = solver_try(solver, move, visit->window, depth, visit->line ? &line : NULL);
    if (verdict.value > visit->window.alpha) {
        visit->window.alpha = verdict.value;
        visit->best = move;
        if (visit->line)
            *visit->line = line;
    }
    bool refutes = verdict.value >= visit->window.beta;
    visit->verdict.value = max_int(visit->verdict.value, verdict.value);
    visit->verdict.proven = verdict.proven && (refutes || visit->verdict.proven);
    return refutes || solver->stopped;
}

static void consider_choices(Solver *solver, Visit *visit, int depth, uint16_t hint) {
    int height = solver->duel.height;
    ChoiceQueue *choices = &solver->choices[height];
    choices_list(choices, &solver->duel, visit->window.alpha,
                 (Hints){hint, solver->killers[height]});
    visit->verdict.value = max_int(visit->verdict.value, choices->dropped_ceiling);
    bool is_forced = choices->count == 1;
    int tried = 0;
    for (Choice choice; choices_next(choices, &choice); tried++) {
        if (choice.ceiling <= visit->window.alpha) {
            visit->verdict.value = max_int(visit->verdict.value, choice.ceiling);
        } else if (depth == 0 && tried > 0) {
            visit->verdict.proven = false;
            return;
        } else if (consider(solver, visit, choice.move, depth + (is_forced && depth > 0))) {
            solver->killers[height] = move_tag(choice.move);
            return;
        }
    }
}

Verdict solver_search(Solver *solver, Window window, int depth, EndgameLine *line) {
    if (must_stop(solver))
        return (Verdict){0, false};

    // Step 1. The table may know. It holds no lines, so it cannot answer when one is wanted.
    const Entry *entry = table_find(&solver->table, duel_hash(&solver->duel));
    Verdict known;
    if (entry && !line && recall(entry, window, depth, &known))
        return known;
    uint16_t hint = entry ? entry->move : 0;

    // Step 2. Going out needs no search, and is often enough.
    Visit visit = {window, {-UNBOUNDED, true}, NULL, line};
    const Move *way_out = best_way_out(&solver->duel);
    bool settled = way_out && consider(solver, &visit, way_out, depth);

    // Step 3. The other moves, most promising first.
    if (!settled)
        consider_choices(solver, &visit, depth, hint);

    if (!solver->stopped)
        remember(solver, window, depth, visit.verdict, visit.best);
    return visit.verdict;
}
