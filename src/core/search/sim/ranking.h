// The statistics of a simulation: which candidate leads, and which can be given up.
//
// Candidates are compared by their differences on the same deals, where most of the luck cancels.
// Static equity is the prior, so a short simulation moves the ranking only as far as its evidence
// goes, and cannot play worse than no search.
#pragma once

#include "eval/wins.h"
#include "search/reporter.h"
#include "search/sim/rollout.h"

// The win chance that a point of spread is traded for. It decides only when the game is as good
// as won or lost.
#define SPREAD_WORTH 0.0003

typedef struct {
    double sum;
    double squares;
} Tally;

typedef struct {
    Move move;
    bool is_kept; // asked for by name, so never dropped
    int iterations;
    Tally wins;
    Tally gains;
    double utility;
    double merit; // in points, relative to the leader; frozen when it is dropped
    double doubt; // the standard error of that
} Entrant;

// How static equity and rollouts are weighed against each other.
typedef struct {
    double prior_error;     // how far a move's true worth lies from its static equity, in points
    double trust;           // the share of what rollouts add to static equity that is real
    double even_game_slope; // win chance per point when the game is level
} Scales;

typedef struct {
    Entrant *entrants;
    int count;
    int *ranking; // best first; the first `alive` are still simulated
    int alive;
    double *products; // sums of one entrant's utility times another's
    Scales scales;
} Contest;

// The moves come best first by static equity.
void contest_begin(Contest *contest, const MoveList *moves, Scales scales);
void contest_free(Contest *contest);

// Takes one payoff for each living entrant, in the order of the ranking.
void contest_add(Contest *contest, const Payoff *payoffs);

void contest_rank(Contest *contest);

// Gives up on those more than `errors` standard errors behind, but keeps at least `fewest`.
void contest_drop(Contest *contest, double errors, int fewest);

// Whether every rival is that far behind, or too like the leader to matter.
bool contest_is_decided(const Contest *contest, double errors);

SimLine contest_line(const Contest *contest, int rank);
