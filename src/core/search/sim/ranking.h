// The statistics of a simulation: which candidate leads, and which can be given up.
//
// Candidates are compared by their differences on the same deals, where most of the luck cancels.
// Static equity or the network is the prior, so a short simulation moves the ranking only as far as
// its evidence goes, and cannot play worse than no search.
#pragma once

#include "eval/wins.h"
#include "search/reporter.h"
#include "search/sim/rollout.h"

typedef struct {
    double sum;
    double squares;
} Moments;

typedef struct {
    Move move;
    bool is_kept; // asked for by name, so never dropped
    double prior_utility;
    double prior_error; // its own, beside the prior's, in points
    int iterations;
    Moments wins;
    Moments gains;
    double utility;
    double mean; // in points, relative to the leader; frozen when it is dropped
    double standard_error;
} CandidateStats;

// How the candidates' equities and their rollouts are weighed against each other.
typedef struct {
    double error;           // how far a move's true worth lies from its equity, in points
    double trust;           // the share of what rollouts add to it that is real
    double even_game_slope; // win chance per point when the game is level
    bool is_utility;        // each candidate has a prior_utility, which stands in for its equity
} Prior;

typedef struct {
    CandidateStats *candidates;
    int count;
    int *order; // best first; the first `alive` are still simulated
    int alive;
    double *products; // sums of one candidate's utility times another's
    double utility_per_point;
    Prior prior;
    const SearchParams *params;
} Ranking;

// The moves come best first by the prior.
void ranking_begin(Ranking *ranking, const MoveList *moves, Prior prior,
                   const SearchParams *params);
void ranking_free(Ranking *ranking);

// Takes one payoff for each living candidate, in the order of the ranking.
void ranking_add(Ranking *ranking, const Payoff *payoffs);

void ranking_update(Ranking *ranking);

// Gives up on those more than `errors` standard errors behind, but keeps at least `fewest`.
void ranking_drop(Ranking *ranking, double errors, int fewest);

// Whether every rival is that far behind, or too like the leader to matter.
bool ranking_is_decided(const Ranking *ranking, double errors);

// The largest standard error among the living.
double ranking_precision(const Ranking *ranking);

SimLine ranking_line(const Ranking *ranking, int rank);
