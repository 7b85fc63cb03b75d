#include "search/instinct.h"

#include <math.h>

#include "search/timed.h"

typedef struct {
    Move move;
    double utility;
} ValuedMove;

int instinct_breadth(const SearchContext *search) {
    const SearchParams *params = search->params;
    return search->view->position.bag <= params->late_instinct_bag ? params->late_instinct_moves
                                                                   : params->instinct_moves;
}

double instinct_late_error(const SearchParams *params, int bag) {
    double beyond = max_int(0, bag - RACK_SIZE) / params->late_error_reach;
    return params->late_network_error / sqrt(1 + beyond * beyond);
}

void instinct_value(const SearchContext *search, Grid *spare, const MoveList *moves,
                    Valuation *values) {
    const Evaluator *evaluator = search->evaluator;
    Afterstate *states = allocate((size_t)moves->count, sizeof *states);
    for (int i = 0; i < moves->count; i++)
        states[i] = afterstate_of(evaluator, search->view, &moves->moves[i]);
    evaluator->value_afterstates(evaluator, search->grid, spare, states, moves->count, values);
    free(states);
    // A pass keeps a full rack, which is no leave. As in static equity, it ranks below the rest.
    int pass = move_list_find(moves, &(Move){.kind = MOVE_PASS});
    for (int i = 0; pass >= 0 && i < moves->count; i++)
        if (i != pass)
            values[pass] = (Valuation){min_int(values[pass].win, values[i].win),
                                       min_int(values[pass].lead, values[i].lead - 1)};
}

static int compare_utilities(const void *first, const void *second) {
    const ValuedMove *a = first;
    const ValuedMove *b = second;
    if (a->utility != b->utility)
        return a->utility > b->utility ? -1 : 1;
    return move_compare(&a->move, &b->move);
}

void instinct_rank(const SearchContext *search, Grid *spare, MoveList *moves) {
    size_t count = (size_t)moves->count;
    Valuation *values = allocate(count, sizeof *values);
    ValuedMove *ranked = allocate(count, sizeof *ranked);
    instinct_value(search, spare, moves, values);
    for (size_t i = 0; i < count; i++)
        ranked[i] = (ValuedMove){moves->moves[i],
                                 search_utility(search->params, values[i].win, values[i].lead)};
    qsort(ranked, count, sizeof *ranked, compare_utilities);
    for (size_t i = 0; i < count; i++)
        moves->moves[i] = ranked[i].move;
    free(values);
    free(ranked);
}

int instinct_contender_count(const SearchParams *params, int breadth) {
    return min_int(breadth * params->rollout_moves, MOST_CONTENDERS);
}

int instinct_contenders(const SearchContext *search, MoveList *moves, const World *world,
                        int breadth, Afterstate states[MOST_CONTENDERS]) {
    const Rack *rack = &world->racks[world->mover];
    int bag = world_bag(world);
    moves->count = min_int(moves->count, instinct_contender_count(search->params, breadth));
    double margin = breadth * search->params->rollout_margin;
    while (equity_to_points(moves->moves[0].equity - moves->moves[moves->count - 1].equity) >
           margin)
        moves->count--;
    Equity lead = world_lead(world) - world->leave_values[world->mover];
    for (int i = 0; i < moves->count; i++) {
        Move *move = &moves->moves[i];
        *move = without_timing(search, *move, bag);
        states[i] = (Afterstate){move, move_leave(move, rack), lead + move->equity,
                                 max_int(0, bag - (move->kind == MOVE_PLAY ? move->count : 0))};
    }
    return moves->count;
}

Move instinct_favourite(const SearchParams *params, const Afterstate *states,
                        const Valuation *values, int count) {
    assert(count > 0);
    int best = 0;
    for (int i = 1; i < count; i++)
        if (states[i].move->kind != MOVE_PASS &&
            search_utility(params, values[i].win, values[i].lead) >
                search_utility(params, values[best].win, values[best].lead))
            best = i;
    return *states[best].move;
}

Move instinct_move(const SearchContext *search, Worker *worker, const Grid *grid,
                   const World *world, int breadth) {
    const Evaluator *evaluator = search->evaluator;
    Afterstate states[MOST_CONTENDERS];
    Valuation values[MOST_CONTENDERS];
    int count = instinct_contenders(search, &worker->moves, world, breadth, states);
    if (count > 1)
        evaluator->value_afterstates(evaluator, grid, worker->spare, states, count, values);
    return instinct_favourite(search->params, states, values, count);
}
