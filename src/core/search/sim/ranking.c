#include "search/sim/ranking.h"

#include <math.h>

void ranking_begin(Ranking *ranking, const MoveList *moves, Prior prior,
                   const SearchParams *params) {
    size_t count = (size_t)moves->count;
    *ranking = (Ranking){
        .candidates = allocate(count, sizeof(CandidateStats)),
        .count = moves->count,
        .order = allocate(count, sizeof(int)),
        .alive = moves->count,
        .products = allocate(count * count, sizeof(double)),
        .prior = prior,
        .params = params,
    };
    for (int i = 0; i < moves->count; i++) {
        ranking->candidates[i].move = moves->moves[i];
        ranking->order[i] = i;
    }
}

void ranking_free(Ranking *ranking) {
    free(ranking->candidates);
    free(ranking->order);
    free(ranking->products);
}

static void moments_add(Moments *moments, double value) {
    moments->sum += value;
    moments->squares += value * value;
}

static double standard_error(const Moments *moments, int count) {
    double scatter = moments->squares - moments->sum * moments->sum / count;
    return count > 1 ? sqrt(fmax(0, scatter) / count / (count - 1)) : 0;
}

static double utility_of(const Ranking *ranking, Payoff payoff) {
    return search_utility(ranking->params, payoff.win, payoff.gain);
}

static double *product_of(const Ranking *ranking, int a, int b) {
    return &ranking
                ->products[(size_t)max_int(a, b) * (size_t)ranking->count + (size_t)min_int(a, b)];
}

void ranking_add(Ranking *ranking, const Payoff *payoffs) {
    for (int i = 0; i < ranking->alive; i++) {
        CandidateStats *candidate = &ranking->candidates[ranking->order[i]];
        double utility = utility_of(ranking, payoffs[i]);
        candidate->iterations++;
        candidate->utility += utility;
        moments_add(&candidate->wins, (double)payoffs[i].win / CERTAIN);
        moments_add(&candidate->gains, equity_to_points(payoffs[i].gain));
        for (int j = 0; j <= i; j++)
            *product_of(ranking, ranking->order[i], ranking->order[j]) +=
                utility * utility_of(ranking, payoffs[j]);
    }
}

// Sets a candidate's mean and standard error against a reference, which has had the same deals.
static void compare(Ranking *ranking, int number, int reference) {
    double utility_per_point = ranking->utility_per_point;
    CandidateStats *candidate = &ranking->candidates[number];
    const CandidateStats *other = &ranking->candidates[reference];
    int count = candidate->iterations;
    assert(count > 0 && count == other->iterations);
    Moments differences = {
        candidate->utility - other->utility,
        *product_of(ranking, number, number) + *product_of(ranking, reference, reference) -
            2 * *product_of(ranking, number, reference),
    };
    double simulated = differences.sum / count / utility_per_point;
    double error = standard_error(&differences, count) / utility_per_point;
    double expected = ranking->prior.is_utility
                          ? (candidate->prior_utility - other->prior_utility) / utility_per_point
                          : equity_to_points(candidate->move.equity - other->move.equity);
    const SearchParams *params = ranking->params;
    double variance =
        error * error + params->unseen_scatter * params->unseen_scatter / count / count;
    // Now and then static equity is wildly wrong, as for a pass that wins on the spot. A surprise
    // that luck cannot explain widens the prior.
    const Prior *prior = &ranking->prior;
    double surprise = simulated - expected;
    double own_error = fmax(candidate->prior_error, other->prior_error);
    double prior_variance =
        fmax(prior->error * prior->error + own_error * own_error,
             surprise * surprise - params->luck_errors * params->luck_errors * variance);
    double weight = prior_variance / (prior_variance + variance);
    candidate->mean = expected + prior->trust * weight * surprise;
    candidate->standard_error = prior->trust * sqrt(weight * variance);
}

// Taken where the game is most open, so that it does not swing with the leader.
static double utility_of_a_point(const Ranking *ranking) {
    double openness = 0;
    for (int i = 0; i < ranking->alive; i++) {
        const CandidateStats *candidate = &ranking->candidates[ranking->order[i]];
        double chance = candidate->wins.sum / candidate->iterations;
        openness = fmax(openness, 4 * chance * (1 - chance));
    }
    return openness * ranking->prior.even_game_slope + ranking->params->spread_weight;
}

static void sort_by_mean(const Ranking *ranking, int *order, int count) {
    for (int i = 1; i < count; i++) {
        int number = order[i];
        int place = i;
        for (; place > 0 &&
               ranking->candidates[order[place - 1]].mean < ranking->candidates[number].mean;
             place--)
            order[place] = order[place - 1];
        order[place] = number;
    }
}

void ranking_update(Ranking *ranking) {
    int reference = ranking->order[0];
    if (ranking->candidates[reference].iterations == 0)
        return;
    ranking->utility_per_point = utility_of_a_point(ranking);
    for (int i = 0; i < ranking->alive; i++)
        compare(ranking, ranking->order[i], reference);
    sort_by_mean(ranking, ranking->order, ranking->alive);
    // Whoever leads now is what the others must be measured against.
    for (int i = 0; i < ranking->alive; i++)
        compare(ranking, ranking->order[i], ranking->order[0]);
    sort_by_mean(ranking, ranking->order + 1, ranking->alive - 1);
    sort_by_mean(ranking, ranking->order + ranking->alive, ranking->count - ranking->alive);
}

static bool is_beaten(const Ranking *ranking, const CandidateStats *candidate, double errors) {
    return candidate->mean + errors * candidate->standard_error <
           ranking->params->negligible_points;
}

void ranking_drop(Ranking *ranking, double errors, int fewest) {
    int *order = ranking->order;
    for (int i = ranking->alive - 1; i > 0 && ranking->alive > fewest; i--) {
        int number = order[i];
        if (ranking->candidates[number].is_kept ||
            !is_beaten(ranking, &ranking->candidates[number], errors))
            continue;
        memmove(order + i, order + i + 1, (size_t)(ranking->alive - 1 - i) * sizeof *order);
        order[--ranking->alive] = number;
    }
}

bool ranking_is_decided(const Ranking *ranking, double errors) {
    for (int i = 1; i < ranking->alive; i++)
        if (!is_beaten(ranking, &ranking->candidates[ranking->order[i]], errors))
            return false;
    return true;
}

double ranking_precision(const Ranking *ranking) {
    double largest = 0;
    for (int i = 1; i < ranking->alive; i++)
        largest = fmax(largest, ranking->candidates[ranking->order[i]].standard_error);
    return largest;
}

SimLine ranking_line(const Ranking *ranking, int rank) {
    const CandidateStats *candidate = &ranking->candidates[ranking->order[rank]];
    int count = candidate->iterations;
    return (SimLine){
        .move = candidate->move,
        .win = fmax(0, fmin(candidate->wins.sum / count, 1)),
        .win_error = standard_error(&candidate->wins, count),
        .equity = candidate->gains.sum / count,
        .equity_error = standard_error(&candidate->gains, count),
        .iterations = count,
    };
}
