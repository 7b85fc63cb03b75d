#include "match/stats/ratings.h"

#include <math.h>

#define ELO_PER_LOG_ODDS (400 / G_LN10)
#define NORMAL_95 1.959964

enum { MOST_STEPS = 200 };

typedef double Matrix[MAX_PLAYERS][MAX_PLAYERS];

// Each matrix is by player, then opponent.
typedef struct {
    int players;
    Matrix games;
    Matrix wins;
    Matrix variances;              // of the wins
    double strengths[MAX_PLAYERS]; // in log odds
    Matrix response;               // how far a strength moves for one more win by any player
} Fit;

// One imagined tie keeps a clean sweep from an infinite rating.
static void take_pairing(Fit *fit, const Standings *standings, ResultsKind kind, int player,
                         int opponent) {
    const Record *record = &standings->players[player].against[opponent];
    double games = (double)record->half_points.games;
    if (games == 0)
        return;
    double error = kind == RESULTS_PLAIN
                       ? sample_win_rate_error(&record->half_points, standings->schedule.paired)
                       : sample_adjusted_win_rate_error(&record->adjusted_wins, LUCK_STEPS_PER_WIN);
    double rate = record_findings(record, &standings->schedule, kind).win_rate.mean;
    fit->games[player][opponent] = games + 1;
    fit->wins[player][opponent] = rate * games + 0.5;
    fit->variances[player][opponent] = pow(fmin(error, 0.5) * (games + 1), 2);
}

// By Gauss and Jordan, in place. A positive definite matrix needs no pivoting.
static bool invert(Matrix matrix, int size) {
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = matrix[pivot][pivot];
        if (scale < 1e-6)
            return false;
        matrix[pivot][pivot] = 1;
        for (int column = 0; column < size; column++)
            matrix[pivot][column] /= scale;
        for (int row = 0; row < size; row++) {
            if (row == pivot)
                continue;
            double factor = matrix[row][pivot];
            matrix[row][pivot] = 0;
            for (int column = 0; column < size; column++)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return true;
}

// Sets the response, and each player's wins beyond those that the strengths expect. Only
// differences of strength are known, so a constant is added that holds their sum still.
static bool linearise(Fit *fit, double surplus[]) {
    for (int player = 0; player < fit->players; player++) {
        double information = 0;
        surplus[player] = 0;
        for (int other = 0; other < fit->players; other++) {
            double chance = 1 / (1 + exp(fit->strengths[other] - fit->strengths[player]));
            double weight = fit->games[player][other] * chance * (1 - chance);
            surplus[player] += fit->wins[player][other] - fit->games[player][other] * chance;
            fit->response[player][other] = 1 - weight;
            information += weight;
        }
        fit->response[player][player] += information;
    }
    return invert(fit->response, fit->players);
}

// By Newton's method, in steps that are short enough not to overshoot.
static bool maximise_likelihood(Fit *fit) {
    double longest = 1;
    for (int step = 0; step < MOST_STEPS && longest > 1e-10; step++) {
        double surplus[MAX_PLAYERS];
        double changes[MAX_PLAYERS] = {0};
        if (!linearise(fit, surplus))
            return false;
        longest = 0;
        for (int player = 0; player < fit->players; player++) {
            for (int other = 0; other < fit->players; other++)
                changes[player] += fit->response[player][other] * surplus[other];
            longest = fmax(longest, fabs(changes[player]));
        }
        for (int player = 0; player < fit->players; player++)
            fit->strengths[player] += changes[player] / fmax(1, longest);
    }
    return true;
}

// Pairings are independent, and each brings the variance that its own pairs showed.
static double variance_of(const Fit *fit, int player) {
    const double *response = fit->response[player];
    double variance = 0;
    for (int first = 0; first < fit->players; first++)
        for (int second = first + 1; second < fit->players; second++)
            variance += fit->variances[first][second] * pow(response[first] - response[second], 2);
    return variance;
}

static void rank(Ratings *ratings, int player) {
    int place = player;
    for (; place > 0 && ratings->elo[ratings->order[place - 1]].mean < ratings->elo[player].mean;
         place--)
        ratings->order[place] = ratings->order[place - 1];
    ratings->order[place] = player;
}

static bool fit_ratings(const Standings *standings, ResultsKind kind, Ratings *ratings) {
    g_autofree Fit *fit = g_new0(Fit, 1);
    fit->players = standings->schedule.players;
    for (int player = 0; player < fit->players; player++)
        for (int opponent = 0; opponent < fit->players; opponent++)
            take_pairing(fit, standings, kind, player, opponent);
    if (fit->players < 3 || !maximise_likelihood(fit))
        return false;
    for (int player = 0; player < fit->players; player++) {
        double elo = ELO_PER_LOG_ODDS * fit->strengths[player];
        double margin = ELO_PER_LOG_ODDS * NORMAL_95 * sqrt(variance_of(fit, player));
        ratings->elo[player] = (Estimate){elo, elo - margin, elo + margin};
        rank(ratings, player);
    }
    return true;
}

int ratings_fit_all(const Standings *standings, Ratings ratings[2]) {
    int kinds = standings_kinds(standings);
    for (int kind = 0; kind < kinds; kind++)
        if (!fit_ratings(standings, (ResultsKind)kind, &ratings[kind]))
            return 0;
    return kinds;
}
