#include "search/sim/ranking.h"

#include <math.h>

// The most standard errors that are put down to luck.
#define LUCK 2.5

// Differences below this many points are not worth telling apart.
#define NEGLIGIBLE 0.1

void contest_begin(Contest *contest, const MoveList *moves, Scales scales) {
    size_t count = (size_t)moves->count;
    *contest = (Contest){
        .entrants = allocate(count, sizeof(Entrant)),
        .count = moves->count,
        .ranking = allocate(count, sizeof(int)),
        .alive = moves->count,
        .products = allocate(count * count, sizeof(double)),
        .scales = scales,
    };
    for (int i = 0; i < moves->count; i++) {
        contest->entrants[i].move = moves->moves[i];
        contest->ranking[i] = i;
    }
}

void contest_free(Contest *contest) {
    free(contest->entrants);
    free(contest->ranking);
    free(contest->products);
}

static void tally_add(Tally *tally, double value) {
    tally->sum += value;
    tally->squares += value * value;
}

static double tally_error(const Tally *tally, int count) {
    double scatter = tally->squares - tally->sum * tally->sum / count;
    return count > 1 ? sqrt(fmax(0, scatter) / count / (count - 1)) : 0;
}

static double utility_of(Payoff payoff) {
    return payoff.win * (1.0 / CERTAIN) + payoff.gain * (SPREAD_WORTH / EQUITY_PER_POINT);
}

static double *product_of(const Contest *contest, int a, int b) {
    return &contest
                ->products[(size_t)max_int(a, b) * (size_t)contest->count + (size_t)min_int(a, b)];
}

void contest_add(Contest *contest, const Payoff *payoffs) {
    for (int i = 0; i < contest->alive; i++) {
        Entrant *entrant = &contest->entrants[contest->ranking[i]];
        double utility = utility_of(payoffs[i]);
        entrant->iterations++;
        entrant->utility += utility;
        tally_add(&entrant->wins, (double)payoffs[i].win / CERTAIN);
        tally_add(&entrant->gains, equity_to_points(payoffs[i].gain));
        for (int j = 0; j <= i; j++)
            *product_of(contest, contest->ranking[i], contest->ranking[j]) +=
                utility * utility_of(payoffs[j]);
    }
}

// Sets an entrant's merit and doubt against a reference, which has had the same deals.
static void compare(Contest *contest, int number, int reference, double utility_per_point) {
    Entrant *entrant = &contest->entrants[number];
    const Entrant *other = &contest->entrants[reference];
    int count = entrant->iterations;
    Tally differences = {
        entrant->utility - other->utility,
        *product_of(contest, number, number) + *product_of(contest, reference, reference) -
            2 * *product_of(contest, number, reference),
    };
    double simulated = differences.sum / count / utility_per_point;
    double error = tally_error(&differences, count) / utility_per_point;
    double prior = equity_to_points(entrant->move.equity - other->move.equity);
    // A few deals may agree by luck, so their scatter is not believed at once.
    enum { UNSEEN_SCATTER = 40 };
    double variance = error * error + (double)UNSEEN_SCATTER * UNSEEN_SCATTER / count / count;
    // Now and then static equity is wildly wrong, as for a pass that wins on the spot. A surprise
    // that luck cannot explain widens the prior.
    const Scales *scales = &contest->scales;
    double surprise = simulated - prior;
    double prior_variance = fmax(scales->prior_error * scales->prior_error,
                                 surprise * surprise - LUCK * LUCK * variance);
    double weight = prior_variance / (prior_variance + variance);
    entrant->merit = prior + scales->trust * weight * surprise;
    entrant->doubt = scales->trust * sqrt(weight * variance);
}

// Taken where the game is most open, so that it does not swing with the leader.
static double utility_of_a_point(const Contest *contest) {
    double openness = 0;
    for (int i = 0; i < contest->alive; i++) {
        const Entrant *entrant = &contest->entrants[contest->ranking[i]];
        double chance = entrant->wins.sum / entrant->iterations;
        openness = fmax(openness, 4 * chance * (1 - chance));
    }
    return openness * contest->scales.even_game_slope + SPREAD_WORTH;
}

static void sort_by_merit(const Contest *contest, int *ranking, int count) {
    for (int i = 1; i < count; i++) {
        int number = ranking[i];
        int place = i;
        for (; place > 0 &&
               contest->entrants[ranking[place - 1]].merit < contest->entrants[number].merit;
             place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = number;
    }
}

void contest_rank(Contest *contest) {
    int reference = contest->ranking[0];
    if (contest->entrants[reference].iterations == 0)
        return;
    double utility_per_point = utility_of_a_point(contest);
    for (int i = 0; i < contest->alive; i++)
        compare(contest, contest->ranking[i], reference, utility_per_point);
    sort_by_merit(contest, contest->ranking, contest->alive);
    // Whoever leads now is what the others must be measured against.
    for (int i = 0; i < contest->alive; i++)
        compare(contest, contest->ranking[i], contest->ranking[0], utility_per_point);
    sort_by_merit(contest, contest->ranking + 1, contest->alive - 1);
    sort_by_merit(contest, contest->ranking + contest->alive, contest->count - contest->alive);
}

static bool is_beaten(const Entrant *entrant, double errors) {
    return entrant->merit + errors * entrant->doubt < NEGLIGIBLE;
}

void contest_drop(Contest *contest, double errors, int fewest) {
    int *ranking = contest->ranking;
    for (int i = contest->alive - 1; i > 0 && contest->alive > fewest; i--) {
        int number = ranking[i];
        if (contest->entrants[number].is_kept || !is_beaten(&contest->entrants[number], errors))
            continue;
        memmove(ranking + i, ranking + i + 1, (size_t)(contest->alive - 1 - i) * sizeof *ranking);
        ranking[--contest->alive] = number;
    }
}

bool contest_is_decided(const Contest *contest, double errors) {
    for (int i = 1; i < contest->alive; i++)
        if (!is_beaten(&contest->entrants[contest->ranking[i]], errors))
            return false;
    return true;
}

SimLine contest_line(const Contest *contest, int rank) {
    const Entrant *entrant = &contest->entrants[contest->ranking[rank]];
    int count = entrant->iterations;
    return (SimLine){
        .move = entrant->move,
        .win = entrant->wins.sum / count,
        .win_error = tally_error(&entrant->wins, count),
        .equity = entrant->gains.sum / count,
        .equity_error = tally_error(&entrant->gains, count),
        .iterations = count,
    };
}
