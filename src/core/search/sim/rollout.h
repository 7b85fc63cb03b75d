// One iteration of a simulation: deal the hidden tiles once, and play every candidate out on that
// same deal.
#pragma once

#include "search/endgame/planner.h"
#include "search/inference/inference.h"
#include "search/timed.h"

// Each costs about four times the one before.
typedef enum {
    CARE_STATIC,   // both sides make static moves
    CARE_CHOSEN,   // the evaluator chooses while the bag has tiles, and a close endgame is planned
    CARE_THOROUGH, // likewise with wider margins, and to the end of the game
    CARES
} Care;

// What a rollout was worth to the player who chose the candidate.
typedef struct {
    int32_t win; // out of CERTAIN; with luck taken off, a single one may lie outside that
    Equity gain; // in spread, leaves included
} Payoff;

typedef struct {
    Move move;
    Grid *grid; // after the move
    Footprint footprint;
} Candidate;

// What all rollouts of one simulation share. Threads only read it.
typedef struct {
    const SearchContext *search;
    TileCounts unknown;
    const Inference *inference; // may be NULL
    uint64_t seed;
    int plies;
    Care care;
    bool to_the_end;
    double luck_slope; // win chance per point, to take the luck of our draw off by; 0 to leave it
} RolloutPlan;

// A deal, and what is known so far of the opponent's reply to it, which the candidates share.
typedef struct {
    World world;
    Random random;
    Hand replies[BAG_KINDS];
    Move best_on_root[BAG_KINDS];
    unsigned prepared;
    Precedent when_blocked; // the reply to the last candidate that spoiled the best one
    int blocked_kind;       // of the bag, for that
    Hand second;            // ours, after the candidate that was last rolled out
    int second_kind;
    Precedent last_second;
} Deal;

// The root's spans must be fresh.
void candidate_set_up(Candidate *candidate, const Grid *root, const Move *move);

// As world_deal(). The rest of the random numbers serve for exchanges.
void deal_begin(Deal *deal, const View *view, const TileCounts *unknown, const Rack *kept,
                Random random);

// The deal of one iteration of a simulation.
void deal_for_iteration(Deal *deal, const RolloutPlan *plan, int64_t iteration);

// The opponent's best static reply to a candidate that leaves this many tiles in the bag.
Move deal_reply(Deal *deal, const SearchContext *search, Worker *worker, const Candidate *candidate,
                int bag);

// In points: how much better the rack that a candidate drew is than others that the deal's bag
// could have given it. That is zero on average, so taking it off a result only makes it steadier.
double deal_draw_luck(const Deal *deal, const Knowledge *knowledge, const World *after);

// One thread's tools, and the count of the moves that it has had to find.
typedef struct {
    Deal *deal;
    Worker *worker;
    Planner *planner; // not needed for CARE_STATIC
    int64_t nodes;
} Roller;

Payoff roll_out(Roller *roller, const RolloutPlan *plan, const Candidate *candidate);
