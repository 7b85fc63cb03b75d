#include "search/sim/stages.h"

#include <math.h>

#include "search/instinct.h"

// How far a move's worth lies from what endless rollouts of this care would say, in points. It is
// 0 where more care is not worth taking.
static double error_of_care(const SearchContext *search, Care care) {
    assert(care < CARES);
    const SearchParams *params = search->params;
    const double shares[CARES] = {params->static_rollout_error, params->chosen_rollout_error, 0};
    double error = shares[care] * instinct_late_error(params, search->view->position.bag);
    return search->evaluator->sees_board && error >= params->least_care_error ? error : 0;
}

static void keep_finalists(const SearchContext *search, double error, MoveList *moves,
                           SimResult *results) {
    const SearchParams *params = search->params;
    int most =
        search->view->position.bag <= LAST_TILES ? params->last_finalists : params->care_finalists;
    int kept = 0;
    for (int i = 0; i < moves->count && kept < most; i++) {
        if (results[i].points + params->finalist_errors * hypot(error, results[i].error) > 0) {
            moves->moves[kept] = moves->moves[i];
            results[kept++] = results[i];
        }
    }
    moves->count = kept;
}

int64_t simulate_in_stages(const SearchContext *search, Simulator *simulator, MoveList *moves,
                           SimPlan plan) {
    const SearchParams *params = search->params;
    int64_t nodes = 0;
    for (plan.care = CARE_STATIC;; plan.care++) {
        double error = error_of_care(search, plan.care);
        plan.enough_precision = params->care_precision * error;
        nodes += simulate(search, simulator, moves, &plan);
        if (error == 0 || stop_reached(&search->stop))
            return nodes;
        keep_finalists(search, error, moves, simulator->results);
        if (moves->count == 1)
            return nodes;
        plan.earlier_error = error;
        plan.iterations = max_int(1, plan.iterations / params->care_cost);
    }
}
