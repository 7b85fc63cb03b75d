#include "player/strategy.h"

#define GREEDY(level)                                                                         \
    {                                                                                         \
        .midgame = MIDGAME_STATIC, .endgame = ENDGAME_SLOWPLAY, .plies = 2, .candidates = 12, \
        .shed = true, .iterations = 500, .params = DEFAULT_SEARCH_PARAMS, .skill = (level)    \
    }

// These follow the defaults, and so override them. docs/tuning.md says how they were found.
#pragma GCC diagnostic ignored "-Woverride-init"
// clang-format off
#define CHAMPION_PARAMS { \
    SEARCH_PARAMS(SEARCH_PARAM_DEFAULT) \
    .spread_weight = 0.00057, .late_network_error = 7.3, .play_out_bag = 8, \
    .first_mover_bonus = 1.6, .blocked_share = 0.9, .endgame_scale = 1.75, .planning_scale = 3.5, \
    .last_widening = 8 }
// clang-format on

// A player that does not simulate still has a budget, for `go sim`.
const NamedPlayer named_players[] = {
    {"maven",
     "tries its best moves against the opponent's best reply; sticks the Q",
     {MIDGAME_SIM, ENDGAME_QSTICK, .plies = 1, .candidates = 14, .shed = true, .iterations = 700,
      .params = DEFAULT_SEARCH_PARAMS, .skill = FULL_SKILL},
     .has_network = false},
    {"greedy", "plays the best score plus leave; plays slowly at the end", GREEDY(FULL_SKILL),
     .has_network = false},
    {"champion",
     "simulates with the network, and solves the pre-endgame and the endgame",
     {MIDGAME_SIM, ENDGAME_EXACT, .preendgame = true, .plies = 2, .candidates = 12, .shed = true,
      .inference = true, .iterations = 3000, .params = CHAMPION_PARAMS, .skill = FULL_SKILL},
     .has_network = true},
    {"plodder",
     "always plays the top score",
     {MIDGAME_SCORE, ENDGAME_SCORE, .plies = 2, .candidates = 12, .shed = true, .iterations = 500,
      .params = DEFAULT_SEARCH_PARAMS, .skill = FULL_SKILL},
     .has_network = false},
    {"instinct",
     "plays what the network likes best, with no rollouts; sticks the Q",
     {MIDGAME_NETWORK, ENDGAME_QSTICK, .plies = 2, .candidates = 12, .shed = true,
      .iterations = 500, .params = DEFAULT_SEARCH_PARAMS, .skill = FULL_SKILL},
     .has_network = true},
    {"beginner", "knows few words, mostly short, and misses much (Skill 1)", GREEDY(1),
     .has_network = false},
    {"casual", "knows ordinary words, and seldom finds a bingo (Skill 4)", GREEDY(4),
     .has_network = false},
    {"club", "knows most short words, and finds some bingos (Skill 7)", GREEDY(7),
     .has_network = false},
    {.name = NULL},
};

const char *midgame_name(Midgame midgame) {
    return (const char *[]){"score", "static", "sim", "network"}[midgame];
}

const char *endgame_name(Endgame endgame) {
    return (const char *[]){"score", "static", "slowplay", "qstick", "exact"}[endgame];
}
