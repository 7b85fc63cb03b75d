// Every tuned number of the searches. A row here makes a field of SearchParams, its default, and
// the name by which options and the tuner reach it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// X(type, field, Name, default, least, most, purpose)
// clang-format off
#define SEARCH_PARAMS(X) \
    /* Ranking a simulation's candidates */ \
    X(double, spread_weight, SpreadWeight, 0.0003, 0.00001, 0.01, \
      "The win chance that a point of spread is traded for; it decides only in a one-sided game") \
    X(double, prior_error, PriorError, 4.5, 0.1, 100, \
      "How far a move's true worth lies from its value before any rollout, in points") \
    X(double, late_prior_error, LatePriorError, 15, 0.1, 100, \
      "The same once rollouts go to the end, where leaves say little about who goes out first") \
    X(double, network_error, NetworkError, 2.3, 0.1, 100, "PriorError, with the network") \
    X(double, late_network_error, LateNetworkError, 10, 0.1, 100, \
      "Its further error with no more than a rack in the bag") \
    X(double, late_error_reach, LateErrorReach, 2, 0.1, 100, \
      "With this many more tiles in the bag, the square of that is halved") \
    X(double, late_trust, LateTrust, 0.7, 0, 2, \
      "With 3 to 7 in the bag, the share of what static rollouts add to the network that is real") \
    X(double, one_ply_trust, OnePlyTrust, 0.8, 0, 2, \
      "The share of what one ply adds that is real: it never sees us use an opening") \
    X(double, unseen_scatter, UnseenScatter, 40, 0, 1000, \
      "Points of scatter assumed for the first deals, which may agree by luck") \
    X(double, luck_errors, LuckErrors, 2.5, 0, 10, \
      "A surprise of more standard errors than this widens the prior") \
    X(double, hopeless_errors, HopelessErrors, 2.8, 0, 10, \
      "A candidate this many standard errors behind the leader is dropped") \
    X(double, negligible_points, NegligiblePoints, 0.1, 0, 10, \
      "Moves closer than this are not worth telling apart") \
    /* Choosing by the network */ \
    X(int, instinct_moves, InstinctMoves, 32, 1, 1000, "The best static moves that it looks at") \
    X(int, late_instinct_bag, LateInstinctBag, 14, 0, 100, \
      "From this many tiles in the bag down, static equity means less") \
    X(int, late_instinct_moves, LateInstinctMoves, 64, 1, 1000, "So then it looks at this many") \
    /* Rollouts */ \
    X(int, play_out_bag, PlayOutBag, 7, 0, 100, \
      "With no more tiles than this in the bag, rollouts go to the end of the game") \
    X(double, first_mover_bonus, FirstMoverBonus, 4, -50, 50, \
      "Points that static play misses for an endgame's first mover, who could plan or block") \
    X(int, ordinary_reply, OrdinaryReply, 30, 0, 200, \
      "A reply in an endgame that scores more than this would have been worth blocking") \
    X(double, blocked_share, BlockedShare, 0.85, 0, 2, \
      "The share of that excess which best play saves") \
    X(double, endgame_scale, EndgameScale, 6, 0.1, 100, \
      "The lead after a static endgame that multiplies the odds of a win by e") \
    X(double, endgame_scale_growth, EndgameScaleGrowth, 0.2, 0, 2, \
      "What each point of the excess adds to that") \
    X(double, timing_weight, TimingWeight, 1, 0, 2, \
      "With a network: how much a late static move counts the tiles that it leaves in the bag") \
    X(double, blocking_share, BlockingShare, 0.52, 0, 1, \
      "With a network: the share of a missed block's worth that a late move is credited with") \
    X(int, blocking_bag, BlockingBag, 14, 1, 100, "It falls to 0 at this many in the bag") \
    X(int, blocking_moves, BlockingMoves, 8, 1, 64, "Moves listed to find that worth") \
    X(double, blocking_doubt, BlockingDoubt, 0.5, 0, 4, \
      "What each point so credited adds to EndgameScale or PlanningScale") \
    /* More careful rollouts, with the network */ \
    X(int, rollout_moves, RolloutMoves, 8, 1, 64, "The best static moves that it picks from") \
    X(double, rollout_margin, RolloutMargin, 10, 0, 1000, "How far behind they may be, in points") \
    X(double, planning_margin, PlanningMargin, 12, 0, 1000, \
      "An endgame is planned only if static play ends this near a tie") \
    X(int, care_growth, CareGrowth, 2, 1, 16, \
      "The last stage multiplies the three above by this") \
    X(double, static_rollout_error, StaticRolloutError, 0.7, 0, 2, \
      "The share of LateNetworkError that endless rollouts with static moves still have") \
    X(double, chosen_rollout_error, ChosenRolloutError, 0.45, 0, 2, \
      "The same with the network's moves, and close endgames planned") \
    X(double, least_care_error, LeastCareError, 1, 0.01, 100, \
      "An error of fewer points than this is not worth more care") \
    X(double, care_precision, CarePrecision, 0.85, 0.01, 10, \
      "More care is taken once the standard errors are down to this share of it") \
    X(double, finalist_errors, FinalistErrors, 1.5, 0.1, 10, \
      "Candidates within this many errors of the leader get that care") \
    X(int, care_finalists, CareFinalists, 4, 1, 1000, "But no more than this many") \
    X(int, last_finalists, LastFinalists, 16, 1, 1000, "Or this many, with 1 or 2 in the bag") \
    X(int, care_cost, CareCost, 5, 1, 100, "Each further stage has one in this many iterations") \
    /* Inference */ \
    X(double, inference_tolerance, InferenceTolerance, 2, 0.1, 100, \
      "A move this many points worse than the best is e times less likely to be chosen") \
    X(double, static_tolerance, StaticTolerance, 0.5, 0.01, 100, \
      "The same for an opponent who does not look ahead, and so strays no more near the end") \
    X(double, static_odds, StaticOdds, 0.8, 0, 1000, \
      "The odds that a best static move, early in a game, came from such an opponent") \
    X(double, least_likelihood, LeastLikelihood, 0.0001, 0.000001, 1, \
      "The floor under a move's likelihood, for an opponent who does not think as we do") \
    X(int, inference_racks, InferenceRacks, 20000, 1, 100000, \
      "The most racks that are weighed before a simulation") \
    X(int, fewest_inference_racks, FewestInferenceRacks, 300, 1, 100000, \
      "With time for fewer racks than this, inference is skipped") \
    X(int, inference_time_divisor, InferenceTimeDivisor, 5, 2, 100, \
      "Inference may take one part in this many of a move's time") \
    /* The pre-endgame */ \
    X(int, last_widening, LastWidening, 4, 1, 20, \
      "Times the usual candidates, with 1 or 2 in the bag: static equity means little there") \
    X(int, late_widening, LateWidening, 4, 1, 20, "The same with 3 or 4, given a network") \
    X(int, peg_finalists, PegFinalists, 12, 1, 1000, \
      "Moves that go on from the simulation to the pre-endgame") \
    X(int, fewest_peg_finalists, FewestPegFinalists, 5, 1, 1000, \
      "With time for fewer than this, the simulation's choice stands") \
    X(int, most_untimed_draws, MostUntimedDraws, 50, 0, 100000, \
      "With no time limit, it also stands if there are more draws than this") \
    X(int, peg_time_divisor, PegTimeDivisor, 2, 1, 100, \
      "That simulation takes one part in this many of the move's time") \
    X(int, first_look_divisor, FirstLookDivisor, 3, 1, 100, \
      "The first look at each move takes one part in this many of the pre-endgame's budget") \
    X(int, peg_width, PegWidth, 32, 1, 1000, \
      "Moves that get a second look; each further look goes to half as many") \
    X(int, glanced_splits, GlancedSplits, 8, 1, 1000, \
      "Ways that the tiles may lie on which every move is played out statically") \
    X(int, planned_splits, PlannedSplits, 40, 1, 1000, \
      "The same for the first look by planning; each further look takes three times as many") \
    X(double, planning_scale, PlanningScale, 5, 0.1, 100, \
      "The lead at that look that multiplies the odds of a win by e; further looks are surer") \
    X(int, early_proof_bag, EarlyProofBag, 2, 0, 4, \
      "With no more in the bag, go peg tries to prove the best move before the closer looks") \
    X(int, early_width, EarlyWidth, 8, 1, 1000, "Moves that get a look by planning before that") \
    X(int, first_proof_nodes, FirstProofNodes, 500, 1, 1000000, \
      "Positions for a first attempt to prove a draw's endgame; each further one has four times") \
    X(int, reply_proofs, ReplyProofs, 16, 1, 10000, \
      "Times that many for all the replies to a move that leaves tiles in the bag") \
    X(int, screened_replies, ScreenedReplies, 32, 0, 1000, \
      "The best static replies to such a move, which planning then puts in order") \
    X(int, peg_nodes, PegNodes, 5000000, 1, 1000000000, "Positions for go peg, with no limit") \
    X(int, peg_nodes_in_play, PegNodesInPlay, 100000, 1, 1000000000, "The same in a game") \
    X(int, planning_nodes, PlanningNodes, 3000, 1, 1000000000, \
      "Positions for one quick estimate of a draw's endgame") \
    /* Endgames */ \
    X(int, solver_nodes_in_play, SolverNodesInPlay, 500000, 1, 1000000000, \
      "Positions for the solver in a game with no time limit") \
    X(int, trusted_depth, TrustedDepth, 3, 1, 32, \
      "Below this depth the solver favours the move whose reply flatters it, so a plan is taken") \
    X(int, killer_bonus, KillerBonus, 10, 0, 1000, \
      "Points by which a move that refuted a sibling position is tried sooner") \
    X(int, safe_margin, SafeMargin, 8, 0, 1000, \
      "A move that beats its target by this much is sure enough, so the quickest to prove is best") \
    X(int, played_tile_bonus, PlayedTileBonus, 12, 0, 100, \
      "Points by which each tile played brings a move forward, since it shortens the proof") \
    X(int, out_threat_bonus, OutThreatBonus, 40, 0, 100, "The same for threatening to go out") \
    X(int, previewed_moves, PreviewedMoves, 6, 0, 16, \
      "Moves that a proof makes, to count the replies to each, before it picks one") \
    X(int, preview_tiles, PreviewTiles, 6, 2, 15, "It does so with this many tiles on the racks") \
    X(int, preview_reach, PreviewReach, 10, 0, 1000, "And with a move this near its target") \
    X(int, reply_charge, ReplyCharge, 6, 0, 100, "Points against a move for twice the replies") \
    X(int, quick_proof_nodes, QuickProofNodes, 32, 0, 1000000, \
      "A refutation proven in this many positions is tried again before any move is listed") \
    X(int, proof_share, ProofShare, 6, 1, 1000, \
      "After each further ply, a proof gets this many times the positions that the plies took") \
    X(int, ply_nodes, PlyNodes, 20000, 1, 1000000000, \
      "Positions for a further ply after the first attempt at a proof") \
    X(int, ply_divisor, PlyDivisor, 32, 1, 1000, "After a later one, its positions over this") \
    X(int, first_patience, FirstPatience, 4000, 1, 1000000000, \
      "Positions for refuting a first move before it waits for the others; then four times that") \
    X(int, descent_height, DescentHeight, 48, 0, 1000, \
      "If the mover does not go out, its value is approached from this far above the guess") \
    X(int, plan_breadth, PlanBreadth, 100, 10, 1000, \
      "Scales the replies that each round of planning tries, in percent") \
    X(int, slowplay_nodes, SlowplayNodes, 1500, 1, 1000000000, "Positions for a slowplay move") \
    X(int, qstick_nodes, QstickNodes, 6000, 1, 1000000000, "Positions for a qstick move") \
    X(int, qstick_moves, QstickMoves, 64, 1, 160, "Ordinary first moves that qstick weighs") \
    X(int, blocks_per_tile, BlocksPerTile, 24, 0, 160, "Blocks that it weighs for each tile") \
    X(int, block_trials, BlockTrials, 250, 0, 100000, "Moves that it makes in looking for those") \
    /* Shedding; the charges are about the largest that cost no spread */ \
    X(int, shed_bag, ShedBag, 14, 1, 100, "Shedding starts with this many tiles in the bag") \
    X(double, shed_point_charge, ShedPointCharge, 0.6, 0, 10, \
      "The charge for each point of a tile above two, which it may be caught with anyway") \
    X(double, shed_stuck_charge, ShedStuckCharge, 2, 0, 20, \
      "The charge for each point of a tile that has no place") \
    X(int, shed_stuck_points, ShedStuckPoints, 4, 0, 100, \
      "Points added to a stuck tile's own, for never going out") \
    X(double, shed_half_places, ShedHalfPlaces, 2, 0.1, 100, \
      "With this many places, a tile's scarcity is a half") \
    X(double, shed_early_discount, ShedEarlyDiscount, 0.8, 0, 1, \
      "The share of the charges that is waived when shedding starts")
// clang-format on

#define SEARCH_PARAM_FIELD(type, field, ...) type field;
#define SEARCH_PARAM_DEFAULT(type, field, name, value, ...) .field = (value),

typedef struct {
    SEARCH_PARAMS(SEARCH_PARAM_FIELD)
} SearchParams;

#define DEFAULT_SEARCH_PARAMS \
    { SEARCH_PARAMS(SEARCH_PARAM_DEFAULT) }

extern const SearchParams default_search_params;

typedef struct {
    const char *name;
    const char *purpose;
    double least;
    double most;
    bool is_whole;
    size_t offset;
} SearchParam;

// It ends with a NULL name.
extern const SearchParam search_param_table[];

// By name, in any case. NULL if there is none.
const SearchParam *search_param_find(const char *name);

double search_param_get(const SearchParams *params, const SearchParam *param);

// The value must be in the parameter's range, and is rounded if the parameter is whole.
void search_param_set(SearchParams *params, const SearchParam *param, double value);
